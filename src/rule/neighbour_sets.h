// One half of a rule string, such as the "2-a3" of B2-a3/S12: the arrangements of live neighbours
// that qualify. A digit stands for every arrangement of that many neighbours, and the letters of
// Hensel notation pick some of those.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/rule.h"

namespace life {

/// The cells of a 3x3 square that count, as bits of an index into a rule's table.
struct Neighbourhood {
  unsigned cells;
  std::string_view suffix;
};

inline constexpr Neighbourhood moore{0b111'101'111, ""};
inline constexpr Neighbourhood hexagonal{0b110'101'011, "H"};
inline constexpr Neighbourhood von_neumann{0b010'101'010, "V"};

/// Returns the squares that qualify, whatever their centre. The text must be in lower case. Throws
/// InputError if it is malformed.
Rule::Table parse_set(std::string_view text, const Neighbourhood& neighbourhood);

/// Returns the canonical text for those squares of a table that have this centre, or none if digits
/// and letters cannot express them in this neighbourhood.
std::optional<std::string> set_text(const Rule::Table& table, bool centre,
                                    const Neighbourhood& neighbourhood);

}  // namespace life
