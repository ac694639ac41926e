file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(frisket_render STATIC ${sources})
target_include_directories(frisket_render PUBLIC .)
target_link_libraries(frisket_render
    PUBLIC Qt6::Core Qt6::Gui frisket_runtime
    PRIVATE PkgConfig::epoxy assimp::assimp)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/effects/* ${resources}/export/*
     ${resources}/icons/* ${resources}/lessons/* ${resources}/runtime/* ${resources}/shaders/* ${resources}/templates/*)
qt_add_resources(frisket_render resources PREFIX / BASE ${resources} FILES ${embedded})

file(GLOB translations ${resources}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(frisket_render translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_custom_target(translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
            "-DFILES=${translations}" -P ${resources}/translations/update.cmake
    VERBATIM)
