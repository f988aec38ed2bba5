find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# What `life` shares with the programs that it starts.
add_library(life_command_line STATIC
  command_line.cpp
  console.cpp
  failure.cpp
  flag_values.cpp
  interrupts.cpp
  program.cpp
  progress_bar.cpp
  start.cpp)
target_include_directories(life_command_line INTERFACE .)
target_link_libraries(life_command_line PUBLIC life_internal PRIVATE CLI11::CLI11)
life_precompile(life_command_line)

add_library(life_commands STATIC
  census.cpp
  check.cpp
  check_flags.cpp
  check_record.cpp
  check_report.cpp
  checkpoint.cpp
  classroom.cpp
  classroom_cells.cpp
  classroom_lab.cpp
  classroom_ten.cpp
  convert.cpp
  destination.cpp
  identify.cpp
  json.cpp
  life.cpp
  machine.cpp
  patterns.cpp
  picture_file.cpp
  play.cpp
  questions.cpp
  render.cpp
  rescue.cpp
  resume_flags.cpp
  run.cpp
  run_loader.cpp
  run_plot.cpp
  run_report.cpp
  run_saves.cpp
  shell_command.cpp
  sweep.cpp
  sweep_csv.cpp
  sweep_summary.cpp
  table.cpp
  window.cpp)
target_link_libraries(life_commands PUBLIC life_command_line
  PRIVATE life_classroom life_terminal nlohmann_json::nlohmann_json)
life_precompile(life_commands)

add_executable(life_cli main.cpp)
set_target_properties(life_cli PROPERTIES OUTPUT_NAME life)
target_link_libraries(life_cli PRIVATE life_commands)
life_optimise_lightly(life_command_line life_commands life_cli)
