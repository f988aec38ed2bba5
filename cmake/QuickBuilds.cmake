# Parsing the standard library is a third of the time that a file takes to compile.
function(life_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <bitset> <charconv> <chrono> <cmath> <deque> <filesystem> <functional>
    <future> <map> <memory> <mutex> <numeric> <optional> <random> <ranges> <set> <span> <stop_token>
    <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# For code that is never hot, as a newcomer or CI is waiting for the build.
function(life_optimise_lightly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
  endforeach()
endfunction()
