# What the window and the terminal player share.
add_library(life_playback STATIC
  camera.cpp
  editor.cpp
  edits.cpp
  history.cpp
  keyframes.cpp
  player.cpp
  population_log.cpp
  saving.cpp
  scene.cpp
  session.cpp
  speed.cpp
  status.cpp)
target_link_libraries(life_playback PUBLIC life_picture)
life_precompile(life_playback)
life_optimise_lightly(life_playback)
