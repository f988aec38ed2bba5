add_executable(life_limit limit.cpp)
set_target_properties(life_limit PROPERTIES OUTPUT_NAME life-limit)
target_compile_features(life_limit PRIVATE cxx_std_20)
