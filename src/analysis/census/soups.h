// apgsearch's soups: the 256 bits of a SHA-256 digest, laid out with some symmetry.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/objects/cells.h"

namespace life {

struct SoupName {
  std::string root;
  std::uint64_t number = 0;
  std::string symmetry = "C1";
};

/// As apgsearch spells it: "d2_+1" gives "D2_+1". Throws InputError for an unknown one.
std::string parse_symmetry(std::string_view name);

/// "soup:ROOT:N", and then ":SYMMETRY" unless that is C1.
std::string to_string(const SoupName& soup);
/// None unless the text begins with "soup:". Throws InputError if the rest is wrong.
std::optional<SoupName> parse_soup_name(std::string_view text);

objects::Cells soup_cells(const SoupName& soup);

}  // namespace life
