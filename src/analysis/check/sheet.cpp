#include "analysis/check/sheet.h"

#include <algorithm>
#include <span>
#include <utility>

namespace life::check {
namespace {

// Where each cell has a box of its own, as in "|   |   |   |" or "[ ][ ][ ]": their insides.
std::vector<std::pair<std::size_t, std::size_t>> boxes_in(Text shape) {
  std::vector<std::pair<std::size_t, std::size_t>> boxes;
  for (std::size_t start = shape.find(' '); start != nowhere;
       start = shape.find(' ', start + boxes.back().second)) {
    boxes.emplace_back(start, shape.find_first_not_of(' ', start) - start);
  }
  if (boxes.size() < 3) return {};
  std::erase_if(boxes,
                [usual = boxes.back().second](const auto& box) { return box.second != usual; });
  return boxes;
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
    boxes_ = boxes_in(shape_.rest);
    if (!boxes_.empty()) return;
    sheet_.has_padding = true;
    const std::size_t inside = shape_.rest.find_first_of(' ');
    left_border_ = std::min(inside, shape_.rest.size());
    // After a row number, "| " or ": " ends at the bar, and "] |" at the last of its marks.
    if (inside != nowhere && inside + 1 < shape_.rest.size() && shape_.labelled &&
        is_one_of(U"]):.", shape_.rest.front()) &&
        is_one_of(only_in_borders, shape_.rest[inside + 1])) {
      left_border_ = inside + 2;
    }
    if (left_border_ < shape_.rest.size()) right_border_ = shape_.rest.find_last_of(' ') + 1;
    sheet_.left_is_known = left_border_ > 0 || shape_.labelled_left;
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
        const bool counts_again =
            open && line.label && line.label <= sheet_.blocks.back().back().line->label;
        if (!open || counts_again || line.text.starts_with(U"[[")) sheet_.blocks.emplace_back();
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
    const char32_t mark = sheet_.alphabet.mark;
    const char32_t blank = sheet_.alphabet.blank;
    Row row{.marks = {}, .line = &line};
    Text text = line.text;
    for (const auto& [start, length] : boxes_) {
      row.marks.push_back(
          is_one_of(after_indent(line, sheet_.alphabet).substr(start, length), mark) ? 1 : 0);
    }
    if (!boxes_.empty()) return row;
    if (blank == ' ') {
      text = after_indent(line, sheet_.alphabet).substr(left_border_);
      row.first_column = line.indent + line.text.size() - text.size();
      text = text.substr(0, right_border_ - left_border_);
    }
    row.marks.resize(text.size());
    const std::span marks = row.marks;
    if (blank == ' ' || shape_.cells == text.size()) {
      std::ranges::transform(text, marks.begin(), [mark](char32_t c) { return c == mark; });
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
    sheet_.blank_rows_are_unsure =
        !sheet_.right_is_known && !sheet_.left_is_known && !shape_.labelled;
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
  std::vector<std::pair<std::size_t, std::size_t>> boxes_;
  std::size_t left_border_ = 0;
  std::size_t right_border_ = nowhere;
  Sheet sheet_;
};

// Where the last mark of a row that has one is.
std::size_t last_mark(const Row& row) {
  std::size_t last = row.marks.size() - 1;
  while (row.marks[last] == 0) --last;
  return last;
}

bool starts_and_ends_with_marks(const Row& row) {
  return row.marks.size() > 2 && row.marks.front() == 1 && last_mark(row) + 2 >= row.marks.size() &&
         last_mark(row) > 0;
}

// Empty lines around it do not count.
bool has_border_of_marks(const Block& block) {
  const auto is_empty = [](const Row& row) { return row.marks.empty(); };
  const auto is_solid = [](const Row& row) {
    return !row.marks.empty() && 2 * std::ranges::count(row.marks, 1) >= std::ssize(row.marks);
  };
  const auto rows = std::ssize(block) - std::ranges::count_if(block, is_empty);
  return rows > 3 && std::ranges::count_if(block, starts_and_ends_with_marks) == rows &&
         std::ranges::count_if(block, is_solid) >= 2;
}

// A border drawn with the live cell's own symbol, all the way round every board.
void strip_border_of_marks(Sheet& sheet) {
  const auto is_gap = [](const Block& block) {
    return std::ranges::all_of(block, [](const Row& row) { return row.marks.empty(); });
  };
  const auto bordered = std::ranges::count_if(sheet.blocks, has_border_of_marks);
  if (bordered == 0 ||
      bordered + std::ranges::count_if(sheet.blocks, is_gap) < std::ssize(sheet.blocks))
    return;

  std::erase_if(sheet.blocks, is_gap);
  for (Block& block : sheet.blocks) {
    std::erase_if(block, [](const Row& row) { return row.marks.empty(); });
    block = Block(block.begin() + 1, block.end() - 1);
    for (Row& row : block) {
      row.marks.resize(last_mark(row));
      row.marks.erase(row.marks.begin());
      ++row.first_column;
    }
  }
  sheet.left_is_known = sheet.right_is_known = true;
  sheet.blank_rows_are_unsure = false;
}

// A solid line of that symbol above or below every board. Stripes would have more of them.
void strip_lines_of_marks(Sheet& sheet) {
  const auto is_solid = [](const Row& row) {
    return row.marks.size() > 2 && std::ranges::count(row.marks, 0) == 0;
  };
  for (const bool top : {true, false}) {
    const auto has_line = [&](const Block& block) {
      return block.size() > 3 && is_solid(top ? block.front() : block.back()) &&
             !is_solid(top ? block[2] : block[block.size() - 3]);
    };
    if (sheet.blocks.size() < 2 || !std::ranges::all_of(sheet.blocks, has_line)) continue;
    for (Block& block : sheet.blocks) block.erase(top ? block.begin() : block.end() - 1);
  }
}

}  // namespace

Sheet find_rows(const Lines& lines, std::optional<Alphabet> given) {
  const Match best = choose_symbols(lines.all, given);
  if (best.score == 0) return {};
  Sheet sheet = RowCollector(best).collect(lines.all);
  strip_border_of_marks(sheet);
  strip_lines_of_marks(sheet);
  return sheet;
}

}  // namespace life::check
