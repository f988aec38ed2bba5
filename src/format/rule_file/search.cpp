#include "format/rule_file/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <utility>

#include "base/similar_names.h"
#include "base/text.h"
#include "format/embedded.h"
#include "format/golly_folders.h"
#include "format/rule_file/rule_file.h"
#include "io/file_io.h"
#include "rule/families.h"
#include "rule/named_rules.h"
#include "system/environment.h"
#include "world/grid_text.h"

namespace life {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".rule";

NamedText read_rule_text(const fs::path& path) {
  try {
    return {path.string(), read_file(path, max_rule_file_bytes)};
  } catch (const MemoryLimitError&) {
    throw InputError(fmt::format("{}: a .rule file has at most {}", path.string(),
                                 byte_size(max_rule_file_bytes)));
  }
}

RulePlace folder_place(fs::path folder) {
  return [folder = std::move(folder)](const std::string& file_name) -> std::optional<NamedText> {
    std::error_code ignored;
    if (!is_regular_file(folder / file_name, ignored)) return std::nullopt;
    return read_rule_text(folder / file_name);
  };
}

std::vector<RulePlace> users_places(const RulePath& folders, const RulePlace& archive) {
  std::vector<RulePlace> places;
  if (archive) places.push_back(archive);
  std::ranges::transform(folders, std::back_inserter(places), folder_place);
  const std::string listed_folders = platform::environment("LIFE_RULE_PATH");
  for (const std::string_view folder : split(listed_folders, ':')) {
    if (!folder.empty()) places.push_back(folder_place(folder));
  }
  return places;
}

/// Returns the folders in which Golly keeps its user's rules, and then its own.
std::vector<RulePlace> gollys_places() {
  std::vector<RulePlace> places;
  if (const fs::path home = platform::environment("HOME"); !home.empty()) {
    places.push_back(folder_place(home / ".golly/Rules"));
    places.push_back(folder_place(home / ".local/share/golly/Rules"));
  }
  for (const fs::path folder : golly_folders) places.push_back(folder_place(folder / "Rules"));
  return places;
}

/// Reads a file that was found at a place. A rule "A-B" takes missing styles from "A-shared.rule".
std::optional<Rule> read_found(const NamedText& file, const std::string& name,
                               const RulePlace& place) {
  const std::size_t hyphen = name.rfind('-');
  const std::optional<NamedText> shared =
      hyphen == std::string::npos ? std::nullopt : place(name.substr(0, hyphen) + "-shared.rule");
  return read_rule_file(Source(file.text, file.name), name, shared ? shared->text : "");
}

std::optional<Rule> find_in(const std::vector<RulePlace>& places, std::string_view name) {
  if (!can_be_saved(name)) return std::nullopt;
  std::string stem(name);
  std::ranges::replace_if(stem, [](char c) { return c == '/' || c == '\\'; }, '_');
  for (const RulePlace& place : places) {
    std::optional<Rule> rule;
    if (const auto file = place(stem + ".rule")) rule = read_found(*file, std::string(name), place);
    for (const auto& [ending, heading] : {std::pair{".table", "@TABLE"}, {".tree", "@TREE"}}) {
      if (const auto file = rule ? std::nullopt : place(stem + ending))
        rule = read_bare_section(Source(file->text, file->name), std::string(name), heading);
    }
    if (rule) return rule;
  }
  return std::nullopt;
}

/// Returns the names of the rules whose files are compiled into the library, and their texts.
std::vector<std::pair<std::string, std::string_view>> builtin_tables() {
  std::vector<std::pair<std::string, std::string_view>> tables;
  for (const auto& [path, text] : embedded_files()) {
    if (path.ends_with(extension)) tables.emplace_back(fs::path(path).stem().string(), text);
  }
  return tables;
}

std::optional<Rule> find_builtin_table(std::string_view name) {
  for (const auto& [known, text] : builtin_tables()) {
    if (name_key(known) == name_key(name)) return read_rule_file(Source(text, known), known);
  }
  return std::nullopt;
}

/// Whether a file's rule always does what a built-in one with a few states does.
bool acts_as(const Rule& file_rule, const Rule& builtin) {
  const auto file = definition_as<TreeRule>(file_rule);
  if (file_rule.states() != builtin.states() || !builtin.has_table()) return false;
  const std::vector<Offset> square = centre_and(moore);
  const std::shared_ptr<const RuleDefinition> definition = definition_of(builtin);
  for (Surroundings cells(1, 0);;) {
    if (file->tree().next_state(cells) != definition->next_state(cells)) return false;
    const auto last_digit = std::ranges::find_if(square, [&](Offset offset) {
      cells.set(offset, static_cast<State>((cells[offset] + 1) % builtin.states()));
      return cells[offset] != 0;
    });
    if (last_digit == square.end()) return true;
  }
}

std::string why_not_found(std::string_view name) {
  std::vector<std::string> titles;
  for (const MenuRule& rule : menu_rules()) titles.push_back(rule.title);
  for (const NamedRule& rule : named_rules) {
    for (const std::string_view alias : rule.aliases) {
      if (!alias.empty()) titles.emplace_back(alias);
    }
  }
  const std::string file_name = std::string(name).append(extension);
  std::error_code ignored;
  const std::vector<std::string> similar = fs::is_regular_file(file_name, ignored)
                                               ? std::vector{"the file " + in_quotes(file_name)}
                                               : similar_names(name, titles);
  return fmt::format(
      "the rule {} is not built in, and no file {} was found beside the pattern, on the rule path "
      "or in an installed Golly{}",
      in_quotes(name), in_quotes(file_name),
      similar.empty() ? "" : fmt::format("; did you mean {}?", listed(similar, "or")));
}

/// Returns the rule of a text that is not a path. Throws ParseError for a mistake in its .rule
/// file.
Rule rule_named(std::string_view text, const RulePath& folders, const RulePlace& archive) {
  std::optional<Rule> builtin;
  try {
    builtin = parse_rule_without_grid(text);
  } catch (const InputError&) {
    // The name of a .rule file may look like faulty notation.
    if (std::optional<Rule> found = find_in(users_places(folders, archive), text))
      return *std::move(found);
    throw;
  }
  if (is_notation(text)) return *builtin;
  // Golly's own folder has files for some named rules, which are faster when they are built in.
  if (std::optional<Rule> found = find_in(users_places(folders, archive), text))
    return !has_colours(*found) && acts_as(*found, *builtin) ? *builtin : *found;
  if (builtin->runnable()) return *builtin;
  if (std::optional<Rule> found = find_builtin_table(text)) return *std::move(found);
  if (std::optional<Rule> found = find_in(gollys_places(), text)) return *std::move(found);
  return Rule::foreign(std::string(text), std::make_exception_ptr(InputError(why_not_found(text))));
}

/// Reads the file at a path. The rule is named after the file, as far as a header can hold that
/// name.
Rule rule_at(const fs::path& path) {
  std::string name = path.stem().string();
  std::ranges::replace_if(name, [](char c) { return !can_be_saved({&c, 1}) || c == '|'; }, '_');
  const NamedText file = read_rule_text(path);
  const std::string kind = upper_case(path.extension().string()).substr(1);
  std::optional<Rule> rule =
      kind == "RULE" ? read_found(file, name, folder_place(path.parent_path()))
                     : read_bare_section(Source(file.text, file.name), name, '@' + kind);
  if (!rule)
    throw InputError(path.string() + " has neither a @TABLE nor a @TREE, so it defines no rule");
  return *std::move(rule);
}

/// Reads the text of a .rule file. The name in its first line may have a grid suffix.
RuleAndGrid rule_written_in(std::string_view text) {
  const Source source(text, "the rule");
  std::string_view rest = source.text();
  const auto [name, grid] = split_off_grid(trimmed(take_line(rest).substr(rule_file_mark.size())));
  if (!can_be_saved(name)) source.fail(source.text(), "expected a rule's name after @RULE");
  std::optional<Rule> rule = read_rule_file(source, std::string(name));
  if (!rule) source.fail(source.text(), "this has neither a @TABLE nor a @TREE");
  return {*std::move(rule), grid};
}

/// Whether a rule's text is that of a whole .rule file.
bool is_rule_file(std::string_view text) {
  return text.starts_with(rule_file_mark) && text.find('\n') != std::string_view::npos;
}

}  // namespace

