find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIFE_GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(LIFE_MD REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(LIFE_HWY REQUIRED libhwy>=1.0)
# utfcpp is only headers, and the name of its CMake target differs between versions.
find_path(LIFE_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES . utf8cpp REQUIRED)

# Highway's headers alone: loading its library would add 5 ms to every start. Vectors whose size
# is known only at run time cannot be members of structs, and the newer x86 targets gain nothing.
add_library(life_highway INTERFACE)
target_include_directories(life_highway SYSTEM INTERFACE ${LIFE_HWY_INCLUDE_DIRS})
target_compile_definitions(life_highway INTERFACE
  HWY_COMPILE_ALL_ATTAINABLE HWY_DISABLE_PCLMUL_AES HWY_DISABLE_F16C
  "HWY_DISABLED_TARGETS=(~(HWY_SCALAR|HWY_EMU128|HWY_SSSE3|HWY_SSE4|HWY_AVX2|HWY_AVX3|HWY_NEON))")

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
life_embed_folder(${PROJECT_SOURCE_DIR}/patterns ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)

add_library(life STATIC
  analysis/census/census.cpp
  analysis/census/log.cpp
  analysis/census/soup_runner.cpp
  analysis/census/soups.cpp
  analysis/common_names.cpp
  analysis/cycle_objects.cpp
  analysis/fate.cpp
  analysis/identity_text.cpp
  analysis/objects/ash.cpp
  analysis/objects/catalogue.cpp
  analysis/objects/cells.cpp
  analysis/objects/growth.cpp
  analysis/objects/motion.cpp
  analysis/objects/naming.cpp
  analysis/objects/object.cpp
  analysis/objects/separation.cpp
  analysis/sweep/small_boards.cpp
  analysis/sweep/sweep.cpp
  core/bit_rows.cpp
  core/control_groups.cpp
  core/count.cpp
  core/digest.cpp
  core/error.cpp
  core/geometry.cpp
  core/grid.cpp
  core/ordered_work.cpp
  core/pattern.cpp
  core/pattern_builder.cpp
  core/pattern_edit.cpp
  core/pattern_transform.cpp
  core/platform.cpp
  core/quadtree.cpp
  core/rule.cpp
  core/rule_change.cpp
  core/rule_family.cpp
  core/similar_names.cpp
  core/soup.cpp
  core/soup_world.cpp
  core/text.cpp
  core/workers.cpp
  core/world_checks.cpp
  format/apgcode.cpp
  format/bits.cpp
  format/board_text/blocks.cpp
  format/board_text/columns.cpp
  format/board_text/numbers.cpp
  format/board_text/readings.cpp
  format/board_text/rows.cpp
  format/board_text/screen.cpp
  format/builtin.cpp
  format/canvas.cpp
  format/codec.cpp
  format/count_text.cpp
  format/detect.cpp
  format/file_io.cpp
  format/grid_text.cpp
  format/gzip.cpp
  format/life_1.cpp
  format/macrocell_reader.cpp
  format/macrocell_tree.cpp
  format/macrocell_writer.cpp
  format/mcell.cpp
  format/output_claim.cpp
  format/output_file.cpp
  format/pairs_reader.cpp
  format/pairs_writer.cpp
  format/plaintext.cpp
  format/post.cpp
  format/read.cpp
  format/remarks.cpp
  format/rle_reader.cpp
  format/rle_writer.cpp
  format/rule_sets.cpp
  format/rule_text.cpp
  format/shared_files.cpp
  format/source.cpp
  format/text_sink.cpp
  format/typed_board.cpp
  format/write.cpp
  picture/text_board.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_subdirectory(engine)
add_library(Lifeform::life ALIAS life)
target_compile_features(life PUBLIC cxx_std_20)
configure_file(core/version.h.in core/version.h)
target_include_directories(life
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(life SYSTEM PRIVATE ${LIFE_UTFCPP_INCLUDE_DIR})
target_link_libraries(life PRIVATE Threads::Threads fmt::fmt PkgConfig::LIFE_GMP PkgConfig::LIFE_MD
  ZLIB::ZLIB $<BUILD_INTERFACE:life_highway>)
life_precompile(life)
set_source_files_properties(format/gzip.cpp PROPERTIES COMPILE_DEFINITIONS ZLIB_CONST)

# The library with the headers of src/ too, for the project's own programs and tests.
add_library(life_internal INTERFACE)
target_include_directories(life_internal INTERFACE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(life_internal INTERFACE life fmt::fmt Threads::Threads)
