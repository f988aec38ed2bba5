# Grids, and worlds: a pattern together with its rule, its grid and its generation.
life_add_sources(life)
