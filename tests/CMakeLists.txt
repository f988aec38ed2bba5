find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(fuzz)

add_executable(life_tests
  analysis/check_test.cpp
  analysis/cycle_test.cpp
  analysis/experiments_test.cpp
  analysis/identify_test.cpp
  core/count_test.cpp
  core/grid_test.cpp
  core/pattern_edit_test.cpp
  core/pattern_test.cpp
  core/soup_test.cpp
  core/workers_test.cpp
  engine/auto_test.cpp
  engine/dense_test.cpp
  engine/families_test.cpp
  engine/gates_test.cpp
  engine/hash_test.cpp
  engine/plane_test.cpp
  engine/simulation_test.cpp
  engine/sparse_test.cpp
  format/boards_test.cpp
  format/builtin_test.cpp
  format/gzip_test.cpp
  format/life_1_test.cpp
  format/macrocell_test.cpp
  format/notation_test.cpp
  format/read_test.cpp
  format/rule_families_test.cpp
  format/small_formats_test.cpp
  format/write_test.cpp
  fuzz/replay_test.cpp
  picture/glyphs_test.cpp
  picture/picture_test.cpp
  picture/render_test.cpp
  picture/text_board_test.cpp
  playback/camera_test.cpp
  playback/player_test.cpp
  playback/session_test.cpp
  support/agreement.cpp
  support/main.cpp
  support/support.cpp)
target_include_directories(life_tests PRIVATE .)
target_link_libraries(life_tests PRIVATE life_fuzz_targets life_playback life_highway GTest::gmock rapidcheck)
set_source_files_properties(fuzz/replay_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LIFE_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/inputs")
target_compile_options(life_tests PRIVATE -O0) # they compile in half the time
gtest_discover_tests(life_tests PROPERTIES LABELS library DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# Something to drag files from, in the window's tests.
add_executable(life_drag_source cli/drag_source.cpp)
set_target_properties(life_drag_source PROPERTIES OUTPUT_NAME drag-source)
target_link_libraries(life_drag_source PRIVATE Qt6::Widgets)

# The first python3 on the path may not be the one that has pytest, so look for pytest itself.
find_program(LIFE_PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file IN LISTS command_tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME cli.${name} COMMAND ${LIFE_PYTEST} -q -p no:cacheprovider ${file})
  set_tests_properties(cli.${name} PROPERTIES
    LABELS cli ENVIRONMENT "LIFE=$<TARGET_FILE:life_cli>;PYTHONDONTWRITEBYTECODE=1")
endforeach()
