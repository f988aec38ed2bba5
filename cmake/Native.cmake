# Finds the libraries that the library needs, for the machine itself. WebAssembly.cmake sets the
# same variables for the web page.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIFE_GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(LIFE_MD REQUIRED IMPORTED_TARGET libmd)
pkg_check_modules(LIFE_MINIZIP REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(LIFE_HWY REQUIRED libhwy>=1.0)
# These libraries are only headers, so the installed library does not depend on them.
find_path(LIFE_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES . utf8cpp REQUIRED)
find_path(LIFE_ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
set(LIFE_HEADER_LIBRARIES ${LIFE_UTFCPP_INCLUDE_DIR} ${LIFE_ROBIN_MAP_INCLUDE_DIR})

# All of the project's code may use the common libraries, and only `life` the private ones.
set(LIFE_COMMON_LIBRARIES fmt::fmt Threads::Threads)
set(LIFE_PRIVATE_LIBRARIES PkgConfig::LIFE_GMP PkgConfig::LIFE_MD PkgConfig::LIFE_MINIZIP
  ZLIB::ZLIB PNG::PNG GIF::GIF)

# The library goes into shared objects too, and these options keep that from costing any speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition -fvisibility-inlines-hidden)
