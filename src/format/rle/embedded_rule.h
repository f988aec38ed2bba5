// An RLE file can carry the .rule file that defines its rule. It follows the '!', and starts with
// a line "@RULE name". Its lines are kept as the last of the world's comments, so that it survives
// any format that has comments, and RLE writes them back after the '!'.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "base/text.h"
#include "life/world.h"

namespace life {

/// The start of the first line of an embedded .rule file.
inline constexpr std::string_view embedded_rule_mark = "@RULE ";

/// Returns the comments that are the lines of an embedded .rule file. Most worlds have none.
inline std::span<const std::string> embedded_rule(const World& world) {
  const auto is_first = [](std::string_view line) { return line.starts_with(embedded_rule_mark); };
  return {std::ranges::find_if(world.comments, is_first), world.comments.end()};
}

/// Whether the embedded .rule file gives a table or a tree for the rule of this name.
inline bool embeds_definition_of(const World& world, std::string_view name) {
  bool is_named = false;
  for (const std::string_view line : embedded_rule(world)) {
    if (line.starts_with(embedded_rule_mark))
      is_named = trimmed(line.substr(embedded_rule_mark.size())) == name;
    if (is_named && (line.starts_with("@TABLE") || line.starts_with("@TREE"))) return true;
  }
  return false;
}

}  // namespace life
