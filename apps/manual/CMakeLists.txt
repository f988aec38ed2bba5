# A build tool that writes the man page and the shell completions from the commands' own flags.
add_executable(life_manual)
life_add_sources(life_manual)
set_target_properties(life_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(life_manual PRIVATE life_commands)
life_optimise_lightly(life_manual)

add_custom_command(OUTPUT life.1.gz life.bash life.zsh COMMAND life_manual DEPENDS life_manual)
add_custom_target(life_manual_files ALL DEPENDS life.1.gz life.bash life.zsh)
