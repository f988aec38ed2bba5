// The flags that choose an engine and its resources.
#pragma once

#include "base/text.h"
#include "common/command.h"
#include "engine/registry.h"
#include "frontend/value_parsers.h"
#include "life/simulation.h"

namespace life::cli {

/// Returns the --memory flag.
inline Flag memory_flag() {
  return {"--memory", "SIZE", "The most to use, such as 2G (default: half of what is available)"};
}

/// Returns the values of --engine, as a phrase for its help.
inline std::string listed_engines() {
  std::vector<std::string> names{"auto (default)"};
  for (const EngineType* type : engine_types) names.emplace_back(type->name);
  return listed(names, "or");
}

/// The flags that say how a world is run, which are the same in every command that runs one.
struct EngineFlags {
  Flag engine{"--engine", "NAME", listed_engines()};
  Flag threads{"--threads", "N", "The most to use (default: every core)"};
  Flag simd{"--simd", "NAME", "AVX-512, AVX2, SSE4, SSSE3, NEON or scalar (default: the best)"};

  FlagGroup group() { return {"Speed", {&engine, &threads, &simd}}; }

  /// Returns the values of these flags and of --memory. Throws InputError for a bad value.
  [[nodiscard]] RunOptions options(const Flag& memory) const {
    constexpr std::int64_t most_threads = 4096;
    const RunOptions options{.engine = engine.value(parse_engine).value_or(EngineKind::automatic),
                             .threads = threads.value([](std::string_view text) {
                               return static_cast<unsigned>(parse_between(text, 1, most_threads));
                             }),
                             .simd = simd.value(parse_simd),
                             .memory = memory.value(parse_bytes)};
    if (options.engine == EngineKind::reference && options.simd != Simd::scalar)
      reject_unused_flags({&simd}, "on the reference engine");
    return options;
  }
};

}  // namespace life::cli
