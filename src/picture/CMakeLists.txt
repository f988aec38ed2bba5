# Pictures of patterns. This folder turns cells into pixels or characters.
#   figure/  laying out boards, animations and charts
#   encode/  drawing surfaces, and the PNG, GIF and SVG files that they make
find_package(PNG REQUIRED)
find_package(GIF 5.1 REQUIRED)

add_library(life_picture STATIC)
life_add_sources(life_picture)
target_link_libraries(life_picture PUBLIC life_internal PRIVATE PNG::PNG GIF::GIF)
life_precompile(life_picture)
