# Playing, undoing and editing a world: what the window, the terminal player and the page share.
add_library(life_playback STATIC)
life_add_sources(life_playback)
target_link_libraries(life_playback PUBLIC life_frontend life_picture)
life_precompile(life_playback)
life_optimise_lightly(life_playback)
