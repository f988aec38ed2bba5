# The tests of the engines, the formats and the big integers, compiled to WebAssembly. Node runs
# them, through apps/web/tests/library.spec.ts. GoogleTest is compiled from Debian's copy of its source.
find_path(LIFE_GOOGLETEST googletest/src/gtest-all.cc PATHS /usr/src/googletest
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT LIFE_GOOGLETEST)
  return()
endif()
add_library(life_googletest STATIC ${LIFE_GOOGLETEST}/googletest/src/gtest-all.cc
  ${LIFE_GOOGLETEST}/googlemock/src/gmock-all.cc ${LIFE_GOOGLETEST}/googlemock/src/gmock_main.cc)
foreach(part googletest googlemock)
  target_include_directories(life_googletest SYSTEM PUBLIC ${LIFE_GOOGLETEST}/${part}/include
    PRIVATE ${LIFE_GOOGLETEST}/${part})
endforeach()
target_compile_features(life_googletest PRIVATE cxx_std_20)
target_compile_options(life_googletest PRIVATE -O0 -w)

file(GLOB sources CONFIGURE_DEPENDS
  ../base/*_test.cpp ../engine/*_test.cpp ../format/*_test.cpp ../io/*_test.cpp)
# These two test Highway's library and AddressSanitizer, neither of which is here.
list(FILTER sources EXCLUDE REGEX "/(simd|poison)_test.cpp$")
add_executable(life_tests ${sources}
  ../support/agreement.cpp ../support/property_wasm.cpp ../support/support.cpp)
target_include_directories(life_tests PRIVATE ..)
target_link_libraries(life_tests PRIVATE life_googletest life_highway life_picture)
target_compile_options(life_tests PRIVATE -O0)
target_link_options(life_tests PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
life_precompile(life_tests <gmock/gmock.h>)
