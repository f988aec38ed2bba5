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

# The installed library. A folder includes only those that come before it here.
add_library(life STATIC)
foreach(folder base system io pattern rule world format engine analysis)
  add_subdirectory(${folder})
endforeach()
add_library(Lifeform::life ALIAS life)
target_compile_features(life PUBLIC cxx_std_20)
target_include_directories(life
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(life SYSTEM PRIVATE ${LIFE_UTFCPP_INCLUDE_DIR})
target_link_libraries(life PRIVATE Threads::Threads fmt::fmt PkgConfig::LIFE_GMP PkgConfig::LIFE_MD
  ZLIB::ZLIB $<BUILD_INTERFACE:life_highway>)
life_precompile(life)
set_source_files_properties(io/gzip.cpp PROPERTIES COMPILE_DEFINITIONS ZLIB_CONST)

# The library with the headers of src/ too, for the project's own programs and tests.
add_library(life_internal INTERFACE)
target_include_directories(life_internal INTERFACE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(life_internal INTERFACE life fmt::fmt Threads::Threads)
