// The entry point for libFuzzer. It is compiled once for each target.
#include <bit>
#include <cstddef>
#include <cstdint>

#include "fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  life::fuzz::run_target(LIFE_FUZZ_TARGET, {std::bit_cast<const char*>(data), size});
  return 0;
}
