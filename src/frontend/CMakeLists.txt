# What the command, the players and Python share above the library: making a start from a user's
# settings, and the records behind JSON, CSV and Python's dicts. It is not installed.
add_library(life_frontend STATIC)
life_add_sources(life_frontend)
target_link_libraries(life_frontend PUBLIC life_internal)
life_precompile(life_frontend)
life_optimise_lightly(life_frontend)
