// `life patterns` lists and searches the patterns that open by name.
#include <fmt/ranges.h>

#include <memory>

#include "base/text.h"
#include "cli/output/table.h"
#include "common/command.h"
#include "common/console.h"
#include "frontend/json.h"
#include "frontend/named_patterns.h"
#include "frontend/value_parsers.h"

namespace life::cli {
namespace {

struct PatternsFlags {
  Flag words{"WORD", "WORD", "Only those with every word in their name, kind or description", true};
  Flag kind{"--kind", "still-life|oscillator|spaceship|gun|puffer|rake|methuselah|other",
            "Only the built-in ones of this kind"};
  Flag period{"--period", "P", "Only the built-in ones with this period"};
  Flag all{"--all", "", "Also Golly's and the Life Lexicon's, as for a WORD"};
  Flag json{"--json", "", "A JSON object for each"};
};

/// Returns what to type for a pattern. With its source in front, it cannot be mistaken for another.
std::string name_to_type(const NamedPattern& pattern) {
  const bool is_plain =
      pattern.source == PatternSource::builtin || pattern.source == PatternSource::user;
  return is_plain ? pattern.name : fmt::format("{}:{}", name(pattern.source), pattern.name);
}

Record record_of(const NamedPattern& pattern) {
  const auto unless_empty = [](const std::string& text) {
    return text.empty() ? Record::Value() : text;
  };
  Record record;
  record.add("name", name_to_type(pattern)).add("source", name(pattern.source));
  record.add("kind", unless_empty(pattern.kind)).add("period", pattern.period);
  record.add("description", unless_empty(pattern.description))
      .add("file", unless_empty(pattern.file.string()));
  return record;
}

int list_patterns(const PatternsFlags& flags) {
  using enum PatternSource;
  const PatternQuery query{fmt::format("{}", fmt::join(flags.words.given, " ")),
                           flags.kind.value(parse_pattern_kind), flags.period.value(parse_amount)};
  std::vector<TableRow> rows;
  for (const PatternSource source : {builtin, user, lexicon, golly}) {
    if ((source == lexicon || source == golly) && !flags.words && !flags.all) continue;
    for (const NamedPattern& pattern : search_patterns(source, query)) {
      if (flags.json) print(json_line(record_of(pattern)));
      rows.push_back({printable(name_to_type(pattern)),
                      source == user ? printable(pattern.file.string()) : pattern.description});
    }
  }
  if (rows.empty()) note("no pattern matches");
  if (!flags.json) print(format_table(rows, "<<"));
  return status::done;
}

}  // namespace

Command patterns_command() {
  const auto flags = std::make_shared<PatternsFlags>();
  return {
      .name = "patterns",
      .summary = "List and search the patterns that open by name",
      .examples = {"life patterns", "life patterns glider gun",
                   "life patterns --kind oscillator --period 3", "life run pulsar -g 0 --print"},
      .groups = {{"Search",
                  {&flags->words, &flags->kind, &flags->period, &flags->all, &flags->json}}},
      .run = [flags] { return list_patterns(*flags); }};
}

}  // namespace life::cli
