# Answers about patterns.
#   identify/  what one pattern is, and what becomes of it
#   objects/   splitting a settled pattern into objects, and naming them
#   matching/  finding and replacing one pattern within another
#   census/    counting the objects that many random starts leave
#   sweep/     trials over rules, grids and densities
life_add_sources(life)
