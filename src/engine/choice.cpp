#include "engine/choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "base/names.h"
#include "engine/auto/period_skipper.h"
#include "engine/auto/race.h"
#include "life/error.h"
#include "system/cpu.h"
#include "system/memory.h"
#include "world/world_checks.h"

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

/// Returns those of the engines that suit a world best. Throws InputError if none can run it.
std::vector<const EngineType*> fittest(std::vector<const EngineType*> types, const World& world) {
  const std::string_view first = types.front()->name;
  const auto fitness = [&](const EngineType* type) { return type->fitness(world); };
  const Fitness best = fitness(std::ranges::max(types, {}, fitness));
  if (best == Fitness::unable)
    throw InputError(fmt::format("the {} engine cannot run a pattern with walls (state 6)", first));
  std::erase_if(types, [&](const EngineType* type) { return fitness(type) < best; });
  return types;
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
  const EngineLoader load = [rivals = fittest(types, world),
                             resources = resources](const World& from) {
    return rivals.size() == 1 ? rivals[0]->load(from, resources) : race(rivals, from, resources);
  };
  return skips_periods ? with_period_skipping(load, world, resources) : load(world);
}

}  // namespace life
