# Pictures of patterns. This folder turns cells into pixels or characters.
#   figure/  laying out boards, animations and charts
#   encode/  drawing surfaces, and the PNG, GIF and SVG files that they make
add_library(life_picture STATIC)
life_add_sources(life_picture)
target_link_libraries(life_picture PUBLIC life_internal)
if(NOT EMSCRIPTEN)
  target_link_libraries(life_picture PRIVATE PNG::PNG GIF::GIF)
endif()
life_precompile(life_picture)
