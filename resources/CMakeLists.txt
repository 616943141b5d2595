# What is installed beside the programs, and the packages.

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/storekeeper)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/storekeeper)

set(CPACK_PACKAGE_NAME storekeeper)
set(CPACK_PACKAGE_CONTACT "The Storekeeper project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "browser and editor for Roblox data stores")
set(CPACK_PACKAGE_DESCRIPTION "A window and a command line that edit, search and roll back player data
within the request budget of the live game. Each change is journalled.")
set(CPACK_STRIP_FILES ON)

if(LINUX)
    set(id app.storekeeper.Storekeeper)
    install(FILES linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES storekeeper.svg RENAME ${id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES linux/storekeeper.1 linux/storekeeper-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    foreach(program storekeeper storekeeper-cli)
        install(FILES linux/completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    endforeach()

    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded at run time, so the linker's record does not name them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libsecret-1-0, ca-certificates")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | kwalletmanager, fonts-dejavu-core")
else()
    # Windows and macOS have no shared Qt, so Qt's own tool puts it beside the programs.
    if(Qt6_VERSION VERSION_LESS 6.5)
        message(FATAL_ERROR "Deploying on Windows and macOS needs Qt 6.5 or later.")
    endif()
    qt_generate_deploy_app_script(TARGET storekeeper OUTPUT_SCRIPT deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy})
    set(CPACK_GENERATOR ZIP)
endif()

include(CPack)
