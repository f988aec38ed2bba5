# Rules: the table of families, and how each family reads, writes and applies its rules.
life_add_sources(life)
