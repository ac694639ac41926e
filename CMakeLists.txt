cmake_minimum_required(VERSION 3.22)
project(Frisket VERSION 0.2.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(FRISKET_WERROR "Treat compiler warnings as errors" OFF)
option(FRISKET_TESTS "Build the tests and benchmarks" ON)
option(FRISKET_UNITY "Compile a few sources of a folder at a time" ON)
include(CMakeDependentOption)
cmake_dependent_option(FRISKET_EGL "Let commands draw through EGL, which needs no display" ON "UNIX;NOT APPLE" OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets LinguistTools OPTIONAL_COMPONENTS Svg)
find_package(glm REQUIRED)
find_package(assimp REQUIRED)

# libepoxy has no CMake file.
find_path(EPOXY_INCLUDE_DIR epoxy/gl.h REQUIRED)
find_library(EPOXY_LIBRARY epoxy REQUIRED)
add_library(epoxy INTERFACE IMPORTED)
target_include_directories(epoxy INTERFACE ${EPOXY_INCLUDE_DIR})
target_link_libraries(epoxy INTERFACE ${EPOXY_LIBRARY})

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let a clone in another folder use the same cache. The rest is what ccache needs
    # to cache a file that uses a precompiled header, without preprocessing it first.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE})
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MSVC)
    add_compile_options(/utf-8 /permissive- /Zc:__cplusplus /Zc:preprocessor /bigobj)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${FRISKET_WERROR}>:-Werror>)
endif()

# Clang would refuse a precompiled header from the cache, as its source's date has changed.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")

# Adds a folder's sources, six to a compilation. Most of a file's time goes on templates of Qt and the
# standard library that its neighbours use too. More at once would slow the rebuild after an edit.
function(add_folder target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
    target_sources(${target} PRIVATE ${sources} ${headers})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FRISKET_UNITY} UNITY_BUILD_MODE GROUP)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${name} name)
    foreach(source ${sources})
        list(FIND sources ${source} index)
        math(EXPR batch "${index} / 6")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${batch})
    endforeach()
endfunction()

# The layers are a straight line: each links the one that was added before it, and a folder may
# include only itself and the folders named before it. layers_test holds the sources to that order.
# A folder's subfolders are named separately.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" FOLDERS)
    add_library(frisket_${name} STATIC)
    foreach(folder ${arg_FOLDERS})
        get_filename_component(folder ${folder} ABSOLUTE)
        add_folder(frisket_${name} ${folder})
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
        set_property(GLOBAL APPEND PROPERTY frisket_folders ${folder})
    endforeach()
    get_property(below GLOBAL PROPERTY frisket_top_layer)
    target_include_directories(frisket_${name} PUBLIC .)
    target_link_libraries(frisket_${name} PUBLIC ${below})
    set_property(GLOBAL PROPERTY frisket_top_layer frisket_${name})
endfunction()

# Only libraries' headers are precompiled, so that a change to the project's rebuilds no more than
# it must. Qt's OpenGL headers stay out, as they clash with libepoxy.
set(core_headers
    <algorithm> <array> <cmath> <deque> <functional> <map> <memory> <optional> <set> <thread>
    <unordered_map> <unordered_set> <variant> <vector> <glm/glm.hpp> <QCoreApplication> <QDir>
    <QHash> <QImage> <QJsonArray> <QJsonDocument> <QJsonObject> <QRegularExpression> <QStringList>)
set(widget_headers
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QGraphicsItem> <QGraphicsView> <QLabel>
    <QLineEdit> <QListWidget> <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPlainTextEdit>
    <QPushButton> <QSettings> <QTimer> <QUndoStack> <future>)

add_subdirectory(render)
add_subdirectory(editor)
add_subdirectory(app)
include(resources/packaging/install.cmake)

if(FRISKET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
