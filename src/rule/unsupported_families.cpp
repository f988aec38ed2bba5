#include "rule/unsupported_families.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace life::unsupported {
namespace {

constexpr std::string_view digits = "0123456789";

bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

/// Whether the text is birth and survival sets, which may use `letters` too, and then `suffix`.
bool has_sets_before(std::string_view suffix, std::string_view letters, std::string_view text) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return has_any_of(text, digits) && only_of(text, fmt::format("{}bscg/_{}", digits, letters));
}

}  // namespace

bool is_alternating(const RuleText& text) { return has_any_of(text.folded, "|"); }

bool is_larger_than_life(const RuleText& text) {
  const std::string& name = text.folded;
  const auto commas = std::ranges::count(name, ',');
  if (name.size() > 1 && name[0] == 'r' && is_digit(name[1]))
    return commas > 0 || (has_any_of(name, "b") && only_of(name, "0123456789abcdefrstz"));
  return commas == 4 && only_of(name, "0123456789,");
}

// A letter after the "l" picks some of the 12 neighbours.
bool is_triangular(const RuleText& text) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"l", "le", "lv", "lr", "lb", "li", "lo"},
      [&](std::string_view suffix) { return has_sets_before(suffix, "xyz", text.folded); });
}

bool is_isotropic_hexagonal(const RuleText& text) {
  return has_any_of(text.folded, "omp") && has_sets_before("h", "omp-", text.folded);
}

bool is_hexagonal_tripod(const RuleText& text) { return has_sets_before("ht", "", text.folded); }

// An odd number brings cells alive under an empty row.
bool is_odd_wolfram(const RuleText& text) {
  if (!text.folded.starts_with('w')) return false;
  const unsigned number = to_number<unsigned>(text.folded.substr(1)).value_or(0);
  return number % 2 != 0 && number <= 255;
}

bool is_partitioned(const RuleText& text) { return text.folded.starts_with("2pca4,"); }

bool is_margolus(const RuleText& text) {
  return text.folded.starts_with('m') && has_any_of(text.folded, ",") &&
         only_of(text.folded, "0123456789msd,;");
}

bool is_von_neumann(const RuleText& text) {
  return text.folded == "jvn29" || text.folded == "nobili32" || text.folded == "hutton32";
}

bool is_mcell(const RuleText& text) { return text.folded.starts_with("mcell-"); }

bool is_investigator(const RuleText& text) { return text.folded.ends_with("investigator"); }

}  // namespace life::unsupported
