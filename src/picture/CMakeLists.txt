find_package(PNG REQUIRED)
find_package(GIF 5.1 REQUIRED)

add_library(life_picture STATIC
  blocks.cpp
  chart.cpp
  colour_text.cpp
  difference.cpp
  film.cpp
  font.cpp
  gif.cpp
  glyphs.cpp
  image.cpp
  ink.cpp
  layout.cpp
  loop.cpp
  palette.cpp
  picture.cpp
  png.cpp
  population_chart.cpp
  population_samples.cpp
  raster_surface.cpp
  render.cpp
  sheet.cpp
  svg.cpp
  viewport.cpp)
target_link_libraries(life_picture PUBLIC life_internal PRIVATE PNG::PNG GIF::GIF)
life_precompile(life_picture)
