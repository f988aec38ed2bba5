target_sources(life PRIVATE
  choice.cpp
  dense/board.cpp
  dense/board_round.cpp
  dense/dense_engine.cpp
  dense/halo.cpp
  dense/kernel.cpp
  dense/layout.cpp
  dense/seams.cpp
  kernel/simd.cpp
  reference/reference_engine.cpp
  simulation.cpp)
