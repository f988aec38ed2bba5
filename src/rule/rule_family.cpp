#include "rule/rule_family.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/similar_names.h"
#include "base/text.h"
#include "rule/named_rules.h"

namespace life {
namespace {

constexpr std::string_view digits = "0123456789";

// Each of these tests takes a rule's text in lower case.

bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// "r2,c0,m1,s5..9,b6..7,nm", "2,6,7,5,9" or "r2b6t7s5t9".
bool is_larger_than_life(std::string_view text) {
  const auto commas = std::ranges::count(text, ',');
  if (text.size() > 1 && text[0] == 'r' && is_digit(text[1]))
    return commas > 0 || (has_any_of(text, "b") && only_of(text, "0123456789abcdefrstz"));
  return commas == 4 && only_of(text, "0123456789,");
}

// Birth and survival sets, which may use `letters` too, and then `suffix`.
bool has_sets_before(std::string_view suffix, std::string_view letters, std::string_view text) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return has_any_of(text, digits) && only_of(text, fmt::format("{}bscg/_{}", digits, letters));
}

// "b4/s456l". A letter after the "l" picks some of the 12 neighbours.
bool is_triangular(std::string_view text) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"l", "le", "lv", "lr", "lb", "li", "lo"},
      [&](std::string_view suffix) { return has_sets_before(suffix, "xyz", text); });
}

// "w31". An odd number brings cells alive under an empty row.
bool is_odd_wolfram(std::string_view text) {
  const unsigned number =
      text.starts_with('w') ? to_number<unsigned>(text.substr(1)).value_or(0) : 0;
  return number % 2 != 0 && number <= 255;
}

std::string suggestion_for(std::string_view name) {
  std::vector<std::string> titles;
  for (const NamedRule& rule : named_rules) {
    titles.emplace_back(rule.title);
    for (const std::string_view alias : rule.aliases) {
      if (!alias.empty()) titles.emplace_back(alias);
    }
  }
  const std::vector<std::string> similar = similar_names(name, titles);
  return similar.empty() ? "" : fmt::format("; did you mean {}?", listed(similar, "or"));
}

}  // namespace

std::optional<std::string_view> rule_under_marks(std::string_view name) {
  for (const std::string_view suffix : {"history", "super"}) {
    if (name.size() > suffix.size() && lower_case(name).ends_with(suffix))
      return name.substr(0, name.size() - suffix.size());
  }
  return std::nullopt;
}

std::optional<std::string_view> unsupported_family(std::string_view name) {
  const std::string text = lower_case(name);
  if (has_any_of(text, "|")) return "the family of alternating rules";
  if (is_larger_than_life(text)) return "the Larger than Life family";
  if (is_triangular(text)) return "the triangular family";
  if (has_any_of(text, "omp") && has_sets_before("h", "omp-", text))
    return "the isotropic hexagonal family";
  if (has_sets_before("ht", "", text)) return "the hexagonal tripod family";
  if (is_odd_wolfram(text)) return "the family of odd Wolfram rules";
  if (text.starts_with("2pca4,")) return "the partitioned (PCA) family";
  if (text.starts_with('m') && has_any_of(text, ",") && only_of(text, "0123456789msd,;"))
    return "the Margolus family";
  if (text == "jvn29" || text == "nobili32" || text == "hutton32")
    return "von Neumann's family of 29 states or more";
  if (text.starts_with("mcell-")) return "one of MCell's own families";
  if (text.ends_with("investigator")) return "the Investigator family";
  return std::nullopt;
}

std::string why_unsupported(std::string_view name) {
  if (const std::optional<std::string_view> family = unsupported_family(name)) {
    return fmt::format("the rule {} is of {}, which is not supported; its files only convert",
                       in_quotes(name), *family);
  }
  if (rule_under_marks(name)) {
    return fmt::format(
        "the rule {} is not supported as it is; of a History or Super rule, only the two-state "
        "rule is run",
        in_quotes(name));
  }
  // A file can give a built-in name to a table of its own, which needs no suggestion.
  const bool is_redefined = find_named_rule(name) != nullptr;
  return fmt::format(
      "the rule {} {} a .rule table, which is not supported; its files only convert{}",
      in_quotes(name),
      is_redefined ? "is defined in its file by" : "is not a built-in rule name, so it would need",
      is_redefined ? "" : suggestion_for(name));
}

}  // namespace life
