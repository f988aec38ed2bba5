// Which rows of a block are boards. Blank rows may be the spacing between them, so a split is
// offered only if all that it leaves over is blank.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/check/framing.h"
#include "core/text.h"
#include "life/error.h"

namespace life::check {
namespace {

// The most lines that are put above or below a board.
constexpr std::int64_t most_spacing = 2;

bool is_blank(const Row& row) { return std::ranges::find(row.marks, 1) == row.marks.end(); }

// Whether the part of a range of rows that is in the block is blank.
bool is_blank(const Block& block, std::int64_t from, std::int64_t to) {
  const auto row = [&](std::int64_t i) {
    return block.begin() + std::clamp<std::int64_t>(i, 0, std::ssize(block));
  };
  return from >= to ||
         std::all_of(row(from), row(to), [](const Row& one) { return is_blank(one); });
}

class RowFramer {
 public:
  explicit RowFramer(const Sheet& sheet) : sheet_(sheet) {
    std::vector<std::int64_t> heights;
    for (const Block& block : sheet.blocks) {
      if (block.size() > 1 && !is_blank(block, 0, std::ssize(block)))
        heights.push_back(std::ssize(block));
    }
    for (const Block& block : sheet.blocks) {
      if (heights.empty() && block.size() > 1) heights.push_back(std::ssize(block));
    }
    if (heights.size() == 2) std::ranges::sort(heights, std::greater{});
    usual_ = heights.empty() ? 0 : commonest(heights);
  }

  [[nodiscard]] std::int64_t usual() const { return usual_; }

  // Each block holds a board below `top` spare rows and, if it is long, one more each `period`.
  void offer(std::int64_t top, std::int64_t height, std::int64_t period) {
    RowFraming framing{.height = height, .boards = {}};
    for (const Block& block : sheet_.blocks) {
      const bool blank = is_blank(block, 0, std::ssize(block));
      if (block.size() == 1 ||
          (blank && sheet_.blank_rows_are_unsure && std::ssize(block) < height))
        continue;
      if (add_boards(block, lost_first_row(block) ? top - 1 : top, period, framing)) continue;
      if (odd_block == nullptr) odd_block = &block;
      return;
    }
    if (height > 1) found.push_back(std::move(framing));
  }

  std::vector<RowFraming> found;
  const Block* odd_block = nullptr;

 private:
  bool add_boards(const Block& block, std::int64_t top, std::int64_t period,
                  RowFraming& framing) const {
    const std::int64_t rows = std::ssize(block);
    // Editors drop the empty lines at the end of a file.
    const bool may_end_early = sheet_.blank_rows_are_unsure && sheet_.alphabet.blank == ' ' &&
                               &block == &sheet_.blocks.back();
    std::int64_t end = 0;
    for (; top + framing.height <= rows || (may_end_early && !is_blank(block, top, rows));
         top += period) {
      if (!is_blank(block, end, top)) return false;
      framing.boards.emplace_back(&block, top);
      end = top + framing.height;
    }
    return end > 0 && (end >= rows || (sheet_.blank_rows_are_unsure && is_blank(block, end, rows)));
  }

  // A blank first row can hide at the end of the last prompt's line.
  [[nodiscard]] bool lost_first_row(const Block& block) const {
    const auto first =
        std::ranges::find_if(sheet_.blocks, [](const Block& one) { return one.size() > 1; });
    return &block == &*first && std::ssize(block) == usual_ - 1 && sheet_.alphabet.blank == ' ' &&
           !sheet_.right_is_known;
  }

  const Sheet& sheet_;
  std::int64_t usual_;
};

}  // namespace

std::vector<RowFraming> frame_rows(const Sheet& sheet, std::optional<std::int64_t> height) {
  RowFramer framer(sheet);
  const std::int64_t usual = framer.usual();
  const std::int64_t spacing = sheet.blank_rows_are_unsure ? most_spacing : 0;
  const auto width = std::ssize(sheet.blocks.front().front().marks);
  for (std::int64_t top = 0; top <= spacing; ++top) {
    for (std::int64_t bottom = 0; bottom <= spacing; ++bottom) {
      const std::int64_t rows = height.value_or(usual - top - bottom);
      // A row of dashes is taken for a line between boards only if that leaves them square.
      const bool plausible =
          height || sheet.alphabet.blank == ' ' || rows == usual || rows == width;
      if (rows + top + bottom == usual && plausible) framer.offer(top, rows, usual);
      // Boards with nothing between them to tell them apart.
      if (height && usual > (2 * rows) - most_spacing) framer.offer(top, rows, rows + bottom);
    }
  }
  if (const Block* odd = framer.odd_block;
      framer.found.empty() && odd != nullptr && std::ssize(*odd) != usual) {
    throw InputError(fmt::format("the board at line {} has {}, but the others have {}",
                                 odd->front().line->number, counted(odd->size(), "row"), usual));
  }
  return std::move(framer.found);
}

}  // namespace life::check
