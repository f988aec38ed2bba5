// Finding out what a pattern is, or what it becomes.
//
// Objects are named by their apgcode, such as "xq4_153" for the glider. That is the standard short
// text for a still life, oscillator or spaceship, and it is the same in every phase and
// orientation.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/cycle.h"

namespace life {

/// What a pattern is or becomes.
enum class Fate : std::uint8_t {
  still_life,  ///< It never changes.
  oscillator,  ///< It repeats in place, from the start.
  spaceship,   ///< It repeats in a new place, from the start.
  dies,        ///< It becomes empty.
  settles,     ///< It later repeats, or becomes periodic objects that never meet again.
  grows,       ///< It was seen to gain the same cells in each period. That is not a proof.
  unknown,     ///< None of the other fates was shown.
};

/// Returns the name used in JSON, such as "still_life".
[[nodiscard]] std::string_view name(Fate fate);

/// The number of objects with each apgcode.
using ObjectCounts = std::map<std::string, std::uint64_t, std::less<>>;

/// What `identify` found out about a pattern. A member that does not apply is unset or empty.
struct Identity {
  Fate kind = Fate::unknown;  ///< What the pattern is or becomes.
  /// The generation at which the pattern dies or settles. If it grows or is unknown, this is the
  /// last generation that was examined.
  Count generation{};
  Count population{};  ///< The population at `generation`.
  /// The number of generations after which the pattern, or its growth, repeats.
  std::optional<std::int64_t> period{};
  /// How far the pattern moves in each period. For a growing pattern, it is how far the part that
  /// makes new cells moves.
  std::optional<Offset> shift{};
  /// The cells gained in each period, averaged over its phases.
  std::optional<double> growth{};
  std::string apgcode{};   ///< The apgcode of the whole pattern, if it has one.
  ObjectCounts objects{};  ///< The separate objects that the pattern consists of in the end.
  /// The number of cells in none of those objects, such as cells that need a grid's edge to stay as
  /// they are.
  Count unnamed_cells{};
  /// Whether the fate is unknown because the population became too large to follow.
  bool is_exploding = false;
  /// If the fate is unknown, the population at the start and, if it was seen, about half way.
  std::vector<PopulationAt> earlier{};
};

/// Runs the world for up to `limit` generations, and returns what it is or becomes. Objects are
/// found only under a table rule with two states and without B0; under other rules, only a repeat
/// of the whole pattern is found. Throws Cancelled if it is stopped, and MemoryLimitError.
[[nodiscard]] Identity identify(const World& world, const Count& limit = default_search_limit,
                                const RunOptions& options = {}, const Watch& watch = {});

/// Returns the usual name of an object, such as "beehive", or an empty text if it has none.
[[nodiscard]] std::string_view common_name(std::string_view apgcode);
/// Returns the speed as text, such as "c/4 diagonal" or "(2,1)c/6 oblique", where c is one cell a
/// generation. The text is empty if the pattern does not move.
[[nodiscard]] std::string speed_of(const Identity& identity);
/// Returns the lines of a report in English.
[[nodiscard]] std::vector<std::string> describe(const Identity& identity);

}  // namespace life
