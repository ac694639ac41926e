# Exported programs decode their images with a copy of stb_image.h. Frisket runs it too, to see which
# files it reads as Qt does, and for TGA. The header is only text, so the host's serves a cross build.
find_file(STB_IMAGE stb_image.h HINTS ${TINYGLTF_FOLDER} PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(stb ${CMAKE_CURRENT_BINARY_DIR}/stb)
configure_file(${STB_IMAGE} ${stb}/stb_image.h COPYONLY)
qt_add_resources(frisket_export stb PREFIX /stb BASE ${stb} FILES ${stb}/stb_image.h)
target_include_directories(frisket_gl SYSTEM PRIVATE ${stb})
target_include_directories(frisket_export SYSTEM PRIVATE ${stb})
set_source_files_properties(assets/tga.cpp export/common/image_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
