cmake_minimum_required(VERSION 3.22)
project(Frisket VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(FRISKET_WERROR "Treat compiler warnings as errors" OFF)
option(FRISKET_TESTS "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets Svg LinguistTools)
find_package(glm REQUIRED)
find_package(assimp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let a clone in another folder use the same cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(NOT MSVC)
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${FRISKET_WERROR}>:-Werror>)
endif()

add_subdirectory(resources)
add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)
include(resources/packaging/install.cmake)

if(FRISKET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
