// An Identity in words.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "analysis/ranking.h"
#include "core/names.h"

namespace life {
namespace {

constexpr auto fate_names = std::to_array<Named<Fate>>({
    {Fate::still_life, "still_life"},
    {Fate::oscillator, "oscillator"},
    {Fate::spaceship, "spaceship"},
    {Fate::dies, "dies"},
    {Fate::settles, "settles"},
    {Fate::grows, "grows"},
    {Fate::unknown, "unknown"},
});

std::string movement(const Identity& identity) {
  const auto [dx, dy] = identity.shift.value_or(Offset{});
  return fmt::format("moves by ({}, {}), at {}", dx, dy, speed_of(identity));
}

std::string growth_words(const Identity& identity, const std::string& period) {
  const std::string gain = fmt::format("gains {:.6g} cells", identity.growth.value_or(0));
  if (!identity.shift)
    return fmt::format(
        "It grows, with parts that move at different velocities: in each period of {} it {}",
        period, gain);
  if (identity.shift == Offset{})
    return fmt::format("It grows as a gun does: in each period of {} it {}", period, gain);
  return fmt::format("It grows as a puffer does: in each period of {} it {}, and {}", period, gain,
                     movement(identity));
}

std::string verdict(const Identity& identity) {
  const std::string period = with_commas(identity.period.value_or(0));
  const std::string generation = with_commas(identity.generation);
  const std::string cells = counted(identity.population, "cell");
  switch (identity.kind) {
    case Fate::still_life: return "A still life of " + cells;
    case Fate::oscillator: return fmt::format("An oscillator of period {}, with {}", period, cells);
    case Fate::spaceship:
      return fmt::format("A spaceship of period {}, with {}: it {}", period, cells,
                         movement(identity));
    case Fate::dies: return "It dies out at generation " + generation;
    case Fate::settles:
      return fmt::format("It settles at generation {}, with {} and period {}", generation, cells,
                         period);
    case Fate::grows: return growth_words(identity, period);
    case Fate::unknown: break;
  }
  return fmt::format("Unknown: at generation {} it has {}, and {}", generation, cells,
                     identity.is_exploding ? "is growing too fast to follow"
                                           : "has neither settled nor begun to grow steadily");
}

}  // namespace

std::string_view name(Fate fate) { return name_in(fate_names, fate); }

std::string speed_of(const Identity& identity) {
  const Offset shift = identity.shift.value_or(Offset{});
  if (shift == Offset{} || !identity.period) return "";
  const std::int64_t common = std::gcd(std::gcd(shift.dx, shift.dy), *identity.period);
  const std::int64_t major = std::max(std::abs(shift.dx), std::abs(shift.dy)) / common;
  const std::int64_t minor = std::min(std::abs(shift.dx), std::abs(shift.dy)) / common;
  const std::string time =
      *identity.period == common ? "" : fmt::format("/{}", *identity.period / common);
  if (minor != 0 && minor != major) return fmt::format("({},{})c{} oblique", major, minor, time);
  return fmt::format("{}c{} {}", major == 1 ? "" : std::to_string(major), time,
                     minor == 0 ? "orthogonal" : "diagonal");
}

std::vector<std::string> describe(const Identity& identity) {
  std::vector<std::string> lines{verdict(identity)};
  if (const std::string_view known = common_name(identity.apgcode); !known.empty())
    lines.push_back(fmt::format("Name: {}", known));
  if (!identity.apgcode.empty()) lines.push_back("Apgcode: " + identity.apgcode);
  if (identity.objects == ObjectCounts{{identity.apgcode, 1}} || identity.objects.empty())
    return lines;

  const auto ranking = ranked(identity.objects);
  const std::size_t digits = with_commas(ranking.front().second).size();
  std::size_t longest = 0;
  for (const auto& [code, count] : ranking) longest = std::max(longest, common_name(code).size());
  lines.emplace_back("Objects:");
  for (const auto& [code, count] : ranking)
    lines.push_back(fmt::format("  {:>{}}  {:<{}}{}", with_commas(count), digits, common_name(code),
                                longest > 0 ? longest + 2 : 0, code));
  if (identity.unnamed_cells > 0)
    lines.push_back("  and " + counted(identity.unnamed_cells, "other cell"));
  return lines;
}

}  // namespace life
