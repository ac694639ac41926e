file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(frisket_editor STATIC ${sources})
set_target_properties(frisket_editor PROPERTIES AUTOMOC ON)
target_include_directories(frisket_editor PUBLIC .)
target_link_libraries(frisket_editor PUBLIC frisket_render Qt6::Widgets Qt6::OpenGLWidgets
                      PRIVATE Qt6::Svg)
