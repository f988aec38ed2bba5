target_sources(life PRIVATE
  auto/drift.cpp
  auto/pattern_digest.cpp
  auto/race.cpp
  auto/shortcut.cpp
  choice.cpp
  cycle.cpp
  dense/board.cpp
  dense/board_round.cpp
  dense/dense_engine.cpp
  dense/halo.cpp
  dense/kernel.cpp
  dense/layout.cpp
  dense/seams.cpp
  dense/slab.cpp
  hash/arena.cpp
  hash/collector.cpp
  hash/hash_engine.cpp
  hash/kernel.cpp
  hash/packer.cpp
  hash/solver.cpp
  hash/store.cpp
  hash/surveyor.cpp
  hash/tree.cpp
  kernel/kernel_rule.cpp
  kernel/simd.cpp
  lanes/kernel.cpp
  lanes/lanes.cpp
  reference/reference_engine.cpp
  repeat_finder.cpp
  simulation.cpp
  sparse/agenda.cpp
  sparse/blocks.cpp
  sparse/field.cpp
  sparse/kernel.cpp
  sparse/nursery.cpp
  sparse/sparse_engine.cpp
  sparse/surveyor.cpp)

# With these checks, their inlined temporaries take ten times as long to compile.
if(LIFE_SANITIZE MATCHES address)
  set_source_files_properties(dense/kernel.cpp hash/kernel.cpp lanes/kernel.cpp sparse/kernel.cpp
    TARGET_DIRECTORY life PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=alignment,null,object-size,pointer-overflow,vptr")
endif()
