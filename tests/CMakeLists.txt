find_package(Qt6 REQUIRED COMPONENTS Test)

# support/LAYER helps to test that layer, and sees no layer above it.
set(below Qt6::Test)
foreach(layer core gl export import app)
    add_library(support_${layer} STATIC)
    add_folder(support_${layer} ${CMAKE_CURRENT_SOURCE_DIR}/support/${layer})
    target_link_libraries(support_${layer} PUBLIC ${below} frisket_${layer})
    set(below support_${layer})
endforeach()
target_include_directories(support_core PUBLIC .)
target_compile_definitions(support_core PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(support_gl PRIVATE epoxy)
target_precompile_headers(support_core PRIVATE ${core_headers} <QTest>)
target_precompile_headers(support_app PRIVATE ${core_headers} ${widget_headers} <QTest>)
foreach(layer gl export import)
    target_precompile_headers(support_${layer} REUSE_FROM support_core)
endforeach()

# The suites include what moc writes, so clang-tidy needs it.
add_custom_target(suite_mocs)

# These need compilers, a browser, a shell or EGL, as do all that drive the window.
set(linux_only export_test export_legacy_test export_webgl_test export_header_test export_vulkan_test
    figure_test pass_twins_test import_test gl_log_test layers_test settings_test capture_test)

# Each *_test.cpp in `folder` is one Qt Test suite.
function(add_suites folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;PROPERTIES")
    set(headers support_core)
    if(support_app IN_LIST arg_LINK)
        set(headers support_app)
    endif()
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${suites})
        get_filename_component(name ${source} NAME_WE)
        if(name IN_LIST linux_only AND (WIN32 OR APPLE))
            continue()
        endif()
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${arg_LINK})
        target_precompile_headers(${name} REUSE_FROM ${headers})
        add_dependencies(suite_mocs ${name}_autogen)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 3000 ${arg_PROPERTIES})
    endforeach()
endfunction()
foreach(layer core gl export import)
    add_suites(${layer} LINK support_${layer} epoxy PROPERTIES LABELS render)
endforeach()
add_suites(teaching LINK support_gl frisket_teaching PROPERTIES LABELS render)
# These check the sources, the test set-up, and the commands on each system.
add_suites(project LINK support_gl)
find_package(draco CONFIG REQUIRED)
target_link_libraries(model_looks_test PRIVATE draco::draco)

if(WIN32 OR APPLE)
    set_target_properties(support_app PROPERTIES EXCLUDE_FROM_ALL ON)
else()
    include(linux.cmake)
endif()
