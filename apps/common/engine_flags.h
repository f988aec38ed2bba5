#pragma once

#include "common/command.h"
#include "common/flag_values.h"
#include "life/simulation.h"

namespace life::cli {

inline Flag memory_flag() {
  return {"--memory", "SIZE", "The most to use, such as 2G (default: half of what is available)"};
}

/// How a world is run, which is the same in every command that runs one.
struct EngineFlags {
  Flag engine{"--engine", "NAME", "auto (default), dense, sparse, hash or reference"};
  Flag threads{"--threads", "N", "The most to use (default: every core)"};
  Flag simd{"--simd", "NAME", "AVX-512, AVX2, SSE4, SSSE3, NEON or scalar (default: the best)"};

  FlagGroup group() { return {"Speed", {&engine, &threads, &simd}}; }

  [[nodiscard]] RunOptions options(const Flag& memory) const {
    constexpr std::int64_t most_threads = 4096;
    const RunOptions options{.engine = engine.value(parse_engine).value_or(EngineKind::automatic),
                             .threads = threads.value([](std::string_view text) {
                               return static_cast<unsigned>(parse_between(text, 1, most_threads));
                             }),
                             .simd = simd.value(parse_simd),
                             .memory = memory.value(parse_bytes)};
    if (options.engine == EngineKind::reference && options.simd != Simd::scalar)
      refuse_idle({&simd}, "on the reference engine");
    return options;
  }
};

}  // namespace life::cli
