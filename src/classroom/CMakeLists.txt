# The checker of students' programs. It is no part of the installed library.
add_library(life_classroom STATIC
  attempt.cpp
  board.cpp
  cases.cpp
  check.cpp
  evidence.cpp
  input_template.cpp
  judge.cpp
  mistakes.cpp
  process.cpp
  program_test.cpp
  shrink.cpp
  supervisor.cpp
  transcript.cpp)
target_link_libraries(life_classroom PUBLIC life_internal)
life_precompile(life_classroom)
