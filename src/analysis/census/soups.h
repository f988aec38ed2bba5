// Makes the same soups as apgsearch. A soup is the 256 bits of a SHA-256 digest, laid out as cells
// with some symmetry.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/objects/cells.h"

namespace life {

/// Identifies one soup. The members mean the same as in a Census.
struct SoupName {
  std::string root;
  std::uint64_t number = 0;
  std::string symmetry = "C1";
};

/// Returns a symmetry's name as apgsearch spells it, so "d2_+1" gives "D2_+1". Throws InputError
/// for an unknown symmetry.
std::string parse_symmetry(std::string_view name);

/// Returns "soup:ROOT:N", followed by ":SYMMETRY" unless the symmetry is C1.
std::string to_string(const SoupName& soup);
/// Reads the text that `to_string` writes. Returns none unless it begins with "soup:", and throws
/// InputError if the rest is wrong.
std::optional<SoupName> parse_soup_name(std::string_view text);

/// Returns the live cells of a soup.
objects::Cells soup_cells(const SoupName& soup);

}  // namespace life
