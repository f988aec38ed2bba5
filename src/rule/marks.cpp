#include "rule/marks.h"

#include "base/text.h"
#include "life/error.h"
#include "rule/families.h"

namespace life {
namespace {

/// Returns "Life" for "LifeHistory", or none if the name has no such suffix.
std::optional<std::string_view> base_name(std::string_view name) {
  for (const std::string_view suffix : {"history", "super"}) {
    if (name.size() > suffix.size() && lower_case(name).ends_with(suffix))
      return name.substr(0, name.size() - suffix.size());
  }
  return std::nullopt;
}

}  // namespace

bool has_marks(const RuleText& text) { return base_name(text.typed).has_value(); }

std::optional<Rule> without_marks(const Rule& rule) {
  const std::string text = rule.foreign_text().value_or("");
  const std::optional<std::string_view> name = base_name(text);
  if (!name) return std::nullopt;
  try {
    const Rule plain = parse_rule_without_grid(*name);
    return plain.states() == 2 ? std::optional(plain) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;  // The name of a .rule table may end in the same way.
  }
}

}  // namespace life
