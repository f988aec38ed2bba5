// Reading Golly's .rule files. A file has sections, each from a line that starts with '@' to the
// next:
//
//   @RULE name    anything, for people
//   @TABLE        transitions (table_reader.cpp), or
//   @TREE         a rule tree (tree_reader.cpp)
//   @COLORS       "state red green blue", or six numbers for a gradient
//   @NAMES        "state name"
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/source.h"
#include "rule/tree/file_rule.h"

namespace life {

/// The start of a .rule file's first line. The rule's name follows it.
inline constexpr std::string_view rule_file_mark = "@RULE ";

/// The most bytes that a .rule file may have.
inline constexpr std::size_t max_rule_file_bytes = std::size_t{32} << 20;

/// Reads a .rule file as the rule of this name, whatever name the file states. Returns none if it
/// has neither a table nor a tree. Throws ParseError for a mistake, or if the rule passes a limit.
///
/// `shared_styles` is the text of another .rule file, which gives any colours or names that this
/// lacks.
std::optional<Rule> read_rule_file(const Source& source, std::string name,
                                   std::string_view shared_styles = {});

/// Reads an old .table or .tree file, which is just the section that `heading` would start.
Rule read_bare_section(const Source& source, std::string name, std::string_view heading);

/// The lines of a section that say something, without comments and padding. They are views of a
/// Source.
using SectionLines = std::vector<std::string_view>;

/// Reads a table. `heading` is where an error about the whole section points.
TransitionTable read_table(const Source& source, std::string_view heading,
                           const SectionLines& lines);
/// Reads a tree, in the same way.
RuleTree read_tree(const Source& source, std::string_view heading, const SectionLines& lines);

/// Returns the value in a line such as "n_states: 4" or "num_nodes=7", if the line has this key.
std::optional<std::string_view> value_of(std::string_view key, std::string_view line);
/// Returns the number that a word is. Throws ParseError, which calls it `what`, unless it is in
/// range.
int number_in(const Source& source, std::string_view word, std::string_view what, int least,
              int most);

}  // namespace life
