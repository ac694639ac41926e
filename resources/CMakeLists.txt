# The runtime draws meshes without Qt. The preview is compiled from it and every C++ export gets a
# copy, so the two can't drift apart.
file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp)
add_library(frisket_runtime STATIC ${runtime_sources})
target_include_directories(frisket_runtime PUBLIC .)
target_link_libraries(frisket_runtime PUBLIC glm::glm PRIVATE PkgConfig::epoxy)
