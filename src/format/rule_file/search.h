// Finding the rule that a name stands for. This file also implements `parse_rule`.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/archive.h"
#include "life/notation.h"

namespace life {

/// A place that may hold .rule files. It returns the file of a name such as "WireWorld.rule", if
/// any.
using RulePlace = std::function<std::optional<NamedText>(const std::string& file_name)>;

/// Whether a text ends as the name of a .rule file does, or of an old .table or .tree file.
bool is_rule_path(std::string_view text);

/// Returns the rule that a file's header means by this text, which has no grid suffix.
///
/// A rule in some family's notation is that rule. A name is looked for as a .rule file in the
/// archive, if there is one, and then as `parse_rule` says. If it is not found, or its file has a
/// mistake, the rule is foreign, and an attempt to run it says why. Throws InputError for malformed
/// notation.
Rule find_rule(std::string_view text, const RulePath& folders, const RulePlace& archive = {});

/// Reads a rule as `parse_rule` does, except that a name comes back as a foreign rule. That leaves
/// it for `parse_world` to look for, starting within the pattern's own file.
RuleAndGrid parse_rule_for_pattern(std::string_view text, const RulePath& folders);

/// Reads a rule that must have no grid suffix, as `parse_rule` does, or throws InputError.
Rule parse_rule_alone(std::string_view text, const RulePath& folders = {});

/// A rule that a menu offers.
struct MenuRule {
  std::string title;
  std::string spelling;  ///< The rule's canonical text.
};
/// Returns the well-known rules of every family, none of which needs a file.
std::vector<MenuRule> menu_rules();

}  // namespace life
