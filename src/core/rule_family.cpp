#include "core/rule_family.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"

namespace life {

std::optional<std::string_view> rule_under_marks(std::string_view name) {
  for (const std::string_view suffix : {"history", "super"}) {
    if (name.size() > suffix.size() && lower_case(name).ends_with(suffix))
      return name.substr(0, name.size() - suffix.size());
  }
  return std::nullopt;
}

std::string why_unsupported(std::string_view name) {
  const std::string text = lower_case(name);
  const bool has_range = text.size() > 1 && text[0] == 'r' && is_digit(text[1]);
  const auto commas = std::ranges::count(text, ',');
  std::string_view family = "is no name that is built in, so it would need a .rule table";
  if ((has_range && commas > 0) || (commas == 4 && only_of(text, "0123456789,"))) {
    family = "is of the Larger than Life family";
  } else if (text == "jvn29" || text == "nobili32" || text == "hutton32") {
    family = "is of von Neumann's family of 29 states or more";
  } else if (text.starts_with("mcell-")) {
    family = "is of one of MCell's own families";
  } else if (text.ends_with("investigator")) {
    family = "is of the Investigator family";
  } else if (rule_under_marks(name)) {
    return fmt::format(
        "the rule {} is not supported as it is; of a History or Super rule, only the two-state "
        "rule is run",
        in_quotes(name));
  }
  return fmt::format("the rule {} {}, which is not supported; its files only convert",
                     in_quotes(name), family);
}

}  // namespace life
