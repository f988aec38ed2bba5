find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)

add_library(life_terminal STATIC
  commands.cpp
  console_player.cpp
  desk.cpp
  display.cpp
  doorbell.cpp
  screen.cpp
  state_colours.cpp)
target_include_directories(life_terminal INTERFACE .)
target_link_libraries(life_terminal PUBLIC life_playback PRIVATE PkgConfig::NCURSES)
life_precompile(life_terminal)
life_optimise_lightly(life_terminal)
