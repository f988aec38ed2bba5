#include "rule/families.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/similar_names.h"
#include "base/text.h"
#include "life/error.h"
#include "rule/marks.h"
#include "rule/moore_notation.h"
#include "rule/named_rules.h"

namespace life {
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

// The families that cannot be run are told by their notations, so that an error can name them.

/// An example is "B3/S23|B36/S23".
bool is_alternating(const RuleText& text) { return has_any_of(text.folded, "|"); }

/// Examples are "R2,C0,M1,S5..9,B6..7,NM" and "2,6,7,5,9".
bool is_larger_than_life(const RuleText& text) {
  const std::string& name = text.folded;
  const auto commas = std::ranges::count(name, ',');
  if (name.size() > 1 && name[0] == 'r' && is_digit(name[1]))
    return commas > 0 || (has_any_of(name, "b") && only_of(name, "0123456789abcdefrstz"));
  return commas == 4 && only_of(name, "0123456789,");
}

/// An example is "B4/S456L". A letter after the "L" picks some of the 12 neighbours.
bool is_triangular(const RuleText& text) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"l", "le", "lv", "lr", "lb", "li", "lo"},
      [&](std::string_view suffix) { return has_sets_before(suffix, "xyz", text.folded); });
}

/// An example is "B2o/S2m34H".
bool is_isotropic_hexagonal(const RuleText& text) {
  return has_any_of(text.folded, "omp") && has_sets_before("h", "omp-", text.folded);
}

/// An example is "B1/S12HT".
bool is_hexagonal_tripod(const RuleText& text) { return has_sets_before("ht", "", text.folded); }

/// An example is "W31". An odd number brings cells alive under an empty row.
bool is_odd_wolfram(const RuleText& text) {
  if (!text.folded.starts_with('w')) return false;
  const unsigned number = to_number<unsigned>(text.folded.substr(1)).value_or(0);
  return number % 2 != 0 && number <= 255;
}

bool is_partitioned(const RuleText& text) { return text.folded.starts_with("2pca4,"); }

/// Such a rule is "M" and a list of numbers.
bool is_margolus(const RuleText& text) {
  return text.folded.starts_with('m') && has_any_of(text.folded, ",") &&
         only_of(text.folded, "0123456789msd,;");
}

bool is_von_neumann(const RuleText& text) {
  return text.folded == "jvn29" || text.folded == "nobili32" || text.folded == "hutton32";
}

/// The MCell reader makes these, such as "MCell-Cyclic".
bool is_mcell(const RuleText& text) { return text.folded.starts_with("mcell-"); }

/// An example is "B3/S23Investigator".
bool is_investigator(const RuleText& text) { return text.folded.ends_with("investigator"); }

/// All the families. Text belongs to the first one that recognises it. The 3x3 family comes last,
/// because it takes any text with a '/' for one of its own.
constexpr auto families = std::to_array<RuleFamily>({
    {"the family of alternating rules", is_alternating},
    {"the Larger than Life family", is_larger_than_life},
    {"the triangular family", is_triangular},
    {"the isotropic hexagonal family", is_isotropic_hexagonal},
    {"the hexagonal tripod family", is_hexagonal_tripod},
    {"the family of odd Wolfram rules", is_odd_wolfram},
    {"the partitioned (PCA) family", is_partitioned},
    {"the Margolus family", is_margolus},
    {"von Neumann's family of 29 states or more", is_von_neumann},
    {"one of MCell's own families", is_mcell},
    {"the Investigator family", is_investigator},
    {"the History or Super family", has_marks},
    {"the family of 3x3 tables", is_moore_notation, parse_moore_notation},
});

RuleText rule_text(std::string_view typed) {
  RuleText text{typed, lower_case(typed)};
  std::erase_if(text.folded, is_space);
  return text;
}

const RuleFamily* family_of(const RuleText& text) {
  const auto found = std::ranges::find_if(
      families, [&](const RuleFamily& family) { return family.recognises(text); });
  return found == families.end() ? nullptr : &*found;
}

/// Whether a file's header can hold this text, so that it reads back whole.
bool can_be_saved(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char c) { return c > ' ' && c <= '~' && c != '$' && c != '!'; }) &&
         !text.ends_with(',');
}

Rule parse_in_its_family(std::string_view typed) {
  constexpr std::size_t longest_rule = 1000;
  if (typed.size() > longest_rule)
    throw InputError(fmt::format("it is over {} characters long", longest_rule));
  if (const NamedRule* named = find_named_rule(typed)) typed = named->spelling;
  const RuleText text = rule_text(typed);
  const RuleFamily* const family = family_of(text);
  if (family && family->parse) return family->parse(text);
  if (!can_be_saved(typed)) throw InputError("expected something like B3/S23");
  return Rule::foreign(std::string(typed));
}

/// Returns "; did you mean ...?" if a named rule has a similar name, and otherwise nothing.
std::string suggestion_for(std::string_view name) {
  std::vector<std::string> titles;
  for (const NamedRule& rule : named_rules) {
    for (const std::string_view known : {rule.title, rule.aliases[0], rule.aliases[1]}) {
      if (!known.empty()) titles.emplace_back(known);
    }
  }
  const std::vector<std::string> similar = similar_names(name, titles);
  return similar.empty() ? "" : fmt::format("; did you mean {}?", listed(similar, "or"));
}

}  // namespace

Rule parse_rule_without_grid(std::string_view text) {
  if (text.empty()) throw InputError("the rule is empty; expected something like B3/S23");
  try {
    return parse_in_its_family(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is not a rule: {}", in_quotes(text), error.what()));
  }
}

std::string spelling_of(const Rule& rule) {
  if (const std::optional<std::string>& text = rule.foreign_text()) return *text;
  return definition_of(rule)->spelling();
}

std::string why_unsupported(std::string_view name) {
  const RuleFamily* const family = family_of(rule_text(name));
  if (family && family->recognises == has_marks) {
    return fmt::format(
        "the rule {} is not supported as it is; of a History or Super rule, only the two-state "
        "rule is run",
        in_quotes(name));
  }
  if (family && !family->parse) {
    return fmt::format("the rule {} is of {}, which is not supported; its files only convert",
                       in_quotes(name), family->description);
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
