find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
add_library(QScintilla UNKNOWN IMPORTED GLOBAL)
set_target_properties(QScintilla PROPERTIES
    IMPORTED_LOCATION ${QSCINTILLA_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${QSCINTILLA_INCLUDE_DIR})

if(WIN32)
    target_compile_definitions(QScintilla INTERFACE QSCINTILLA_DLL)
elseif(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
add_headers(ui_headers
    HEADERS ${common_headers} <QtWidgets/QtWidgets>
    USES Qt6::Widgets Qt6::Svg Qt6::Network $<$<PLATFORM_ID:Linux>:Qt6::DBus> tl::expected)

# Shared by every feature.
add_layer(theme ui_headers sk_models Qt6::Widgets)
add_layer(widgets ui_headers sk_theme)
add_layer(review ui_headers sk_widgets sk_session)
# Features, which never include one another.
add_layer(connections ui_headers sk_review)
add_layer(browser ui_headers sk_review)
add_layer(entry ui_headers sk_review PRIVATE QScintilla)
add_layer(traffic ui_headers sk_review)
add_layer(changes ui_headers sk_review)
add_layer(player ui_headers sk_review)
add_layer(bulk ui_headers sk_review)
add_layer(finder ui_headers sk_review)

add_layer(shell ui_headers sk_connections sk_browser sk_entry sk_traffic sk_changes sk_player sk_bulk sk_finder)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(sk_theme theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

add_executable(storekeeper WIN32 MACOSX_BUNDLE shell/main.cpp)
target_link_libraries(storekeeper PRIVATE sk_shell sk_translations)
use_headers(storekeeper ui_headers)
install(TARGETS storekeeper BUNDLE DESTINATION .)
