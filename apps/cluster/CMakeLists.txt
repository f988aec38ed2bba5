# life-cluster: `life run`, `census` and `sweep` on many machines, through MPI.
add_executable(life_cluster)
life_add_sources(life_cluster)
set_target_properties(life_cluster PROPERTIES OUTPUT_NAME life-cluster)
target_link_libraries(life_cluster PRIVATE life_commands MPI::MPI_CXX)
life_precompile(life_cluster)
life_optimise_lightly(life_cluster)
