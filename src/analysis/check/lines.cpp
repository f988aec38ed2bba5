#include "analysis/check/lines.h"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "analysis/check/screen.h"

namespace life::check {
namespace {

using Text = std::u32string_view;
constexpr std::size_t nowhere = Text::npos;

// Fewer numbers in a row than this may count up by chance.
constexpr std::size_t shortest_count = 3;
constexpr std::size_t longest_number = 6;

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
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

std::size_t skip_row_word(Text text) {
  const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
  const Text word = text.substr(start, 3);
  return word == U"Row" || word == U"row" ? start + word.size() : 0;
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

// When answers are piped in, nothing ends a prompt's line, and the board may start on it.
std::vector<Line> split_off_prompts(std::vector<Line> lines) {
  std::vector<Line> split;
  split.reserve(lines.size());
  for (Line& line : lines) {
    shorten_booleans(line.text);
    const Text text = line.text;
    if (!has_words(text.substr(skip_row_word(text)))) {
      split.push_back(std::move(line));
      continue;
    }
    const std::size_t mark = text.find_last_of(U":?>");
    Text tail = mark == nowhere ? U"" : text.substr(mark + 1);
    if (tail.starts_with(' ')) tail.remove_prefix(1);
    const bool is_value =
        tail.size() <= longest_number && tail.find_first_not_of(U"0123456789 ") == nowhere;
    if (is_value || has_words(tail)) tail = U"";
    split.push_back({std::u32string(text.substr(0, text.size() - tail.size())), line.number,
                     Line::Kind::words});
    if (!tail.empty()) split.push_back({std::u32string(tail), line.number});
  }
  return split;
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
  std::size_t i = 0;
  std::erase_if(lines, [&](const Line&) { return inner[i++]; });
}

struct Number {
  std::int64_t value = 0;
  std::size_t start = 0;
  std::size_t end = 0;
};

std::optional<Number> number_at(Text text, std::size_t start) {
  Number number{.start = start, .end = start};
  for (; number.end < text.size() && is_digit(text[number.end]); ++number.end) {
    if (number.end - start == longest_number) return std::nullopt;
    number.value = (number.value * 10) + (text[number.end] - '0');
  }
  return number.end > start ? std::optional(number) : std::nullopt;
}

// "0 1 2 ... 10 11", "01234567891011", or only the last digits: "012345678901".
std::optional<Ruler> as_ruler(Text text, std::int64_t first, bool last_digits) {
  constexpr Text gaps = U" |│+-_:,[]#*";
  Ruler ruler{.first = first, .columns = {}};
  std::size_t at = text.find_first_not_of(gaps);
  for (std::int64_t next = first; at != nowhere; ++next, at = text.find_first_not_of(gaps, at)) {
    const std::string padded = fmt::format("{:02}", next);
    const bool is_padded =
        !last_digits && next < 10 &&
        text.substr(at).starts_with(std::u32string(padded.begin(), padded.end()));
    const std::string digits = is_padded ? padded : std::to_string(last_digits ? next % 10 : next);
    if (!std::ranges::equal(digits, text.substr(at, digits.size()), {},
                            [](char c) { return static_cast<char32_t>(c); })) {
      return std::nullopt;
    }
    at += digits.size();
    ruler.columns.push_back(at - 1);
  }
  return ruler.columns.size() >= shortest_count ? std::optional(ruler) : std::nullopt;
}

std::optional<Ruler> as_ruler(Text text) {
  if (count(text, '2') == 0) return std::nullopt;
  for (const std::int64_t first : {0, 1}) {
    for (const bool last_digits : {false, true}) {
      if (auto ruler = as_ruler(text, first, last_digits)) return ruler;
    }
  }
  return std::nullopt;
}

// The tens that stand over a ruler of last digits, which could pass for a row of 0s and 1s.
bool holds_tens(Text text, const Ruler& ruler) {
  std::int64_t number = ruler.first;
  const bool fits = std::ranges::all_of(ruler.columns, [&](std::size_t column) {
    const char32_t c = column < text.size() ? text[column] : ' ';
    return c == ' ' ? (++number, true) : std::cmp_equal(c - U'0', number++ / 10 % 10);
  });
  return fits && number > 10 && text.find('1') != nowhere;
}

std::optional<Ruler> mark_rulers(std::vector<Line>& lines) {
  std::vector<std::pair<std::int64_t, std::vector<std::size_t>>> found;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<Ruler> ruler =
        lines[i].kind == Line::Kind::other ? as_ruler(lines[i].text) : std::nullopt;
    if (!ruler) continue;
    lines[i].kind = Line::Kind::ruler;
    if (i > 0 && holds_tens(lines[i - 1].text, *ruler)) lines[i - 1].kind = Line::Kind::ruler;
    found.emplace_back(ruler->first, ruler->columns);
  }
  if (found.size() < 2) return std::nullopt;  // one alone is more likely a typed answer
  auto [first, columns] = commonest(found);
  return Ruler{first, std::move(columns)};
}

std::optional<Number> leading_number(Text text) {
  return number_at(text, text.find_first_not_of(U" [(|", skip_row_word(text)));
}

std::optional<Number> trailing_number(Text text) {
  const std::size_t last = text.find_last_not_of(U" ])|");
  if (last == nowhere || !is_digit(text[last])) return std::nullopt;
  return number_at(text, text.find_last_not_of(U"0123456789", last) + 1);
}

// Row numbers are known by counting up, which cells drawn as digits never do.
void cut_labels(std::vector<Line>& lines, bool leading) {
  std::vector<Number> run;
  for (std::size_t i = 0; i <= lines.size(); ++i) {
    std::optional<Number> number;
    if (i < lines.size() && lines[i].kind == Line::Kind::other) {
      number = leading ? leading_number(lines[i].text) : trailing_number(lines[i].text);
    }
    if (!number || (!run.empty() && number->value != run.back().value + 1)) {
      for (std::size_t k = 0; run.size() >= shortest_count && k < run.size(); ++k) {
        Line& line = lines[i - run.size() + k];
        line.label = run[k].value;
        if (leading) line.indent = run[k].end;
        line.text = leading ? line.text.substr(run[k].end) : line.text.substr(0, run[k].start);
      }
      run.clear();
    }
    if (number) run.push_back(*number);
  }
}

}  // namespace

Lines split_lines(std::string_view text) {
  Lines lines{.all = split_off_prompts(screen_lines(text)), .ruler = {}};
  drop_inner_rules(lines.all);
  lines.ruler = mark_rulers(lines.all);
  cut_labels(lines.all, true);
  cut_labels(lines.all, false);
  return lines;
}

}  // namespace life::check
