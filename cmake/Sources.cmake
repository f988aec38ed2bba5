# Adds to a target every .cpp file in and under the current folder, except those named after
# EXCEPT. The build notices a new file by itself, so no list of files needs to be kept.
function(life_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources "" ${given_EXCEPT})
  target_sources(${target} PRIVATE ${sources})
endfunction()
