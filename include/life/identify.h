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

/// One object of a fleet or a stamp collection.
struct ObjectPlace {
  std::string apgcode;
  Box box;  ///< The bounding box of its cells.
  std::int64_t period = 1;
  Offset shift;  ///< How far it moves in each period.
};

/// The least and the greatest of the rules in which a pattern goes through the same phases.
struct RuleRange {
  Rule least;
  Rule greatest;
};

/// The facts about a still life, an oscillator or a spaceship, as LifeWiki defines them.
struct Statistics {
  double heat = 0;  ///< The mean number of cells that change in a generation.
  /// The share of the cells that are ever alive that are not always so. A spaceship has none.
  std::optional<double> volatility{};
  /// The share of those cells that have the full period, which is 1 for a still life.
  std::optional<double> strict_volatility{};
  /// The generations until it reappears, perhaps rotated or reflected. It is set only on the plane.
  std::optional<std::int64_t> mod{};
  std::string symmetry{};  ///< Its symmetry on the plane, by apgsearch's name, such as "D4_+1".
  std::int64_t min_population = 0;
  std::int64_t max_population = 0;
  /// The range among birth/survival rules. It is set only on the plane, under a 3x3 rule without
  /// B0.
  std::optional<RuleRange> rules{};
  std::optional<RuleRange> isotropic_rules{};  ///< The same among isotropic rules.
};

/// What `identify` found out about a pattern. A member that does not apply is unset or empty.
struct Identity {
  Fate kind = Fate::unknown;  ///< What the pattern is or becomes.
  /// The generation at which the pattern dies or settles. If it grows or is unknown, this is the
  /// last generation that was examined.
  Count generation{};
  Count population{};  ///< The population at `generation`.
  /// The number of generations after which the pattern, or its engine, repeats. It is unset if
  /// that does not fit; see `full_period`.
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
  /// The period of the whole, if `period` is not that. The objects' periods may have a common
  /// multiple of any size, and an engine's output may repeat only after several of its periods.
  std::optional<Count> full_period{};
  /// The objects that a gun, a rake or a puffer gives off in each period, if they were told apart.
  ObjectCounts emits{};
  bool is_rake = false;  ///< Whether the engine moves, and gives off only spaceships.
  /// The objects in reading order, at `generation`, if there are several on the plane, and that
  /// is within 1,000 generations of the start.
  std::vector<ObjectPlace> places{};
  /// These are set if the pattern repeats from its start, unless its cells times its period pass
  /// 2^23.
  std::optional<Statistics> statistics{};
};

/// Runs the world for up to `limit` generations, and returns what it is or becomes. Objects are
/// found only under a 3x3 rule without B0, and growth only if that has two states. Under other
/// rules, only a repeat of the whole pattern is found. Throws Cancelled if it is stopped, and
/// MemoryLimitError.
[[nodiscard]] Identity identify(const World& world, const Count& limit = default_search_limit,
                                const RunOptions& options = {}, const Watch& watch = {});

/// Returns the apgcode of a pattern that repeats from its start or grows steadily, or else an empty
/// text. It takes microseconds for a small object, and gives up after 32,768 generations.
[[nodiscard]] std::string apgcode_of(const World& world, const Watch& watch = {});

/// Divides the cells into objects, each in its place, in reading order. An object is a part that
/// repeats when run alone, whether or not it will collide. The other cells are given in groups that
/// cannot affect each other in the next generation. Throws InputError unless the world is on the
/// plane, under a 3x3 rule without B0. Throws Cancelled and MemoryLimitError as `identify` does.
[[nodiscard]] std::vector<Pattern> components(const World& world, const Watch& watch = {});

/// Returns the usual name of an object, such as "beehive", or an empty text if it has none.
[[nodiscard]] std::string_view common_name(std::string_view apgcode);
/// Returns the speed as text, such as "c/4 diagonal" or "(2,1)c/6 oblique", where c is one cell a
/// generation. The text is empty if the pattern does not move.
[[nodiscard]] std::string speed_of(const Identity& identity);
/// Returns the lines of a report in English. It lists at most `most_places` of the objects' places.
[[nodiscard]] std::vector<std::string> describe(const Identity& identity,
                                                std::size_t most_places = 12);

}  // namespace life
