#include "format/board_text/readings.h"

#include <algorithm>
#include <utility>

namespace life::board_text {
namespace {

constexpr std::size_t least_side = 3;

/// How many lines at the top and at the bottom of every block are not rows.
struct Trim {
  std::size_t top = 0;
  std::size_t bottom = 0;
  [[nodiscard]] std::size_t lines() const { return top + bottom; }
};

/// Whether the line could be a border: live symbols from end to end, or none at all.
bool is_plain(const Row& row) {
  const auto first = std::ranges::find(row.slots, 1);
  const auto end = std::find(first, row.slots.end(), 0);
  const bool is_one_run = std::find(end, row.slots.end(), 1) == row.slots.end();
  const bool is_solid =
      row.is_uniform() || (is_one_run && 2 * (end - first) > std::ssize(row.slots));
  return is_solid && !row.is_ragged && !row.line->row_number;
}

class RowFinder {
 public:
  RowFinder(const Page& page, const std::vector<Block>& blocks)
      : page_(page), blocks_(blocks.begin(), blocks.end()) {}

  /// The number of lines in most blocks. The last may have been cut short.
  [[nodiscard]] std::size_t usual_lines(bool prefers_more) const {
    std::vector<std::size_t> counts;
    for (const Rows block : blocks_) counts.push_back(block.size());
    if (counts.size() == 2 && prefers_more) return std::ranges::max(counts);
    // The blank lines around the first and the last board may be those of the prompts.
    if (counts.size() > 2 && page_.has_invisible_rows())
      counts = {counts.begin() + 1, counts.end() - 1};
    return commonest(counts);
  }

  /// Returns the boards of this height, if the blocks have lines to spare that could be borders.
  [[nodiscard]] std::optional<Reading> read(std::size_t height, Trim trim) const {
    Reading reading{.boards = cut_blocks(height, trim),
                    .size = {0, static_cast<std::int64_t>(height)},
                    .columns = {}};
    std::optional<Row> border;
    const auto take = [&](Rows& board, bool at_top) {
      const Row& row = at_top ? board.front() : board.back();
      if (!is_plain(row) || row.has_live_slot() != border.value_or(row).has_live_slot())
        return false;
      border = row;
      reading.borders.push_back(row.line);
      board = board.subspan(at_top ? 1 : 0, board.size() - 1);
      return true;
    };
    for (Rows& board : reading.boards) {
      // Lines that stand only between boards are missing before the first and after the last.
      Trim own = trim;
      const std::size_t spare = board.size() - std::min(board.size(), height);
      const bool is_first = &board == &reading.boards.front();
      const bool is_last = &board == &reading.boards.back();
      if (is_last && spare < trim.lines()) own.bottom = spare - std::min(spare, trim.top);
      if (is_first && !is_last && spare < trim.lines())
        own.top = spare - std::min(spare, trim.bottom);
      if (page_.has_invisible_rows() && spare > trim.lines() && (is_first || is_last))
        (is_last ? own.bottom : own.top) += spare - trim.lines();
      for (std::size_t line = 0; line < own.lines() && board.size() > 1; ++line) {
        if (!take(board, line < own.top) && trim.lines() > 0) return std::nullopt;
      }
    }
    reading.may_end_short = page_.has_invisible_rows() &&
                            reading.boards.back().end() == blocks_.back().end() &&
                            blocks_.back().back().line == &page_.screen.lines.back();
    return reading;
  }

 private:
  /// Boards with no gap between them are one long block.
  [[nodiscard]] std::vector<Rows> cut_blocks(std::size_t height, Trim trim) const {
    if (blocks_.size() > 1 || blocks_[0].size() <= height + 2) return blocks_;
    std::vector<Rows> boards;
    for (Rows rest = blocks_[0]; rest.size() > trim.top || boards.empty();) {
      boards.push_back(rest.first(std::min(height + trim.lines(), rest.size())));
      rest = rest.subspan(boards.back().size());
    }
    return boards;
  }

