# The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(ZLIB)
find_dependency(PkgConfig)
pkg_check_modules(LIFE_GMP REQUIRED QUIET IMPORTED_TARGET gmp)
pkg_check_modules(LIFE_MD REQUIRED QUIET IMPORTED_TARGET libmd)
include(${CMAKE_CURRENT_LIST_DIR}/LifeformTargets.cmake)
