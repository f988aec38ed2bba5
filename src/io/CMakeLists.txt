# Files as bytes: reading them, gzip, and writing them so that no work is lost.
life_add_sources(life)
