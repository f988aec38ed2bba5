// One half of a rule string, such as the "2-a3" of B2-a3/S12: the arrangements of live neighbours
// that qualify. A digit stands for every arrangement of that many neighbours, and the letters of
// Hensel notation pick some of those. Hexagonal rules have letters of their own, as in B2o/S2m34H.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "life/geometry.h"
#include "life/rule.h"

namespace life {

/// The cells of a 3x3 square that count, as bits of an index into a rule's table.
struct Neighbourhood {
  unsigned cells;
  std::string_view suffix;
  bool operator==(const Neighbourhood&) const = default;
};

inline constexpr Neighbourhood moore{0b111'101'111, ""};
inline constexpr Neighbourhood hexagonal{0b110'101'011, "H"};
inline constexpr Neighbourhood von_neumann{0b010'101'010, "V"};
/// Every second cell of the hexagonal neighbourhood: north, west and south-east.
inline constexpr Neighbourhood tripod{0b010'100'001, "HT"};

/// Returns the bit of an index into a rule's table that stands for the cell at this offset.
constexpr unsigned square_bit(Offset offset) { return 1U << (4 - (3 * offset.dy) - offset.dx); }
/// Returns the offset of the centre, and then those of these neighbours, in reading order.
std::vector<Offset> centre_and(const Neighbourhood& neighbourhood);

/// Returns the squares that qualify, whatever their centre. The text must be in lower case. Throws
/// InputError if it is malformed.
Rule::Table parse_set(std::string_view text, const Neighbourhood& neighbourhood);

/// Returns the canonical text for those squares of a table that have this centre, or none if digits
/// and letters cannot express them in this neighbourhood.
std::optional<std::string> set_text(const Rule::Table& table, bool centre,
                                    const Neighbourhood& neighbourhood);

}  // namespace life
