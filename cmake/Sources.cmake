# Adds to a target every .cpp file in and under the current folder, except those whose paths match
# a regular expression after EXCEPT. The build notices a new file by itself, so no list of files
# needs to be kept. A file NAME_wasm.cpp is only for WebAssembly, where it takes the place of
# NAME_native.cpp.
function(life_add_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" EXCEPT)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(EMSCRIPTEN)
    set(other_platform native)
  else()
    set(other_platform wasm)
  endif()
  foreach(excluded IN LISTS given_EXCEPT ITEMS ".*_${other_platform}[.]cpp")
    list(FILTER sources EXCLUDE REGEX "^${excluded}$")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  life_compile_by_folder(${target} ${sources})
endfunction()
