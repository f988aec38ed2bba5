// Counting the objects that random soups leave, as apgsearch does, and on the same soups.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "life/identify.h"

namespace life {

/// Always of the soups from 0 up to `soups`.
struct Census {
  static constexpr std::size_t most_samples = 10;

  std::string root{};
  Rule rule{};
  std::string symmetry = "C1";
  std::uint64_t soups = 0;
  /// A soup that does not settle or grow steadily counts once: as "zz_REPLICATOR", "zz_EXPLOSIVE"
  /// or "PATHOLOGICAL".
  ObjectCounts objects{};
  /// The first soups that left each.
  std::map<std::string, std::vector<std::uint64_t>, std::less<>> samples{};

  /// Whether most soups do.
  [[nodiscard]] bool explodes() const;
  bool operator==(const Census&) const = default;
};

/// Throws InputError, listing them, for an unknown symmetry.
[[nodiscard]] Pattern census_soup(std::string_view root, std::uint64_t number,
                                  std::string_view symmetry = "C1");

/// Goes on until the census has so many soups, or is stopped, or has found in its first 16 that
/// the rule explodes. It is whole whenever the watch is called, and after an exception. Throws
/// InputError for a rule with B0 or more than two states, and for a root that a log cannot hold.
void extend(Census& census, std::uint64_t soups, const RunOptions& options = {},
            const Watch& watch = {});

/// apgsearch's log format. A bad log throws ParseError, which calls it `name`.
[[nodiscard]] std::string to_log(const Census& census);
[[nodiscard]] Census parse_log(std::string_view text, const std::string& name);

}  // namespace life
