find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(life_cli
  check.cpp
  check_record.cpp
  check_report.cpp
  classroom.cpp
  classroom_lab.cpp
  classroom_ten.cpp
  command_line.cpp
  console.cpp
  convert.cpp
  destination.cpp
  flag_values.cpp
  interrupts.cpp
  json.cpp
  main.cpp
  patterns.cpp
  progress_bar.cpp
  questions.cpp
  run.cpp
  run_report.cpp
  run_saves.cpp
  start.cpp)
set_target_properties(life_cli PROPERTIES OUTPUT_NAME life)
target_link_libraries(life_cli PRIVATE life_internal CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS LIFE_VERSION="${PROJECT_VERSION}")

# Nothing here is hot, and a newcomer is waiting for this build.
target_compile_options(life_cli PRIVATE $<$<CONFIG:Release>:-O1>)
