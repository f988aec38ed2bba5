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
#include "rule/unsupported_families.h"

namespace life {
namespace {

/// All the families. Text belongs to the first one that recognises it. The 3x3 family comes last,
/// because it takes any text with a '/' for one of its own.
constexpr auto families = std::to_array<RuleFamily>({
    {"the family of alternating rules", unsupported::is_alternating},
    {"the Larger than Life family", unsupported::is_larger_than_life},
    {"the triangular family", unsupported::is_triangular},
    {"the isotropic hexagonal family", unsupported::is_isotropic_hexagonal},
    {"the hexagonal tripod family", unsupported::is_hexagonal_tripod},
    {"the family of odd Wolfram rules", unsupported::is_odd_wolfram},
    {"the partitioned (PCA) family", unsupported::is_partitioned},
    {"the Margolus family", unsupported::is_margolus},
    {"von Neumann's family of 29 states or more", unsupported::is_von_neumann},
    {"one of MCell's own families", unsupported::is_mcell},
    {"the Investigator family", unsupported::is_investigator},
    {"the History or Super family", has_marks},
    {"the family of 3x3 tables", is_moore_notation, parse_moore_notation},
});

RuleText rule_text(std::string_view typed) {
  RuleText text{typed, lower_case(typed)};
  std::erase_if(text.folded, is_space);
  return text;
}

const RuleFamily* family_of(const RuleText& text) {
  const auto* const found = std::ranges::find_if(
      families, [&](const RuleFamily& family) { return family.recognises(text); });
  return found == families.end() ? nullptr : found;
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
    titles.emplace_back(rule.title);
    for (const std::string_view alias : rule.aliases) {
      if (!alias.empty()) titles.emplace_back(alias);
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
