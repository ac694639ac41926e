add_layer(teaching FOLDERS teaching)
# Debian's CMake file for libzip names programs that its package lacks.
find_path(ZIP_FOLDER zip.h REQUIRED)
find_library(ZIP_LIBRARY NAMES zip REQUIRED)
add_library(libzip UNKNOWN IMPORTED GLOBAL)
set_target_properties(libzip PROPERTIES IMPORTED_LOCATION ${ZIP_LIBRARY})
# Assimp 6 exports another library's zip_close and zip_strerror, for writing 3MF. This links libzip before it.
target_link_libraries(libzip INTERFACE assimp::assimp)
if(MINGW) # There it is a static library.
    target_link_libraries(libzip INTERFACE z)
endif()
target_include_directories(frisket_teaching SYSTEM PRIVATE ${ZIP_FOLDER})
target_link_libraries(frisket_teaching PRIVATE libzip)
target_precompile_headers(frisket_teaching REUSE_FROM frisket_core)

add_layer(editor FOLDERS theme document widgets debug viewport canvas panels)
set_target_properties(frisket_editor PROPERTIES AUTOMOC ON)
target_link_libraries(frisket_editor PUBLIC Qt6::Widgets Qt6::OpenGLWidgets $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
target_precompile_headers(frisket_editor PRIVATE ${core_headers} ${widget_headers})
