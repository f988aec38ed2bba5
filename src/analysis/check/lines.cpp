#include "analysis/check/lines.h"

#include <array>
#include <utility>

#include "analysis/check/numbers.h"
#include "analysis/check/screen.h"

namespace life::check {
namespace {

bool is_letter(char32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

// A row has at most two different letters: its cells.
bool has_words(Text text) {
  std::uint32_t letters = 0;
  for (const char32_t c : text) letters += is_letter(c) ? 1U : 0U;
  if (letters == 0) return false;
  std::array<char32_t, 2> seen{};
  for (const char32_t c : text) {
    if (!is_letter(c) || c == seen[0] || c == seen[1]) continue;
    if (seen[1] != 0) return true;
    seen = {c, seen[0]};
  }
  return false;
}

// Java and Python print an array of booleans as words.
void shorten_booleans(std::u32string& text) {
  if (count(text, 'e') == 0) return;
  std::u32string shorter = text;
  for (const auto& [word, digit] : {std::pair<Text, Text>{U"true", U"1"},
                                    {U"True", U"1"},
                                    {U"false", U"0"},
                                    {U"False", U"0"}}) {
    for (std::size_t at = 0; (at = shorter.find(word, at)) != nowhere;)
      shorter.replace(at, word.size(), digit);
  }
  if (std::ranges::none_of(shorter, is_letter)) text = std::move(shorter);
}

// When answers are piped in, nothing ends a prompt's line, and a board may start on it. This is the
// part after a ": ", or after "Press Enter..." as much as would match the row below.
Text after_prompt(Text text, Text below) {
  const std::size_t mark = text.find_last_of(U":?>");
  Text tail = mark == nowhere ? U"" : text.substr(mark + 1);
  if (tail.starts_with(' ')) tail.remove_prefix(1);
  const bool is_answer =
      tail.size() <= longest_typed_pair && tail.find_first_not_of(U"0123456789 ") == nowhere;
  if (!is_answer && !has_words(tail)) return tail;

  const bool is_pause = text.find(U"ress ") != nowhere || text.find(U"ontinue") != nowhere;
  if (!is_pause || below.size() <= 3 || below.size() >= text.size()) return {};
  tail = text.substr(text.size() - below.size());
  const auto is_stray = [&](char32_t c) {
    return c >= 'a' && is_letter(c) && below.find(c) == nowhere;
  };
  return has_words(below) || std::ranges::any_of(tail, is_stray) ? U"" : tail;
}

// "[[0, 1], [1, 0]]" is a whole board.
void add_rows(Line line, std::vector<Line>& rows) {
  std::size_t end = 0;
  while (line.text.starts_with('[') && (end = line.text.find(U"],")) != nowhere &&
         line.text.find('[', end) != nowhere) {
    rows.push_back({line.text.substr(0, end + 1), line.number});
    line.text.erase(0, line.text.find('[', end));
  }
  rows.push_back(std::move(line));
}

std::vector<Line> split_off_prompts(std::vector<Line> lines) {
  std::vector<Line> split;
  split.reserve(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line& line = lines[i];
    shorten_booleans(line.text);
    const Text text = line.text;
    if (!has_words(text.substr(skip_row_word(text)))) {
      add_rows(std::move(line), split);
      continue;
    }
    const Text tail = after_prompt(text, i + 1 < lines.size() ? Text(lines[i + 1].text) : U"");
    split.push_back({std::u32string(text.substr(0, text.size() - tail.size())), line.number,
                     Line::Kind::words});
    if (!tail.empty()) add_rows({std::u32string(tail), line.number}, split);
  }
  return split;
}

void drop_lines(std::vector<Line>& lines, const std::vector<bool>& unwanted) {
  std::size_t i = 0;
  std::erase_if(lines, [&](const Line&) { return unwanted[i++]; });
}

// An empty line after every row, and so no two rows together.
void drop_double_spacing(std::vector<Line>& lines) {
  const auto length = [&](std::size_t i) {
    return lines[i].kind == Line::Kind::other ? lines[i].text.size() : 0;
  };
  std::vector<bool> spacing(lines.size());
  std::size_t together = 0;
  for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
    const bool is_empty = lines[i].kind == Line::Kind::other && lines[i].text.empty();
    spacing[i] = is_empty && length(i - 1) > 2 && length(i - 1) == length(i + 1);
    if (length(i) > 2 && length(i + 1) > 2) ++together;
  }
  if (together == 0) drop_lines(lines, spacing);
}

// Some programs rule a line between every two rows.
void drop_inner_rules(std::vector<Line>& lines) {
  const auto holds = [&](std::size_t i, Text symbols) {
    return i < lines.size() &&
           std::ranges::any_of(symbols, [&](char32_t c) { return count(lines[i].text, c) > 0; });
  };
  const auto is_barred = [&](std::size_t i) { return holds(i, U"|│║"); };
  const auto is_rule = [&](std::size_t i) { return !is_barred(i) && holds(i, U"-─═"); };
  std::vector<bool> inner(lines.size());
  for (std::size_t i = 2; i < lines.size(); ++i) {
    inner[i] =
        is_barred(i - 1) && is_barred(i + 1) && is_rule(i) && (is_rule(i - 2) || is_rule(i + 2));
  }
  drop_lines(lines, inner);
}

}  // namespace

Lines split_lines(std::string_view text) {
  Lines lines{.all = split_off_prompts(screen_lines(text)), .ruler = {}};
  drop_inner_rules(lines.all);
  lines.ruler = mark_rulers(lines.all);
  drop_double_spacing(lines.all);
  cut_labels(lines.all);
  return lines;
}

}  // namespace life::check