  const Page& page_;
  std::vector<Rows> blocks_;
};

std::size_t count_whole(const Reading& reading) {
  std::size_t whole = 0;
  for (std::size_t i = 0; i < reading.boards.size(); ++i) whole += reading.is_whole(i) ? 1U : 0U;
  return whole;
}

bool has_live_borders(const Page& page, const Reading& reading) {
  return !reading.borders.empty() && reading.borders[0]->text.find(page.alphabet.alive) != npos;
}

bool is_regular(const Reading& reading) { return count_whole(reading) == reading.boards.size(); }

/// Returns the ways to find the boards' rows. Only the first takes no line for a border.
std::vector<Reading> row_readings(const Page& page, const std::vector<Block>& blocks,
                                  std::optional<std::size_t> known_height) {
  const RowFinder finder(page, blocks);
  const std::size_t most = page.has_invisible_rows() ? 2 : 1;
  std::vector<Reading> readings;
  // A blank line more often follows a board than its heading, so the bottom is tried first.
  for (std::size_t top = 0; top <= most; ++top) {
    for (std::size_t bottom = 0; bottom <= most; ++bottom) {
      const Trim trim{top, bottom};
      if (known_height && blocks.size() > 1 && !readings.empty() && readings[0].borders.empty() &&
          is_regular(readings[0]))
        return readings;
      const std::size_t lines = finder.usual_lines(trim.lines() > 0);
      if (trim.lines() > 0 && lines < trim.lines() + least_side) continue;
      const std::size_t height = known_height.value_or(lines - trim.lines());
      std::optional<Reading> reading = finder.read(height, trim);
      const bool is_usual = trim.lines() == 0 && !known_height;
      if (!reading || (!is_usual && 2 * count_whole(*reading) < reading->boards.size())) continue;
      // A single extra line is no evidence of a border, unless it is all that parts two boards.
      const bool is_evident = known_height && (reading->borders.size() > 1 || blocks.size() == 1);
      if (known_height && trim.lines() > 0 && !is_evident) continue;

      // One line of live symbols in boards that never change is a row that was never updated.
      const bool is_live = has_live_borders(page, *reading);
      if (is_live && top != bottom && !known_height && !ever_changes(reading->boards)) continue;
      const bool has_live_frame =
          is_live && top == 1 && bottom == 1 && has_lively_boards(reading->boards);
      if (has_live_frame || (is_evident && is_regular(*reading))) {
        for (Reading& other : readings) {
          if (has_live_frame || !is_regular(other)) other.fit = Fit::possible;
        }
      }
      const bool has_best = std::ranges::count(readings, Fit::best, &Reading::fit) > 0;
      const bool is_equal =
          page.has_invisible_rows() && !known_height && !blocks[0].back().has_live_slot();
      const bool is_best =
          trim.lines() == 0 || is_equal || (!has_best && (has_live_frame || is_evident));
      reading->fit = is_best ? Fit::best : Fit::possible;
      readings.push_back(*std::move(reading));
    }
  }
  return readings;
}

}  // namespace

bool Reading::is_whole(std::size_t board) const {
  const Rows rows = boards[board];
  const bool may_be_short = may_end_short && board + 1 == boards.size();
  return (may_be_short ? std::ssize(rows) <= size.height : std::ssize(rows) == size.height) &&
         std::ranges::none_of(rows, &Row::is_ragged);
}

std::vector<Reading> find_readings(const Page& page, const std::vector<Block>& blocks,
                                   const SizeHint& hint) {
  std::optional<std::size_t> height;
  if (hint.size) height = static_cast<std::size_t>(hint.size->height);
  std::vector<Reading> readings;
  for (Reading& reading : row_readings(page, blocks, height)) {
    std::optional<std::int64_t> width;
    if (hint.size || hint.is_square) width = hint.size ? hint.size->width : reading.size.height;
    // The columns are judged by the boards that have the usual number of rows.
    std::vector<Rows> boards = reading.boards;
    std::erase_if(boards, [&](Rows board) { return std::ssize(board) > reading.size.height; });
    const auto usual = std::ranges::max_element(boards, {}, &Rows::size);
    if (usual == boards.end()) continue;
    std::iter_swap(boards.begin(), usual);
    const Fit row_fit = reading.fit;
    const bool is_framed = has_live_borders(page, reading);
    for (const Columns& columns : find_columns(page, boards, width, is_framed)) {
      reading.columns = columns;
      reading.size.width = columns.width;
      reading.fit = std::max(row_fit, columns.fit);
      if (columns.width == width.value_or(columns.width)) readings.push_back(reading);
    }
  }
  std::vector<Reading> sorted;
  for (const Fit fit : {Fit::best, Fit::possible}) {
    for (Reading& reading : readings) {
      if (reading.fit == fit) sorted.push_back(std::move(reading));
    }
  }
  return sorted;
}

}  // namespace life::board_text
