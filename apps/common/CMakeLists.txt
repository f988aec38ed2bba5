# What all the programs share: flags, the output streams, signals and the progress bar.
find_package(CLI11 REQUIRED)

add_library(life_command_line STATIC)
life_add_sources(life_command_line)
target_include_directories(life_command_line PUBLIC ..)
target_link_libraries(life_command_line PUBLIC life_frontend PRIVATE CLI11::CLI11)
life_precompile(life_command_line)
life_optimise_lightly(life_command_line)
