// Describes an Identity in English.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "analysis/ranking.h"
#include "base/names.h"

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
  const std::string gain = fmt::format("gains {:.6g} cell{}", identity.growth.value_or(0),
                                       identity.growth == 1 ? "" : "s");
  if (!identity.shift)
    return fmt::format(
        "It appears to grow, but no single engine was found: in each period of {} it {}", period,
        gain);
  if (identity.shift == Offset{})
    return fmt::format("It appears to grow as a gun does: in each period of {} it {}", period,
                       gain);
  return fmt::format(
      "It appears to grow as a puffer does: in each period of {} it {}, and its engine {}", period,
      gain, movement(identity));
}

/// Returns the lines that say what an answer rests on, if it is not proved.
std::vector<std::string> evidence(const Identity& identity) {
  if (identity.kind == Fate::grows)
    return {"This is evidence, not proof: it grew so for three periods from generation " +
            with_commas(identity.generation)};
  std::vector<std::string> lines;
  if (identity.kind != Fate::unknown) return lines;
  const auto add = [&](const Count& generation, const Count& population) {
    lines.push_back(fmt::format("At generation {} it has {}", with_commas(generation),
                                counted(population, "cell")));
  };
  for (const auto& [generation, population] : identity.earlier) add(generation, population);
  add(identity.generation, identity.population);
  if (identity.is_exploding) lines.emplace_back("That is too many cells to follow further");
  return lines;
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
  const Count start =
      identity.earlier.empty() ? identity.generation : identity.earlier.front().generation;
  return "Could not tell within " + counted(identity.generation - start, "generation");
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
  std::vector<std::string> lines = evidence(identity);
  lines.insert(lines.begin(), verdict(identity));
  if (const std::string_view known = common_name(identity.apgcode); !known.empty())
    lines.push_back(fmt::format("Name: {}", known));
  if (!identity.apgcode.empty()) lines.push_back("Apgcode: " + identity.apgcode);
  if (identity.objects.empty() && identity.unnamed_cells > 0)
    lines.emplace_back("Its cells were not divided into objects");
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
