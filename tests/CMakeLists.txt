find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_headers(test_headers
    HEADERS ${common_headers} <QtWidgets/QtWidgets> <QtTest/QTest>
    USES Qt6::Test Qt6::Widgets Qt6::Network tl::expected)
target_compile_definitions(test_headers PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(test_headers PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # compiles several times faster
add_layer(support test_headers sk_shell sk_translations rapidcheck)

# Each FOLDER/NAME_test.cpp is one program. None may reach the user's display, keychain, cache or Roblox.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE sk_support)
    use_headers(${name} test_headers)
    add_dependencies(${name} storekeeper-cli)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(name STREQUAL keychain_test)
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with-secret-service $<TARGET_FILE:${name}>)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;DBUS_SESSION_BUS_ADDRESS=disabled:;LC_ALL=C.UTF-8;RC_PARAMS=seed=2027 max_success=400")
endforeach()

# Only through Qt's private headers can a test stand in for a screen reader.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
target_link_libraries(large_entry_test PRIVATE Qt6::GuiPrivate QScintilla)

add_headers(bench_headers
    HEADERS ${common_headers} <QtWidgets/QtWidgets> <QtTest/QTest>
    USES Qt6::Test Qt6::Widgets Qt6::Network tl::expected)
add_layer(bench bench_headers sk_shell sk_translations QScintilla)
add_executable(storekeeper-bench bench/main.cpp)
target_link_libraries(storekeeper-bench PRIVATE sk_bench)
use_headers(storekeeper-bench bench_headers)
add_executable(empty-window bench/empty/main.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

add_layer(fuzz app_headers sk_jobs sk_search)
add_library(fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(fuzz_entry PUBLIC sk_fuzz)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(storekeeper-fuzz)
    target_link_libraries(storekeeper-fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
