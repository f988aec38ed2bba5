# `life play`: the player that runs in a terminal.
find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)

add_library(life_terminal STATIC)
life_add_sources(life_terminal)
target_link_libraries(life_terminal PUBLIC life_playback life_command_line PRIVATE PkgConfig::NCURSES)
life_precompile(life_terminal)
life_optimise_lightly(life_terminal)
