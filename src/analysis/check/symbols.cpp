#include "analysis/check/symbols.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

namespace life::check {
namespace {

// The further left, the more a symbol looks like a dead cell.
constexpr Text dead_looking = U" .·-_□░⬜0○Fo";
constexpr Text list_punctuation = U"[](){},'\"";
// Lines enough to choose the symbols by.
constexpr std::size_t sample_size = 300;

bool is_blank(Text text) { return text.find_first_not_of(' ') == nowhere; }

// Only a line that shows the symbols in use, or a border with nothing inside, can set the shape.
Match match(std::span<const Line> lines, Alphabet alphabet, bool all_blank) {
  std::vector<std::optional<Shape>> shapes;
  std::vector<Shape> telling;
  for (const Line& line : lines) {
    shapes.emplace_back();
    if (line.kind != Line::Kind::other) continue;
    const Shape& shape = shapes.back().emplace(shape_of(line, alphabet));
    const bool has_blank = alphabet.blank == ' ' || is_one_of(line.text, alphabet.blank);
    const bool framed =
        alphabet.blank != ' ' || shape.labelled ||
        (shape.rest.size() > 2 && is_blank(Text(shape.rest).substr(1, shape.rest.size() - 2)));
    if (has_blank && (all_blank ? framed : is_one_of(line.text, alphabet.mark)))
      telling.push_back(shape);
  }
  if (telling.empty()) return {};

  Match found{.alphabet = alphabet, .shape = commonest(telling)};
  const auto fits = [&](std::size_t i) { return i < shapes.size() && shapes[i] == found.shape; };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool visible = lines[i].label || !is_blank(lines[i].text);
    if (visible && fits(i) && (fits(i - 1) || fits(i + 1))) ++found.score;
  }
  return found;
}

// The symbols that are used most, the commonest first.
std::u32string frequent_symbols(std::span<const Line> lines) {
  constexpr std::size_t most = 6;
  std::map<char32_t, std::size_t> counts;  // of runs, so that a long border counts for little
  for (const Line& line : lines) {
    if (line.kind != Line::Kind::other) continue;
    for (std::size_t i = 0; i < line.text.size(); ++i) {
      if (i == 0 || line.text[i] != line.text[i - 1]) ++counts[line.text[i]];
    }
  }
  std::u32string symbols;
  for (const auto& [symbol, count] : counts) {
    if (symbol != ' ' && !is_one_of(only_in_borders, symbol)) symbols += symbol;
  }
  std::ranges::sort(symbols, std::greater{},
                    [&](char32_t symbol) { return std::pair(counts[symbol], symbol); });
  return symbols.substr(0, most);
}

bool is_border(std::span<const Line> lines, char32_t symbol) {
  return std::ranges::all_of(lines, [&](const Line& line) {
    const Text text = line.text;
    return line.kind != Line::Kind::other || !is_one_of(text, symbol) ||
           (text.front() == symbol && text.find_last_not_of(' ') == text.rfind(symbol));
  });
}

// Of two equally good matches the earlier wins, so the plainer ideas come first.
Match best_match(std::span<const Line> lines, std::optional<Alphabet> given) {
  Match best;
  const auto consider = [&](Alphabet alphabet, bool all_blank) {
    Match next = match(lines, alphabet, all_blank);
    if (next.score > best.score) best = std::move(next);
  };
  if (given) {
    consider(*given, false);
    if (best.score == 0) consider(*given, true);
    return best;
  }
  std::u32string symbols = frequent_symbols(lines);
  std::ranges::sort(symbols, {}, [by_use = symbols](char32_t symbol) {
    return std::tuple(is_one_of(list_punctuation, symbol),
                      dead_looking.find(symbol == 'O' ? U'o' : symbol), by_use.find(symbol));
  });
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    for (const char32_t mark : symbols.substr(i + 1)) consider({mark, symbols[i]}, false);
  }
  for (const char32_t symbol : symbols) {
    if (is_one_of(dead_looking, symbol)) consider({'#', symbol}, true);
  }
  // A symbol that is at both ends of all its lines is a border, unless it is the cells as well.
  for (const bool border : {false, true}) {
    for (const char32_t symbol : border&& best.score > 0 ? U"" : symbols) {
      if (!is_one_of(U"-_=", symbol) && is_border(lines, symbol) == border)
        consider({symbol, ' '}, false);
    }
  }
  consider({'#', ' '}, true);
  return best;
}

// The part where the boards begin, which is where they are busiest.
std::span<const Line> sample_of(std::span<const Line> lines) {
  std::size_t end = 0;
  for (std::size_t taken = 0; end < lines.size() && taken < sample_size; ++end) {
    if (lines[end].kind == Line::Kind::other && lines[end].text.size() > longest_typed_pair)
      ++taken;
  }
  return lines.first(end);
}

}  // namespace

Text after_indent(const Line& line, Alphabet alphabet) {
  const Text text = line.text;
  const std::size_t first = text.find_first_not_of(' ');
  return first != nowhere && text[first] != alphabet.mark ? text.substr(first) : text;
}

Shape shape_of(const Line& line, Alphabet alphabet) {
  Shape shape{.labelled = line.label.has_value(), .labelled_left = line.indent > 0, .rest = {}};
  if (alphabet.blank == ' ') {
    shape.rest = after_indent(line, alphabet);
    std::ranges::replace(shape.rest, alphabet.mark, U' ');
    shape.rest.erase(shape.rest.find_last_not_of(' ') + 1);
    return shape;
  }
  const auto is_cell = [alphabet](char32_t c) { return c == alphabet.mark || c == alphabet.blank; };
  shape.cells = count(line.text, alphabet.mark) + count(line.text, alphabet.blank);
  if (shape.cells > 0) {
    const Text from_first(std::ranges::find_if(line.text, is_cell), line.text.end());
    shape.span = from_first.find_last_of(std::u32string{alphabet.mark, alphabet.blank});
  }
  if (shape.cells + count(line.text, ' ') == line.text.size()) return shape;
  std::ranges::copy_if(line.text, std::back_inserter(shape.rest), [&](char32_t c) {
    return !is_cell(c) && c != ' ' && !is_one_of(list_punctuation, c);
  });
  // Booleans that were words are not evenly spaced.
  if (line.text.find('[') != nowhere) shape.span = 0;
  return shape;
}

Match choose_symbols(std::span<const Line> lines, std::optional<Alphabet> given) {
  return best_match(sample_of(lines), given);
}

}  // namespace life::check
