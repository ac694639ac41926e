# The runtime draws meshes without Qt. The preview is compiled from it and every C++ export gets a
# copy, so the two can't drift apart.
add_layer(runtime FOLDERS runtime)
target_link_libraries(frisket_runtime PUBLIC glm::glm PRIVATE epoxy)

add_layer(core FOLDERS base model frame nodes graph compile)
target_link_libraries(frisket_core PUBLIC Qt6::Core Qt6::Gui PRIVATE epoxy)

add_layer(gl FOLDERS assets gl analysis diagnostics publish)
include(tinygltf.cmake)
target_link_libraries(frisket_gl PRIVATE epoxy assimp::assimp tinygltf)
if(FRISKET_EGL)
    set_source_files_properties(gl/context.cpp gl/egl_context.cpp PROPERTIES COMPILE_DEFINITIONS FRISKET_EGL)
endif()
# The system's and Qt's GL headers would clash with these files' neighbours.
set_source_files_properties(base/system.cpp gl/qt_context.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(export FOLDERS export/common export/core export/legacy export/webgl export/plain export/header
          export/vulkan export verify)
find_package(Threads REQUIRED) # glslang's CMake file needs it, and doesn't look for it.
find_package(glslang CONFIG REQUIRED)
target_link_libraries(frisket_export PRIVATE epoxy glslang::glslang glslang::glslang-default-resource-limits)
include(stb.cmake)

add_layer(import FOLDERS import/common import/gl import/source import/build import/machine import/trace
          import/capture import)
target_link_libraries(frisket_import PRIVATE epoxy)

target_precompile_headers(frisket_core PRIVATE ${core_headers})
foreach(layer gl export import)
    target_precompile_headers(frisket_${layer} REUSE_FROM frisket_core)
endforeach()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/assignments/* ${resources}/effects/* ${resources}/export/*
     ${resources}/icons/* ${resources}/lessons/* ${resources}/models/* ${resources}/shaders/* ${resources}/templates/*)
qt_add_resources(frisket_core resources PREFIX / BASE ${resources} FILES ${embedded})
file(GLOB runtime CONFIGURE_DEPENDS runtime/*)
qt_add_resources(frisket_export runtime PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${runtime})

file(GLOB translations ${resources}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(frisket_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_custom_target(translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
            "-DFILES=${translations}" -P ${resources}/translations/update.cmake
    VERBATIM)

# UBSan's check of a class's type needs RTTI, which glslang is built without.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_options(frisket_export PRIVATE -fno-sanitize=vptr)
endif()
