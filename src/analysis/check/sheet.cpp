#include "analysis/check/sheet.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <string>
#include <utility>

namespace life::check {
namespace {

using Text = std::u32string_view;
constexpr std::size_t nowhere = Text::npos;

// The further left, the more a symbol looks like a dead cell.
constexpr Text dead_looking = U" .·-_□░⬜0○Fo";
constexpr Text only_in_borders = U"|│║─═";
constexpr Text list_punctuation = U"[](){},'\"";
// Lines enough to choose the symbols by.
constexpr std::size_t sample_size = 300;
constexpr std::size_t longest_typed_pair = 7;  // "100 100"

bool is_one_of(Text set, char32_t c) { return set.find(c) != nowhere; }
bool is_blank(Text text) { return text.find_first_not_of(' ') == nowhere; }

struct Shape {
  bool labelled = false;
  std::size_t cells = 0;  // these two are 0 if the blank is a space
  std::size_t span = 0;
  std::u32string rest;
  auto operator<=>(const Shape&) const = default;
};

// A left border is what a row is measured from, as row numbers may differ in width.
Text after_indent(const Line& line, Alphabet alphabet) {
  const Text text = line.text;
  const std::size_t first = text.find_first_not_of(' ');
  return first != nowhere && text[first] != alphabet.mark ? text.substr(first) : text;
}

Shape shape_of(const Line& line, Alphabet alphabet) {
  Shape shape{.labelled = line.label.has_value(), .rest = {}};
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

struct Match {
  Alphabet alphabet;
  Shape shape;
  std::size_t score = 0;
};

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
  std::ranges::stable_sort(symbols, std::greater{},
                           [&](char32_t symbol) { return counts[symbol]; });
  return symbols.substr(0, most);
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
  std::ranges::stable_sort(symbols, {}, [](char32_t symbol) {
    return std::pair(is_one_of(list_punctuation, symbol),
                     dead_looking.find(symbol == 'O' ? U'o' : symbol));
  });
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    for (const char32_t mark : symbols.substr(i + 1)) consider({mark, symbols[i]}, false);
  }
  for (const char32_t symbol : symbols) {
    if (is_one_of(dead_looking, symbol)) consider({'#', symbol}, true);
  }
  for (const char32_t symbol : symbols) {
    if (!is_one_of(U"-_=", symbol)) consider({symbol, ' '}, false);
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

class RowCollector {
 public:
  explicit RowCollector(const Match& match) : shape_(match.shape) {
    sheet_.alphabet = match.alphabet;
    if (match.alphabet.blank != ' ') {
      sheet_.blank_rows_are_unsure =
          !shape_.labelled && shape_.rest.empty() && is_one_of(U"-_", match.alphabet.blank);
      return;
    }
    const std::size_t inside = shape_.rest.find_first_of(' ');
    left_border_ = std::min(inside, shape_.rest.size());
    // After a row number, "| " or ": " ends at the bar, and "] |" at the last of its marks.
    if (inside != nowhere && inside + 1 < shape_.rest.size() && shape_.labelled &&
        is_one_of(U"]):.", shape_.rest.front()) &&
        is_one_of(only_in_borders, shape_.rest[inside + 1])) {
      left_border_ = inside + 2;
    }
    if (left_border_ < shape_.rest.size()) right_border_ = shape_.rest.find_last_of(' ') + 1;
    sheet_.left_is_known = left_border_ > 0 || shape_.labelled;
    sheet_.right_is_known = right_border_ != nowhere;
  }

  Sheet collect(std::span<const Line> lines) && {
    bool open = false;
    std::size_t odd_rows = 0;
    for (const Line& line : lines) {
      const std::optional<Shape> shape = line.kind == Line::Kind::other
                                             ? std::optional(shape_of(line, sheet_.alphabet))
                                             : std::nullopt;
      const bool is_row = shape == shape_;
      odd_rows = !is_row && shape && looks_like_row(line, *shape) ? odd_rows + 1 : 0;
      if (odd_rows == 3 && !sheet_.odd_board) sheet_.odd_board = line.number - 2;
      if (is_row) {
        if (!open || (line.label && line.label <= sheet_.blocks.back().back().line->label))
          sheet_.blocks.emplace_back();
        sheet_.blocks.back().push_back(row_of(line));
      }
      open = is_row;
    }
    if (sheet_.alphabet.blank == ' ' && !sheet_.right_is_known) use_trailing_spaces();
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] bool looks_like_row(const Line& line, const Shape& shape) const {
    if (sheet_.alphabet.blank != ' ') return shape.cells > 2 && shape.cells > shape.rest.size();
    return !shape_.rest.empty() && !shape.rest.empty() &&
           shape.rest.front() == shape_.rest.front() && line.text.size() > longest_typed_pair;
  }

  [[nodiscard]] Row row_of(const Line& line) const {
    const auto [mark, blank] = sheet_.alphabet;
    Row row{.marks = {}, .line = &line};
    Text text = line.text;
    if (blank == ' ') {
      text = after_indent(line, sheet_.alphabet).substr(left_border_);
      row.first_column = line.indent + line.text.size() - text.size();
      text = text.substr(0, right_border_ - left_border_);
    }
    row.marks.resize(text.size());
    const std::span marks = row.marks;
    if (blank == ' ' || shape_.cells == text.size()) {
      std::ranges::transform(text, marks.begin(), [mark = mark](char32_t c) { return c == mark; });
      return row;
    }
    std::size_t kept = 0;
    for (const char32_t c : text) {
      marks[kept] = c == mark ? 1 : 0;
      kept += std::size_t{c == mark} + std::size_t{c == blank};
    }
    row.marks.resize(kept);
    return row;
  }

  // If rows were not trimmed, they are all as long as the board, and an empty line is not one.
  void use_trailing_spaces() {
    std::vector<std::size_t> lengths;
    bool padded = false;
    for (const Block& block : sheet_.blocks) {
      for (const Row& row : block) {
        if (row.marks.empty()) continue;
        lengths.push_back(row.marks.size());
        padded |= row.marks.back() == 0;
      }
    }
    // Row numbers of two widths may leave one more space in some rows.
    const auto [shortest, longest] = std::ranges::minmax_element(lengths);
    sheet_.right_is_known = padded && *longest - *shortest <= (shape_.labelled ? 2U : 0U);
    sheet_.blank_rows_are_unsure = !sheet_.right_is_known && !sheet_.left_is_known;
    if (!sheet_.right_is_known || shape_.labelled) return;

    std::vector<Block> pieces;
    for (Block& block : sheet_.blocks) {
      bool open = false;
      for (Row& row : block) {
        if (!std::exchange(open, !row.marks.empty()) && open) pieces.emplace_back();
        if (open) pieces.back().push_back(std::move(row));
      }
    }
    sheet_.blocks = std::move(pieces);
  }

  Shape shape_;
  std::size_t left_border_ = 0;
  std::size_t right_border_ = nowhere;
  Sheet sheet_;
};

// A border drawn with the live cell's own symbol, all the way round every board.
void strip_border_of_marks(Sheet& sheet) {
  const auto is_closed = [](const Row& row) {
    const auto last = std::find(row.marks.rbegin(), row.marks.rend(), 1);
    return row.marks.size() > 2 && row.marks.front() == 1 && last - row.marks.rbegin() <= 1;
  };
  const auto is_solid = [](const Row& row) {
    return 2 * std::ranges::count(row.marks, 1) >= std::ssize(row.marks);
  };
  const auto is_framed = [&](const Block& block) {
    const bool blank = std::ranges::all_of(block, [](const Row& row) { return row.marks.empty(); });
    return blank ||
           (std::ranges::count_if(block, is_closed) > 3 &&
            std::ranges::all_of(
                block, [&](const Row& row) { return row.marks.empty() || is_closed(row); }) &&
            std::ranges::count_if(block, is_solid) >= 2);
  };
  const bool has_marks = std::ranges::any_of(
      sheet.blocks, [&](const Block& block) { return std::ranges::any_of(block, is_closed); });
  if (!has_marks || !std::ranges::all_of(sheet.blocks, is_framed)) return;

  for (Block& block : sheet.blocks) {
    std::erase_if(block, [](const Row& row) { return row.marks.empty(); });
    if (block.empty()) continue;
    block = Block(block.begin() + 1, block.end() - 1);
    for (Row& row : block) {
      row.marks = {row.marks.begin() + 1,
                   std::find(row.marks.rbegin(), row.marks.rend(), 1).base() - 1};
      ++row.first_column;
    }
  }
  std::erase_if(sheet.blocks, [](const Block& block) { return block.empty(); });
  sheet.left_is_known = sheet.right_is_known = true;
  sheet.blank_rows_are_unsure = false;
}

}  // namespace

Sheet find_rows(const Lines& lines, std::optional<Alphabet> given) {
  const Match best = best_match(sample_of(lines.all), given);
  if (best.score == 0) return {};
  Sheet sheet = RowCollector(best).collect(lines.all);
  strip_border_of_marks(sheet);
  return sheet;
}

}  // namespace life::check
