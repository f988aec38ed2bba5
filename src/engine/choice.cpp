#include "engine/choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "base/names.h"
#include "engine/auto/period_skipper.h"
#include "engine/auto/race.h"
#include "life/error.h"
#include "rule/families.h"
#include "system/cpu.h"
#include "system/memory.h"

namespace life {
namespace {

auto engine_names() {
  std::array<Named<EngineKind>, 1 + engine_types.size()> names{
      {{EngineKind::automatic, "auto", "automatic"}}};
  std::ranges::transform(engine_types, names.begin() + 1, [](const EngineType* type) {
    return Named<EngineKind>{type->kind, type->name, type->alias};
  });
  return names;
}

Simd choose_simd(std::optional<Simd> asked) {
  const std::vector<Simd> supported = supported_simd();
  if (!asked) return supported.front();
  if (std::ranges::count(supported, *asked) > 0) return *asked;
  std::vector<std::string> names(supported.size());
  std::ranges::transform(supported, names.begin(), [](Simd simd) { return name(simd); });
  throw InputError(
      fmt::format("this machine cannot run {}; use {}", name(*asked), listed(names, "or")));
}

/// Throws InputError if no engine could ever run this rule on this grid.
void require_runnable(const Rule& rule, const Grid& grid) {
  if (const auto& text = rule.foreign_text()) throw InputError(why_unsupported(*text));
  if (!rule.births_from_nothing() || grid.is_finite()) return;
  if (!rule.has_table())
    throw InputError("this rule brings empty space alive, so it needs a finite grid");
  if (rule.states() > 2) throw InputError("a Generations rule with B0 needs a finite grid");
  if (!grid.is_plane() && grid.top_bottom().join == Join::none) {
    throw InputError(
        "on an infinite strip with dead edges, a rule with B0 would fill it with infinitely many "
        "cells; use the plane, a tube or a finite grid");
  }
}

/// Returns at least one engine that supports this rule on this grid, or throws InputError.
std::vector<const EngineType*> able_types(const Rule& rule, const Grid& grid, EngineKind asked,
                                          std::span<const EngineType* const> registry) {
  std::vector<const EngineType*> able;
  // The last engine is the most general, so its refusal is the one that is reported.
  std::string refusal;
  for (const EngineType* type : registry) {
    if (asked != EngineKind::automatic && asked != type->kind) continue;
    if (const char* const reason = type->why_unsupported(rule, grid)) {
      refusal = fmt::format("the {} engine {}", type->name, reason);
    } else {
      able.push_back(type);
    }
  }
  if (able.empty()) throw InputError(refusal);
  if (!std::ranges::all_of(able, &EngineType::is_last_resort))
    std::erase_if(able, std::mem_fn(&EngineType::is_last_resort));
  return able;
}

}  // namespace

std::string_view name(EngineKind engine) { return name_in(engine_names(), engine); }

EngineKind parse_engine(std::string_view name) {
  return value_in(engine_names(), name, "an engine");
}

EngineChoice choose_engine(const Rule& rule, const Grid& grid, const RunOptions& options,
                           std::span<const EngineType* const> registry) {
  if (options.threads == 0U) throw InputError("at least one thread is needed");
  // With the limit inside the address space, the size of whatever fits is a valid size_t.
  const Resources resources{
      .threads = options.threads ? *options.threads : platform::core_count(),
      .simd = choose_simd(options.simd),
      .memory = std::min<std::uint64_t>(platform::memory_limit(options.memory), SIZE_MAX)};
  require_runnable(rule, grid);
  std::vector<const EngineType*> types = able_types(rule, grid, options.engine, registry);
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

std::unique_ptr<Engine> EngineChoice::load(const World& world) const {
  const bool within_64_bits = world.pattern.bounds().value_or(Bounds{}).to_box().has_value();
  if (!within_64_bits && std::ranges::none_of(types, &EngineType::reaches_beyond_64_bits)) {
    throw InputError(
        "the pattern reaches beyond 64-bit coordinates, where only the hash engine runs");
  }
  const EngineLoader load = [rivals = types, resources = resources](const World& from) {
    return rivals.size() == 1 ? rivals[0]->load(from, resources) : race(rivals, from, resources);
  };
  return skips_periods ? with_period_skipping(load, world, resources) : load(world);
}

}  // namespace life
