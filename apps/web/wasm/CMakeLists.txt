# The web page's C++: a thin layer that offers the library to the page's workers as WebAssembly.
add_executable(life_wasm)
life_add_sources(life_wasm)
set_target_properties(life_wasm PROPERTIES OUTPUT_NAME life)
target_include_directories(life_wasm PRIVATE ../..)
target_link_libraries(life_wasm PRIVATE life_classroom life_playback)
target_link_options(life_wasm PRIVATE -sENVIRONMENT=worker --no-entry)
life_precompile(life_wasm <emscripten/bind.h>)
