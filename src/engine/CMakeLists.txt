# Computing generations. This folder holds the Engine interface, the registry of engines, and the
# choice among them.
#   reference/, dense/, sparse/, hash/  one engine each
#   auto/                               engines that wrap others, to find the fastest way
#   kernel/                             the vector logic that the fast engines share
#   batch/                              stepping many small patterns at once, for the analyses
life_add_sources(life)

# With these checks, the kernels' inlined temporaries take ten times as long to compile.
if(LIFE_SANITIZE MATCHES address)
  set_source_files_properties(batch/kernel.cpp dense/kernel.cpp hash/kernel.cpp sparse/kernel.cpp
    TARGET_DIRECTORY life PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr")
endif()
