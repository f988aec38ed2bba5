# Rules: the table of families, and how each family reads, writes and applies its rules.
#   range/  Larger than Life
#   tree/   rule trees, and the transition tables that are compiled to them
life_add_sources(life)
