add_executable(life_limit limit.cpp)
set_target_properties(life_limit PROPERTIES OUTPUT_NAME life-limit)
target_compile_features(life_limit PRIVATE cxx_std_20)

if(TARGET life_widgets)
  add_executable(life_window_bench window.cpp)
  set_target_properties(life_window_bench PROPERTIES OUTPUT_NAME life-window-bench)
  target_link_libraries(life_window_bench PRIVATE life_widgets)
endif()
