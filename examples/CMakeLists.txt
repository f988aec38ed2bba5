cmake_minimum_required(VERSION 3.22)
project(LifeformExample LANGUAGES CXX)

# Inside Lifeform's own build the library is already a target. Elsewhere, find the installed one.
if(NOT TARGET Lifeform::life)
  find_package(Lifeform REQUIRED)
endif()
add_executable(longest_lived longest_lived.cpp)
target_link_libraries(longest_lived PRIVATE Lifeform::life)
