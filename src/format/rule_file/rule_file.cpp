#include "format/rule_file/rule_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.h"

namespace life {
namespace {

// These limits let a file's lines be saved as comments, in every format that has those.
constexpr std::size_t max_lines = 500'000;
constexpr std::size_t longest_line = 8'000;

struct Section {
  /// Returns the word that starts the heading, such as "@TABLE".
  [[nodiscard]] std::string_view kind() const { return words_of(lines.front()).front(); }

  std::vector<std::string_view> lines;  ///< The heading, and the lines under it just as they are.
};

/// Returns the sections of the first rule in a text. Any lines before the first heading are left
/// out, unless there is already a section for them.
std::vector<Section> sections_in(std::string_view text, std::vector<Section> sections = {}) {
  for (std::size_t count = 0; !text.empty(); ++count) {
    if (count == max_lines)
      throw InputError(fmt::format("a .rule file has at most {} lines", with_commas(max_lines)));
    std::string_view line = take_line(text);
    if (const std::string_view heading = without_padding(line); heading.starts_with('@')) {
      if (heading.starts_with(rule_file_mark) && !sections.empty()) break;
      sections.emplace_back();
      line = heading;
    }
    if (!sections.empty()) sections.back().lines.push_back(line);
  }
  return sections;
}

const Section* find_section(std::span<const Section> sections,
                            std::initializer_list<std::string_view> kinds) {
  const auto found = std::ranges::find_if(sections, [&](const Section& section) {
    return std::ranges::count(kinds, section.kind()) > 0;
  });
  return found == sections.end() ? nullptr : &*found;
}

SectionLines content_of(const Section& section) {
  SectionLines content;
  for (const std::string_view line : std::span(section.lines).subspan(1)) {
    const std::string_view said = without_padding(line.substr(0, line.find('#')));
    if (!said.empty()) content.push_back(said);
  }
  return content;
}

/// Returns the numbers from 0 to 255 with which a line starts.
std::vector<std::uint32_t> leading_bytes(std::string line) {
  std::ranges::replace(line, ',', ' ');
  std::vector<std::uint32_t> numbers;
  for (const std::string_view word : words_of(line)) {
    const std::optional<std::uint8_t> number = to_number<std::uint8_t>(word);
    if (!number) break;
    numbers.push_back(*number);
  }
  return numbers;
}

// Colours and names do not affect the cells. So a line that makes no sense is ignored, as in Golly.
void read_colours(const Section& section, std::vector<StateStyle>& styles) {
  for (const std::string_view line : content_of(section)) {
    const std::vector<std::uint32_t> numbers = leading_bytes(std::string(line));
    if (numbers.size() >= 6) {
      const auto steps = static_cast<std::uint32_t>(std::max<std::size_t>(styles.size() - 2, 1));
      for (std::uint32_t step = 0; StateStyle & style : std::span(styles).subspan(1)) {
        std::uint32_t colour = 0;
        for (std::size_t channel = 0; channel < 3; ++channel)
          colour = (colour << 8) |
                   (((numbers[channel] * (steps - step)) + (numbers[3 + channel] * step)) / steps);
        style.colour = colour;
        ++step;
      }
    } else if (numbers.size() >= 4 && numbers[0] < styles.size()) {
      styles[numbers[0]].colour = (numbers[1] << 16) | (numbers[2] << 8) | numbers[3];
    }
  }
}

void read_names(const Section& section, std::vector<StateStyle>& styles) {
  for (const std::string_view line : content_of(section)) {
    const std::string_view number = words_of(line).front();
    const std::size_t state = to_number<std::size_t>(number).value_or(styles.size());
    constexpr std::size_t longest_name = 60;
    if (state < styles.size())
      styles[state].name = printable(trimmed(line.substr(number.size())).substr(0, longest_name));
  }
}

void read_transitions(const Source& source, const Section& section, RuleFile& file) {
  for (const std::string_view line : std::span(section.lines).subspan(1)) {
    if (line.size() > longest_line)
      source.fail(line, "this line is over {} characters long", with_commas(longest_line));
  }
  // A bare section's heading is not in the source, so errors point to the line under it.
  const std::string_view heading = section.lines.size() > 1 ? section.lines[1] : source.text();
  if (section.kind() == "@TREE") {
    file.tree = read_tree(source, heading, content_of(section));
    return;
  }
  const TransitionTable& table =
      file.table.emplace(read_table(source, heading, content_of(section)));
  file.tree = source.parsed(heading, [&](std::string_view /*heading*/) { return table.compile(); });
}

/// Reads the rule of some sections, of which one is a table or a tree.
Rule read_sections(const Source& source, std::vector<Section> sections, std::string name,
                   std::string_view shared_styles) {
  RuleFile file{.name = std::move(name)};
  read_transitions(source, *find_section(sections, {"@TABLE", "@TREE"}), file);

  const std::vector<Section> shared = sections_in(shared_styles);
  file.styles.resize(static_cast<std::size_t>(file.tree.states()));
  for (const auto& [kind, read] : {std::pair{"@COLORS", &read_colours}, {"@NAMES", &read_names}}) {
    const Section* const borrowed = find_section(shared, {kind});
    if (borrowed != nullptr && find_section(sections, {kind}) == nullptr)
      sections.push_back(*borrowed);
    if (const Section* const section = find_section(sections, {kind})) read(*section, file.styles);
  }
  if (const Section* const icons = find_section(sections, {"@ICONS"}))
    file.has_hexagon_icons = std::ranges::count(content_of(*icons), "hexagons") > 0;

  file.lines.push_back(std::string(rule_file_mark) + file.name);
  for (const Section& section : sections) {
    for (const std::string_view line :
         std::span(section.lines).subspan(section.kind() == "@RULE" ? 1 : 0))
      file.lines.emplace_back(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  while (trimmed(file.lines.back()).empty()) file.lines.pop_back();
  return rule_defined_by(std::make_shared<FileRule>(std::move(file)));
}

}  // namespace

std::optional<Rule> read_rule_file(const Source& source, std::string name,
                                   std::string_view shared_styles) {
  const std::vector<Section> sections =
      source.parsed(source.text(), [](std::string_view text) { return sections_in(text); });
  if (find_section(sections, {"@TABLE", "@TREE"}) == nullptr) return std::nullopt;
  return read_sections(source, sections, std::move(name), shared_styles);
}

Rule read_bare_section(const Source& source, std::string name, std::string_view heading) {
  const auto under_heading = [&](std::string_view text) {
    return sections_in(text, {Section{{heading}}});
  };
  return read_sections(source, source.parsed(source.text(), under_heading), std::move(name), {});
}

std::optional<std::string_view> value_of(std::string_view key, std::string_view line) {
  const std::size_t mark = line.find_first_of(":=");
  if (mark == std::string_view::npos || lower_case(trimmed(line.substr(0, mark))) != key)
    return std::nullopt;
  return trimmed(line.substr(mark + 1));
}

int number_in(const Source& source, std::string_view word, std::string_view what, int least,
              int most) {
  const std::optional<int> number = to_number<int>(word);
  if (number && *number >= least && *number <= most) return *number;
  source.fail(word, "expected {} from {} to {}, found {}", what, least, most, in_quotes(word));
}

}  // namespace life
