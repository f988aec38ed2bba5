// Reads and writes apgsearch's log format. A log has lines of "@KEY value", then a table of counts,
// and then the numbers of some soups that left each object.
#include <fmt/format.h>

#include "analysis/census/soup_counter.h"
#include "analysis/ranking.h"
#include "base/digest.h"
#include "base/text.h"
#include "base/version.h"
#include "format/source.h"
#include "life/census.h"
#include "life/notation.h"
#include "rule/families.h"

namespace life {
namespace {

/// Returns the rule as apgsearch spells it, such as "b3s23" or "g4b2s345".
std::string rule_in_log(const Rule& rule) {
  if (const auto& sets = rule.birth_survival(); sets && rule.states() > 2)
    return fmt::format("g{}{}", rule.states(), rule_in_log(Rule(*sets)));
  std::string text = to_string(rule);
  if (!text.starts_with('B')) return text;
  std::erase(text, '/');
  return lower_case(text);
}

/// Returns the value of a field that lists lifespans, such as " 71:4520 3:4411".
std::string lifespans_in_log(const std::vector<Lifespan>& lifespans) {
  std::string text;
  for (const auto [soup, settles_at] : lifespans) text += fmt::format(" {}:{}", soup, settles_at);
  return text;
}

class LogReader {
 public:
  LogReader(std::string_view text, const std::string& name) : source_(text, name) {}

  Census read() && {
    std::string_view rest = source_.text();
    std::string_view section;
    while (!rest.empty()) {
      const std::string_view line = without_padding(take_line(rest));
      if (line.starts_with('@')) {
        section = line.substr(0, line.find_first_of(" \t"));
        fields_[section] = trimmed(line.substr(section.size()));
      } else if (!line.empty()) {
        read_row(section, line);
      }
    }
    read_fields();
    read_lifespans();
    return std::move(census_);
  }

 private:
  [[nodiscard]] std::uint64_t number(std::string_view text) const {
    const std::optional<std::int64_t> value = to_number<std::int64_t>(text);
    if (!value || *value < 0) source_.fail(text, in_quotes(text) + " is not a count");
    return static_cast<std::uint64_t>(*value);
  }

  void read_row(std::string_view section, std::string_view line) {
    const std::vector<std::string_view> words = words_of(line);
    const std::string code(words.front());
    if (section != "@CENSUS" && section != "@SAMPLE_SOUPIDS")
      source_.fail(line, "this is not a census log, whose lines begin with '@'");
    if (printable(code) != code || words.size() < 2 || (section == "@CENSUS" && words.size() > 2))
      source_.fail(line, "expected an object's code, and then its count or its soups");
    if (section == "@CENSUS") {
      census_.objects[code] += number(words[1]);
      return;
    }
    if (!census_.objects.contains(code))
      source_.fail(line, in_quotes(code) + " is not in the table");
    for (const std::string_view word : std::span(words).subspan(1))
      census_.samples[code].push_back(number(word));
  }

  [[nodiscard]] std::string_view field(std::string_view key) const {
    const auto found = fields_.find(key);
    if (found == fields_.end()) source_.fail(end(), "this log has no {} line", key);
    return found->second;
  }
  [[nodiscard]] std::string_view end() const {
    return source_.text().substr(source_.text().size());
  }

  [[nodiscard]] std::vector<Lifespan> lifespans(std::string_view key) const {
    std::vector<Lifespan> list;
    for (const std::string_view word : words_of(field(key))) {
      const std::vector<std::string_view> parts = split(word, ':');
      if (parts.size() != 2) source_.fail(word, "expected a soup's number, ':' and a generation");
      record(list, {number(parts[0]), static_cast<std::int64_t>(number(parts[1]))});
    }
    return list;
  }

  // The logs of apgsearch, and of Lifeform 0.1.0, have no lifespans.
  void read_lifespans() {
    census_.lifespans_from = census_.soups;
    if (!fields_.contains("@LIFESPANS_FROM")) return;
    census_.lifespans_from = number(field("@LIFESPANS_FROM"));
    census_.longest_lived = lifespans("@LONGEST_LIVED");
    census_.diehards = lifespans("@DIEHARDS");
  }

  void read_fields() {
    census_.root = field("@ROOT");
    census_.rule = source_.parsed(field("@RULE"), parse_rule_without_grid);
    census_.symmetry = source_.parsed(field("@SYMMETRY"), parse_symmetry);
    census_.soups = number(field("@NUM_SOUPS"));
    const std::string_view total = field("@NUM_OBJECTS");
    if (const std::uint64_t sum = total_of(census_.objects); number(total) != sum)
      source_.fail(total,
                   "this log is cut off or changed: its table has " + counted(sum, "object"));
    if (census_.samples.size() != census_.objects.size())
      source_.fail(end(), "this log is cut off: not every object has its soups");
  }

  Source source_;
  std::map<std::string_view, std::string_view> fields_;
  Census census_;
};

}  // namespace

std::string to_log(const Census& census) {
  std::string table;
  std::string samples;
  for (const auto& [code, count] : ranked(census.objects)) {
    table += fmt::format("{} {}\n", code, count);
    const auto soups = census.samples.find(code);
    if (soups == census.samples.end()) continue;
    samples += code;
    for (const std::uint64_t soup : soups->second) samples += fmt::format(" {}", soup);
    samples += '\n';
  }
  return fmt::format(
      "@VERSION lifeform-{}\n@MD5 {}\n@ROOT {}\n@RULE {}\n@SYMMETRY {}\n@NUM_SOUPS "
      "{}\n@NUM_OBJECTS {}\n"
      "@LIFESPANS_FROM {}\n@LONGEST_LIVED{}\n@DIEHARDS{}\n"
      "\n@CENSUS TABLE\n{}\n@SAMPLE_SOUPIDS\n{}",
      version, md5_hex(census.root), census.root, rule_in_log(census.rule), census.symmetry,
      census.soups, total_of(census.objects), census.lifespans_from,
      lifespans_in_log(census.longest_lived), lifespans_in_log(census.diehards), table, samples);
}

Census parse_log(std::string_view text, const std::string& name) {
  return LogReader(text, name).read();
}

}  // namespace life
