#include "engine/choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/names.h"
#include "engine/auto/race.h"
#include "engine/auto/shortcut.h"
#include "engine/dense/dense_engine.h"
#include "engine/hash/hash_engine.h"
#include "engine/reference/reference_engine.h"
#include "engine/sparse/sparse_engine.h"
#include "life/error.h"
#include "rule/families.h"
#include "system/cpu.h"
#include "system/memory.h"

namespace life {
namespace {

constexpr auto engine_names = std::to_array<Named<EngineKind>>({
    {EngineKind::automatic, "auto", "automatic"},
    {EngineKind::dense, "dense"},
    {EngineKind::sparse, "sparse"},
    {EngineKind::hash, "hash", "hashlife"},
    {EngineKind::reference, "reference"},
});

constexpr std::array all_types{&dense_engine, &sparse_engine, &hash_engine, &reference_engine};

Simd choose_simd(std::optional<Simd> asked) {
  const std::vector<Simd> supported = supported_simd();
  if (!asked) return supported.front();
  if (std::ranges::count(supported, *asked) > 0) return *asked;
  std::vector<std::string> names(supported.size());
  std::ranges::transform(supported, names.begin(), [](Simd simd) { return name(simd); });
  throw InputError(
      fmt::format("this machine cannot run {}; use {}", name(*asked), listed(names, "or")));
}

std::vector<const EngineType*> able_types(const Rule& rule, const Grid& grid, EngineKind asked) {
  if (const auto& text = rule.foreign_text()) throw InputError(why_unsupported(*text));
  if (rule.births_from_nothing() && !grid.is_finite()) {
    if (!rule.has_table())
      throw InputError("this rule brings empty space alive, so it needs a finite grid");
    if (rule.states() > 2) throw InputError("a Generations rule with B0 needs a finite grid");
    if (!grid.is_plane() && grid.top_bottom().join == Join::none) {
      throw InputError(
          "on an infinite strip with dead edges, a rule with B0 would fill it with infinitely many "
          "cells; use the plane, a tube or a finite grid");
    }
  }
  std::vector<const EngineType*> able;
  for (const EngineType* type : all_types) {
    const char* const objection = type->objection(rule, grid);
    if (asked == type->kind) {
      if (objection == nullptr) return {type};
      throw InputError(fmt::format("the {} engine {}", name(asked), objection));
    }
    if (objection == nullptr) able.push_back(type);
  }
  if (able.size() > 1) std::erase(able, &reference_engine);
  return able;
}

}  // namespace

std::string_view name(EngineKind engine) { return name_in(engine_names, engine); }

EngineKind parse_engine(std::string_view name) { return value_in(engine_names, name, "an engine"); }

Choice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options) {
  if (options.threads == 0U) throw InputError("at least one thread is needed");
  const Resources resources{.threads = options.threads ? *options.threads : platform::core_count(),
                            .simd = choose_simd(options.simd),
                            .memory = platform::memory_limit(options.memory)};
  std::vector<const EngineType*> types = able_types(rule, grid, options.engine);
  double needed = 0;
  std::erase_if(types, [&](const EngineType* type) {
    needed = type->memory_needed(rule, grid, resources);
    return needed > static_cast<double>(resources.memory);
  });
  if (types.empty()) {
    const Box frame = grid.frame();
    throw MemoryLimitError(fmt::format("a {}x{} grid", frame.width, frame.height), needed,
                           resources.memory);
  }
  return {std::move(types), resources, options.engine == EngineKind::automatic && !grid.is_plane()};
}

std::unique_ptr<Engine> Choice::load(const World& world) const {
  const bool within_reach = world.pattern.bounds().value_or(Bounds{}).to_box().has_value();
  if (!within_reach && types.back() != &hash_engine) {
    throw InputError(
        "the pattern reaches beyond 64-bit coordinates, where only the hash engine runs");
  }
  if (skips_repeats && !world.grid.is_finite())
    return with_drift_skipping(*types[0], world, resources);
  std::unique_ptr<Engine> engine = types.size() == 1 ? types[0]->load(world, resources)
                                                     : race({types[0], types[1]}, world, resources);
  return skips_repeats ? with_shortcut(std::move(engine), world, resources) : std::move(engine);
}

}  // namespace life
