// Rules that travel with their patterns.
//
// A pattern's file may hold the .rule file of its rule: in RLE after the '!', and in other formats
// as the last of its comments. Readers keep those lines as comments. Loading then takes the rule's
// own lines out of them, and saving puts them back, so a saved pattern runs the same anywhere.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "format/source.h"
#include "life/world.h"

namespace life {

/// Returns the comments from the first "@RULE" line on. Most worlds have none.
std::span<const std::string> embedded_rules(std::span<const std::string> comments);

/// Returns the rule of this name, if the world's comments define it, and takes its lines out of
/// them. If they have a mistake they stay, and the rule is foreign: running it gives the place in
/// `source`.
std::optional<Rule> take_embedded_rule(World& world, std::string_view name, const Source& source);

/// Adds the lines of the world's rule to its comments, if it came from a .rule file.
void embed_rule(World& world);

/// Returns a text from which `rule_from_portable_text` makes the same rule on any machine.
std::string portable_text(const Rule& rule);
/// Reads what `portable_text` wrote.
Rule rule_from_portable_text(std::string_view text);

}  // namespace life
