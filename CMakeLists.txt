cmake_minimum_required(VERSION 3.25)
project(Storekeeper VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # or position-independent code could not be inlined
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # lets the layers compile side by side
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CTest)
include(GNUInstallDirs)

find_program(CCACHE ccache)
if(CCACHE)
    # ccache caches users of a precompiled header only with these two allowances.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Svg LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(SQLite3 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(zstd REQUIRED)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave fields to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    # In a unity build g++ takes each source for a header, and warns of every coroutine that holds a lambda.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # When optimising, g++ 12 wrongly suspects the contents of std::optional and tl::expected.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
add_compile_definitions(QT_NO_CAST_FROM_BYTEARRAY QT_NO_URL_CAST_FROM_STRING)
include_directories(${PROJECT_SOURCE_DIR})

set(common_headers <QtCore/QtCore> <algorithm> <chrono> <coroutine> <deque> <functional> <list> <map> <memory>
    <optional> <span> <unordered_map> <variant> <tl/expected.hpp>)

# A precompiled header, shared by every target that calls use_headers() with its name.
function(add_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

function(use_headers target headers)
    target_link_libraries(${target} PRIVATE ${headers})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# One folder is one static library, sk_FOLDER, holding every source in it but main.cpp.
function(add_layer folder headers)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(sk_${folder} STATIC ${sources})
    target_link_libraries(sk_${folder} PUBLIC ${ARGN})
    use_headers(sk_${folder} ${headers})
endfunction()

add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(resources)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
