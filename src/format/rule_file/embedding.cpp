#include "format/rule_file/embedding.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <exception>

#include "base/text.h"
#include "format/rule_file/rule_file.h"
#include "rule/families.h"

namespace life {
namespace {

bool starts_rule(std::string_view line) { return trimmed(line).starts_with(rule_file_mark); }

bool starts_rule_named(std::string_view line, std::string_view name) {
  return starts_rule(line) && trimmed(trimmed(line).substr(rule_file_mark.size())) == name;
}

/// Returns the comments that are the lines of the rule with this name.
auto lines_of(std::vector<std::string>& comments, std::string_view name) {
  const auto first = std::ranges::find_if(
      comments, [&](const auto& line) { return starts_rule_named(line, name); });
  return std::ranges::subrange(first, first == comments.end()
                                          ? first
                                          : std::find_if(first + 1, comments.end(), starts_rule));
}

/// Returns the lines as a text in which each has the line and column that it has in the source.
std::string as_in_source(std::span<const std::string> lines, const Source& source) {
  const std::size_t offset = source.text().find(lines.front());
  const Location start =
      offset == std::string_view::npos ? Location{} : source.locate(source.text().substr(offset));
  const std::string line_break = '\n' + std::string(start.column - 1, ' ');
  return fmt::format("{}{}{}", std::string(start.line - 1, '\n'), line_break.substr(1),
                     fmt::join(lines, line_break));
}

}  // namespace

std::span<const std::string> embedded_rules(std::span<const std::string> comments) {
  return {std::ranges::find_if(comments, starts_rule), comments.end()};
}

std::optional<Rule> take_embedded_rule(World& world, std::string_view name, const Source& source) {
  const auto lines = lines_of(world.comments, name);
  if (lines.empty()) return std::nullopt;
  const auto read = [&](const std::string& text) {
    return read_rule_file(Source(text, source.name()), std::string(name));
  };
  try {
    std::optional<Rule> rule = read(fmt::format("{}", fmt::join(lines, "\n")));
    if (rule) world.comments.erase(lines.begin(), lines.end());
    return rule;
  } catch (const ParseError&) {
    try {
      return read(
          as_in_source(lines, source));  // This fails in the same way, but at the true place.
    } catch (const ParseError&) {
      return Rule::foreign(std::string(name), std::current_exception());
    }
  }
}

void embed_rule(World& world) {
  const auto rule = definition_as<FileRule>(world.rule);
  if (!rule) return;
  std::vector<std::string>& comments = world.comments;
  const auto namesake = lines_of(comments, rule->spelling());
  comments.erase(namesake.begin(), namesake.end());
  // Golly reads only the first embedded rule.
  const std::vector<std::string>& lines = rule->file().lines;
  comments.insert(std::ranges::find_if(comments, starts_rule), lines.begin(), lines.end());
}

// A foreign rule's text starts with a space, so that it stays foreign.
std::string portable_text(const Rule& rule) {
  if (const auto file = definition_as<FileRule>(rule))
    return fmt::format("{}", fmt::join(file->file().lines, "\n"));
  return rule.runnable() ? spelling_of(rule) : fmt::format(" {}", spelling_of(rule));
}

Rule rule_from_portable_text(std::string_view text) {
  if (text.starts_with(' ')) return Rule::foreign(std::string(text.substr(1)));
  if (!starts_rule(text)) return parse_rule_without_grid(text);
  const std::string name(text.substr(0, text.find('\n')).substr(rule_file_mark.size()));
  return read_rule_file(Source(text, name), name).value_or(Rule::foreign(name));
}

}  // namespace life
