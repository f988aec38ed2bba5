# Computing generations. This folder holds the Engine interface, the registry of engines, and the
# choice among them.
#   reference/, dense/, sparse/, hash/, tiled/  one engine each
#   auto/     engines that wrap others, to find the fastest way
#   kernel/   the vector logic for cells that are held as bits
#   stepper/  the vector logic for cells that are held as bytes
#   batch/    stepping many small patterns at once, for the analyses
life_add_sources(life)

set(kernels batch/kernel.cpp dense/kernel.cpp hash/kernel.cpp sparse/kernel.cpp
  stepper/range_kernel.cpp stepper/tree_kernel.cpp tiled/rectangles.cpp)
if(LIFE_SANITIZE MATCHES address)
  # With these checks, the kernels' inlined temporaries take ten times as long to compile.
  set_source_files_properties(${kernels} TARGET_DIRECTORY life PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr")
elseif(CMAKE_BUILD_TYPE STREQUAL Debug)
  # GCC accepts the constant arguments of some vector instructions only when it optimises.
  set_source_files_properties(${kernels} TARGET_DIRECTORY life PROPERTIES COMPILE_OPTIONS -O1
    SKIP_PRECOMPILE_HEADERS ON)
endif()
