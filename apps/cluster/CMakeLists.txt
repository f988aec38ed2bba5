add_executable(life_cluster
  batches.cpp
  cluster_engine.cpp
  cluster_stage.cpp
  host.cpp
  main.cpp
  member.cpp
  network.cpp
  part.cpp
  team.cpp
  trading_halo.cpp)
set_target_properties(life_cluster PROPERTIES OUTPUT_NAME life-cluster)
target_link_libraries(life_cluster PRIVATE life_commands MPI::MPI_CXX)
life_precompile(life_cluster)
life_optimise_lightly(life_cluster)
