#include "engine/choice.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/names.h"
#include "core/platform.h"
#include "engine/dense/dense_engine.h"
#include "engine/hash/hash_engine.h"
#include "engine/reference/reference_engine.h"
#include "engine/sparse/sparse_engine.h"
#include "life/error.h"

namespace life {
namespace {

constexpr auto engine_names = std::to_array<Named<EngineKind>>({
    {EngineKind::automatic, "auto", "automatic"},
    {EngineKind::dense, "dense"},
    {EngineKind::sparse, "sparse"},
    {EngineKind::hash, "hash", "hashlife"},
    {EngineKind::reference, "reference"},
});

constexpr std::array fastest_first{&dense_engine, &sparse_engine, &hash_engine, &reference_engine};

Simd choose_simd(std::optional<Simd> asked) {
  const std::vector<Simd> supported = supported_simd();
  if (!asked) return supported.front();
  if (std::ranges::count(supported, *asked) > 0) return *asked;
  std::vector<std::string> names(supported.size());
  std::ranges::transform(supported, names.begin(), [](Simd simd) { return name(simd); });
  throw InputError(
      fmt::format("this machine cannot run {}; use {}", name(*asked), listed(names, "or")));
}

const EngineType& choose_type(const Rule& rule, const Grid& grid, EngineKind asked) {
  if (const auto& text = rule.foreign_text()) {
    throw InputError(
        fmt::format("the rule {} is not supported; birth/survival rules such as "
                    "B36/S23 are",
                    in_quotes(*text)));
  }
  if (rule.births_from_nothing() && !grid.is_finite()) {
    throw InputError("a rule with B0 brings all of empty space alive, so it needs a finite grid");
  }
  const char* objection = "";
  for (const EngineType* type : fastest_first) {
    if (asked != EngineKind::automatic && asked != type->kind) continue;
    objection = type->objection(rule, grid);
    if (objection == nullptr) return *type;
  }
  throw InputError(fmt::format("the {} engine {}", name(asked), objection));
}

}  // namespace

std::string_view name(EngineKind engine) { return name_in(engine_names, engine); }

EngineKind parse_engine(std::string_view name) { return value_in(engine_names, name, "an engine"); }

Choice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options) {
  if (options.threads == 0U) throw InputError("at least one thread is needed");
  const Resources resources{.threads = options.threads ? *options.threads : platform::core_count(),
                            .simd = choose_simd(options.simd),
                            .memory = platform::memory_limit(options.memory)};
  const EngineType& type = choose_type(rule, grid, options.engine);
  const double needed = type.memory_needed(rule, grid, resources);
  if (needed > static_cast<double>(resources.memory)) {
    const Box frame = grid.frame();
    throw MemoryLimitError(fmt::format("a {}x{} grid", frame.width, frame.height), needed,
                           resources.memory);
  }
  return {&type, resources};
}

}  // namespace life
