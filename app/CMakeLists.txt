find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY NAMES csv libcsv REQUIRED)
add_library(libcsv UNKNOWN IMPORTED)
set_target_properties(libcsv PROPERTIES
    IMPORTED_LOCATION ${LIBCSV_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LIBCSV_INCLUDE_DIR})

add_headers(app_headers
    HEADERS ${common_headers}
    USES Qt6::Core Qt6::Network tl::expected)

# Each layer may use only those above it. None links Qt Gui or Widgets.
add_layer(base app_headers Qt6::Core tl::expected)
add_layer(json app_headers sk_base PRIVATE Boost::json zstd::libzstd_shared)
add_layer(core app_headers sk_json)
add_layer(sql app_headers sk_base PRIVATE SQLite::SQLite3)
add_layer(net app_headers sk_core sk_sql Qt6::Network)
add_layer(cloud app_headers sk_net)
add_layer(saves app_headers sk_core PRIVATE Boost::headers)
add_layer(storage app_headers sk_net sk_saves PRIVATE Qt6Keychain::Qt6Keychain)
add_layer(editing app_headers sk_cloud sk_saves sk_storage)
add_layer(players app_headers sk_editing)
add_layer(files app_headers sk_saves sk_sql PRIVATE libcsv)
add_layer(jobs app_headers sk_players sk_files)
add_layer(search app_headers sk_files PRIVATE zstd::libzstd_shared)
add_layer(sandbox app_headers sk_core sk_sql Qt6::Network PRIVATE Boost::headers)
add_layer(session app_headers sk_jobs sk_sandbox)
add_layer(models app_headers sk_jobs sk_search)
add_layer(cli app_headers sk_session sk_search)

set_source_files_properties(session/startup.cpp PROPERTIES
    COMPILE_DEFINITIONS STOREKEEPER_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(storekeeper-cli cli/main.cpp)
target_link_libraries(storekeeper-cli PRIVATE sk_cli sk_translations)
if(APPLE) # in the bundle, where Qt's frameworks are
    set_target_properties(storekeeper-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
    install(TARGETS storekeeper-cli DESTINATION storekeeper.app/Contents/MacOS)
else()
    install(TARGETS storekeeper-cli)
endif()
