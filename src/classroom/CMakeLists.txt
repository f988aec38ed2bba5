# The model answer to the classic assignments (textbook.h), and the checker of students' programs.
# None of it is in the installed library.
#   transcript/  judging what a program printed
#   program/     running a program on designed cases
add_library(life_classroom STATIC)
life_add_sources(life_classroom)
target_link_libraries(life_classroom PUBLIC life_internal)
life_precompile(life_classroom)
