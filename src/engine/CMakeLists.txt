# Computing generations. This folder holds the Engine interface, the registry of engines, and the
# choice among them.
#   reference/, dense/, sparse/, hash/, tiled/  one engine each
#   auto/     engines that wrap others, to find the fastest way
#   kernel/   the vector logic for cells that are held as bits
#   stepper/  the vector logic for cells that are held as bytes
#   batch/    stepping small patterns without an engine, often many at once
life_add_sources(life)

set(kernels batch/kernel.cpp dense/kernel.cpp hash/kernel.cpp hash/stream/kernel.cpp
  sparse/kernel.cpp stepper/range_kernel.cpp stepper/tree_kernel.cpp tiled/rectangles.cpp)
# A kernel's file includes itself once for each instruction set.
set_property(SOURCE ${kernels} TARGET_DIRECTORY life PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
function(add_kernel_options)
  set_property(SOURCE ${kernels} TARGET_DIRECTORY life APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()
if(LIFE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # Instrumenting the unrolled loops would double the kernels' time to compile.
  add_kernel_options(-mllvm=-pragma-unroll-threshold=0)
endif()
if(LIFE_SANITIZE STREQUAL thread)
  # The reference engine has one thread, and would take most of the tests' time.
  set_source_files_properties(reference/reference_engine.cpp TARGET_DIRECTORY life PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-sanitize=thread" SKIP_PRECOMPILE_HEADERS ON)
endif()
if(LIFE_SANITIZE MATCHES address)
  # With these checks, the kernels' inlined temporaries take ten times as long to compile.
  add_kernel_options(-fno-sanitize-address-use-after-scope
    -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
elseif(CMAKE_BUILD_TYPE STREQUAL Debug)
  # GCC accepts the constant arguments of some vector instructions only when it optimises.
  add_kernel_options(-O1)
  set_property(SOURCE ${kernels} TARGET_DIRECTORY life PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endif()