bool is_rule_path(std::string_view text) {
  const std::string lower = lower_case(text);
  return lower.ends_with(extension) || lower.ends_with(".table") || lower.ends_with(".tree");
}

Rule find_rule(std::string_view text, const RulePath& folders, const RulePlace& archive) {
  try {
    return rule_named(text, folders, archive);
  } catch (const ParseError&) {
    return Rule::foreign(std::string(text), std::current_exception());
  }
}

RuleAndGrid parse_rule(std::string_view text, const RulePath& folders) {
  if (is_rule_file(text)) return rule_written_in(text);
  // A folder's name may have a colon too.
  if (is_rule_path(trimmed(text))) return {rule_at(trimmed(text)), std::nullopt};
  const auto [rule, grid] = split_off_grid(text);
  return {is_rule_path(rule) ? rule_at(rule) : rule_named(rule, folders, {}), grid};
}

RuleAndGrid parse_rule_for_pattern(std::string_view text, const RulePath& folders) {
  if (is_rule_file(text) || is_rule_path(trimmed(text))) return parse_rule(text, folders);
  const auto [rule, grid] = split_off_grid(text);
  const bool is_name = !is_rule_path(rule) && !is_notation(rule) &&
                       (can_be_saved(rule) || find_named_rule(rule) != nullptr);
  return is_name ? RuleAndGrid{Rule::foreign(std::string(rule)), grid} : parse_rule(text, folders);
}

Rule parse_rule_alone(std::string_view text, const RulePath& folders) {
  const auto [rule, grid] = parse_rule(text, folders);
  if (grid) throw InputError(in_quotes(text) + " is not a rule alone; leave out the grid");
  return rule;
}

std::vector<MenuRule> menu_rules() {
  std::vector<MenuRule> rules;
  rules.reserve(named_rules.size());
  for (const NamedRule& named : named_rules)
    rules.push_back(
        {std::string(named.title), spelling_of(parse_rule_without_grid(named.spelling))});
  for (const auto& [name, text] : builtin_tables()) rules.push_back({name, name});
  for (const char* name : {"LifeHistory", "LifeSuper", "JvN29", "Nobili32", "Hutton32"})
    rules.push_back({name, name});
  return rules;
}

}  // namespace life
