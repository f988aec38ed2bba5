# A set of cells, which is stored as a quadtree, and the operations on it.
life_add_sources(life)
