add_executable(life_manual completion.cpp main.cpp man_page.cpp)
set_target_properties(life_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(life_manual PRIVATE life_commands)
life_optimise_lightly(life_manual)

add_custom_command(OUTPUT life.1.gz life.bash life.zsh COMMAND life_manual DEPENDS life_manual)
add_custom_target(life_manual_files ALL DEPENDS life.1.gz life.bash life.zsh)
