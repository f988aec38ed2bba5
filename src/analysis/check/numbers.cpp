#include "analysis/check/numbers.h"

#include <fmt/format.h>

#include <utility>

namespace life::check {
namespace {

// Fewer numbers in a row than this may count up by chance.
constexpr std::size_t shortest_count = 3;
constexpr std::size_t longest_number = 6;

bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }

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

std::optional<Number> leading_number(Text text) {
  return number_at(text, text.find_first_not_of(U" [(|", skip_row_word(text)));
}

std::optional<Number> trailing_number(Text text) {
  const std::size_t last = text.find_last_not_of(U" ])|");
  if (last == nowhere || !is_digit(text[last])) return std::nullopt;
  return number_at(text, text.find_last_not_of(U"0123456789", last) + 1);
}

struct Label {
  Line* line = nullptr;
  Number number;
};

std::vector<Label> labels_in(std::vector<Line>& lines, bool leading) {
  std::vector<Label> labels;
  std::size_t run = 0;
  const auto end_run = [&] { labels.resize(labels.size() - (run < shortest_count ? run : 0)); };
  for (Line& line : lines) {
    std::optional<Number> number;
    if (line.kind == Line::Kind::other)
      number = leading ? leading_number(line.text) : trailing_number(line.text);
    if (!number || (run > 0 && number->value != labels.back().number.value + 1)) {
      end_run();
      run = 0;
    }
    if (!number) continue;
    labels.push_back({&line, *number});
    ++run;
  }
  end_run();
  return labels;
}

}  // namespace

std::size_t skip_row_word(Text text) {
  const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
  const Text word = text.substr(start, 3);
  return word == U"Row" || word == U"row" ? start + word.size() : 0;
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

void cut_labels(std::vector<Line>& lines) {
  // The number of an empty row both starts and ends its line, so the side with more goes first.
  const bool leading_first = labels_in(lines, true).size() >= labels_in(lines, false).size();
  for (const bool leading : {leading_first, !leading_first}) {
    for (const auto& [line, number] : labels_in(lines, leading)) {
      line->label = number.value;
      if (leading) line->indent = number.end;
      line->text = leading ? line->text.substr(number.end) : line->text.substr(0, number.start);
    }
  }
}

}  // namespace life::check
