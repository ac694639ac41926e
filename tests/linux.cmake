# The suites, benchmarks and tools that need Linux.

# These drive the main window. Windows on one display take the focus from each other.
# They start early, so that other suites can use the second core meanwhile.
add_suites(editor LINK support_app PROPERTIES RESOURCE_LOCK display COST 50)
add_suites(app LINK support_app PROPERTIES RESOURCE_LOCK display COST 50)

get_property(suites DIRECTORY PROPERTY TESTS)
# Mesa logs every GL error, also those of the programs that a suite starts.
set(gl_logs ${CMAKE_CURRENT_BINARY_DIR}/gl-logs)
add_library(own_gl_log MODULE tools/own_gl_log.cpp)
# It is loaded into compilers and browsers too, which have no sanitizer's runtime.
target_compile_options(own_gl_log PRIVATE -fno-sanitize=all)
target_link_options(own_gl_log PRIVATE -fno-sanitize=all)
add_test(NAME empty_gl_logs COMMAND sh -c [[rm -rf "$0" && mkdir "$0"]] ${gl_logs})
add_test(NAME no_gl_error COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tools/no_gl_error.sh ${gl_logs})
set_tests_properties(empty_gl_logs PROPERTIES FIXTURES_SETUP gl_logs)
set_tests_properties(no_gl_error PROPERTIES FIXTURES_CLEANUP gl_logs)

foreach(name ${suites})
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED gl_logs
        ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=;MESA_DEBUG=1;GL_LOG_PREFIX=${gl_logs}/${name};LD_PRELOAD=libown_gl_log.so"
        ENVIRONMENT_MODIFICATION "LD_LIBRARY_PATH=path_list_append:${CMAKE_CURRENT_BINARY_DIR}")
endforeach()

# These read the screen or count repaints, and the programs that render suites build open windows.
set_tests_properties(canvas_test wasted_work_test PROPERTIES RUN_SERIAL ON)
# The longest start first, so that no core is left waiting for one at the end.
set_tests_properties(export_test export_header_test export_vulkan_test export_webgl_test PROPERTIES COST 100)

get_property(folders GLOBAL PROPERTY frisket_folders)
list(JOIN folders "," folders)
target_compile_definitions(layers_test PRIVATE FOLDERS="${folders}")
target_compile_definitions(language_test PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_executable(frisket_bench)
add_folder(frisket_bench ${CMAKE_CURRENT_SOURCE_DIR}/bench)
# A folder of their own keeps these, which include libepoxy, apart from Qt's OpenGL headers.
add_folder(frisket_bench ${CMAKE_CURRENT_SOURCE_DIR}/bench/by_hand)
target_link_libraries(frisket_bench PRIVATE support_app assimp::assimp epoxy)
target_precompile_headers(frisket_bench REUSE_FROM support_app)
add_executable(empty_window bench/programs/empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::OpenGLWidgets)
add_library(frame_pacer MODULE bench/programs/frame_pacer.cpp)
target_link_libraries(frame_pacer PRIVATE epoxy)
add_dependencies(frisket_bench frisket empty_window frame_pacer)

# The programs that the capture's tests and benchmark trace.
find_package(glfw3 3.3 REQUIRED)
add_executable(traced)
add_folder(traced ${CMAKE_CURRENT_SOURCE_DIR}/import/traced)
target_link_libraries(traced PRIVATE glfw epoxy glm::glm)
foreach(user capture_test capture_window_test frisket_bench)
    add_dependencies(${user} traced frisket)
endforeach()

add_executable(enable_capability tools/enable_capability.cpp)
target_link_libraries(enable_capability PRIVATE frisket_gl epoxy)

add_executable(export_table tools/export_table.cpp)
target_link_libraries(export_table PRIVATE frisket_export)

add_executable(compare_builds tools/compare_builds.cpp)
target_link_libraries(compare_builds PRIVATE support_gl)
add_dependencies(compare_builds frisket)

# The sanitize preset compiles this as it links. Here it comes under the warnings and clang-tidy.
add_library(keep_loaded OBJECT tools/keep_loaded.cpp)

# Exports copy these sources. Compiling them here puts them under the warnings and clang-tidy.
find_package(GLUT REQUIRED)
set(exported ${PROJECT_SOURCE_DIR}/resources/export)
file(GLOB_RECURSE core CONFIGURE_DEPENDS ${exported}/core/*.cpp ${exported}/demo/*.cpp
     ${exported}/glfw/*.cpp ${exported}/qt/*.cpp ${exported}/assets/*.cpp ${exported}/images/*.cpp)
add_library(exported_core OBJECT ${core})
target_include_directories(exported_core PRIVATE ${exported}/core ${exported}/demo)
target_include_directories(exported_core SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/render/stb)
target_link_libraries(exported_core PRIVATE frisket_runtime glfw Qt6::OpenGLWidgets)
file(GLOB_RECURSE legacy CONFIGURE_DEPENDS ${exported}/legacy/*.cpp)
add_library(exported_legacy OBJECT ${legacy})
target_include_directories(exported_legacy PRIVATE ${exported}/demo)
target_link_libraries(exported_legacy PRIVATE frisket_runtime GLUT::GLUT)
find_package(Vulkan REQUIRED)
file(GLOB_RECURSE vulkan CONFIGURE_DEPENDS ${exported}/vulkan/*.cpp)
add_library(exported_vulkan OBJECT ${vulkan})
target_include_directories(exported_vulkan PRIVATE ${exported}/demo)
target_include_directories(exported_vulkan SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/spirv)
target_link_libraries(exported_vulkan PRIVATE frisket_runtime glfw Vulkan::Vulkan)
foreach(stage vert frag) # An export's build makes these from its shaders.
    file(CONFIGURE OUTPUT spirv/clear.${stage}.h CONTENT "const uint32_t clear_${stage}[] = {0};\n")
endforeach()
# They are never run.
foreach(name core legacy vulkan)
    target_compile_options(exported_${name} PRIVATE -O0)
endforeach()

# With the fuzz preset these are libFuzzer's programs. Otherwise they are only compiled.
foreach(name graph_fuzzer listing_fuzzer)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(${name} fuzz/${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(${name} PRIVATE frisket_import)
endforeach()
