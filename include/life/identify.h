// What a pattern is, or becomes.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/cycle.h"

namespace life {

enum class Fate : std::uint8_t {
  still_life,  ///< these three repeat from the start
  oscillator,
  spaceship,
  dies,
  settles,  ///< into objects that are periodic alone, and never meet again
  grows,    ///< It was seen to gain the same cells in each period. That is evidence, not proof.
  unknown,  ///< None of the others was shown.
};

/// "still_life".
[[nodiscard]] std::string_view name(Fate fate);

/// How many there are of each apgcode.
using ObjectCounts = std::map<std::string, std::uint64_t, std::less<>>;

/// The population that was seen at one generation.
struct PopulationAt {
  Count generation{};
  Count population{};
};

/// What does not apply is unset or empty.
struct Identity {
  Fate kind = Fate::unknown;
  /// The generation at which it dies or settles. If it grows or is unknown, the last that was seen.
  Count generation{};
  Count population{};  ///< The population at `generation`.
  std::optional<std::int64_t> period{};
  std::optional<Offset> shift{};   ///< in each period: of the whole, or of a puffer's engine
  std::optional<double> growth{};  ///< cells in each period, averaged over its phases
  std::string apgcode{};
  ObjectCounts objects{};
  /// Cells in none of those objects, such as any that need a grid's edge to stay as they are.
  Count unnamed_cells{};
  /// Whether it is unknown because its population passed the most that the search follows.
  bool is_exploding = false;
  /// If it is unknown, the population at the start and, where that was seen, about half way.
  std::vector<PopulationAt> earlier{};
};

/// Looks at up to `limit` generations. Throws Cancelled if it is stopped, and MemoryLimitError.
[[nodiscard]] Identity identify(const World& world, const Count& limit = default_search_limit,
                                const RunOptions& options = {}, const Watch& watch = {});

/// "beehive"; empty if it has no common name.
[[nodiscard]] std::string_view common_name(std::string_view apgcode);
/// "c/4 diagonal", "(2,1)c/6 oblique"; empty if it does not move.
[[nodiscard]] std::string speed_of(const Identity& identity);
/// Lines for people.
[[nodiscard]] std::vector<std::string> describe(const Identity& identity);

}  // namespace life
