#include "format/board_text/readings.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace life::board_text {
namespace {

constexpr std::size_t least_lines = 3;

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

/// Whether the line is one punctuation mark over and over, as a line between boards usually is.
bool is_punctuation(const Line& line, Text marks) {
  return is_solid(line.text) && only_of(trimmed(line.text), marks);
}

std::size_t count_whole(const Reading& reading) {
  std::size_t whole = 0;
  for (std::size_t i = 0; i < reading.boards.size(); ++i) whole += reading.is_whole(i) ? 1U : 0U;
  return whole;
}

bool is_regular(const Reading& reading) { return count_whole(reading) == reading.boards.size(); }

bool has_live_borders(const Page& page, const Reading& reading) {
  return !reading.borders.empty() && reading.borders[0]->text.find(page.alphabet.alive) != npos;
}

/// Finds the ways to tell the boards' rows from the lines above and below them.
class RowFinder {
 public:
  RowFinder(const Page& page, const std::vector<Block>& blocks,
            std::optional<std::size_t> known_height)
      : page_(page), blocks_(blocks.begin(), blocks.end()), known_height_(known_height) {}

  /// Returns the readings. Only the first takes no line for a border.
  std::vector<Reading> find() && {
    const std::size_t most = page_.has_invisible_rows() ? 2 : 1;
    // A blank line more often follows a board than its heading, so the bottom is tried first.
    for (std::size_t top = 0; top <= most; ++top) {
      for (std::size_t bottom = 0; bottom <= most && !is_settled(); ++bottom)
        consider({top, bottom});
    }
    return std::move(readings_);
  }

 private:
  /// Whether the known height accounts for every line.
  [[nodiscard]] bool is_settled() const {
    return known_height_ && blocks_.size() > 1 && !readings_.empty() &&
           readings_[0].borders.empty() && is_regular(readings_[0]);
  }

  void consider(Trim trim) {
    const std::size_t lines = usual_lines(trim.lines() > 0);
    if (trim.lines() > 0 && lines < trim.lines() + least_lines) return;
    std::optional<Reading> reading = read(known_height_.value_or(lines - trim.lines()), trim);
    if (!reading) return;
    const bool is_plainest = trim.lines() == 0 && !known_height_;
    if (!is_plainest && 2 * count_whole(*reading) < reading->boards.size()) return;
    if (trim.lines() > 0 && !allows_borders(*reading, trim)) return;
    reading->may_have_extra_row = has_dead_borders(*reading) && trim.top != trim.bottom;
    add(*std::move(reading), trim);
  }

  /// Whether the lines that are taken for borders look just like rows of dead cells.
  [[nodiscard]] bool has_dead_borders(const Reading& reading) const {
    return !reading.borders.empty() && !has_live_borders(page_, reading) &&
           !trimmed(reading.borders[0]->text).empty();
  }

  /// Whether more than one line is taken for a border, or else nothing but it parts two boards.
  [[nodiscard]] bool has_repeated_border(const Reading& reading) const {
    return reading.borders.size() > 1 || blocks_.size() == 1;
  }

  [[nodiscard]] bool allows_borders(const Reading& reading, Trim trim) const {
    if (reading.borders.empty()) return !known_height_ || blocks_.size() == 1;
    const Line& border = *reading.borders[0];
    const bool is_even = trim.top == trim.bottom;
    if (known_height_) {
      // A loop that runs once too often prints a dead row, which is a mistake and not a border.
      const bool is_padding = is_even && !page_.shape.frame.empty() && is_regular(reading);
      return has_repeated_border(reading) &&
             (!has_dead_borders(reading) || is_padding || is_punctuation(border, "-_~"));
    }
    // One line of live symbols in boards that never change is a row that was never updated.
    if (has_live_borders(page_, reading) && !is_even && !ever_changes(reading.boards)) return false;
    // A line on one side is a border only if it is drawn as such lines usually are.
    const bool is_usual = trimmed(border.text).empty() || is_punctuation(border, "-_~.*#@+=");
    return is_usual || (has_repeated_border(reading) && (is_even || !has_dead_borders(reading)));
  }

  /// Adds a reading, and ranks it against the earlier ones.
  void add(Reading reading, Trim trim) {
    const bool fits_height = known_height_ && has_repeated_border(reading);
    const bool has_live_frame = has_live_borders(page_, reading) && trim.top == 1 &&
                                trim.bottom == 1 && has_lively_boards(reading.boards);
    const bool fits_exactly = fits_height && is_regular(reading);
    for (Reading& other : readings_) {
      if (has_live_frame || (fits_exactly && !is_regular(other))) other.fit = Fit::possible;
    }
    const bool has_best = std::ranges::count(readings_, Fit::best, &Reading::fit) > 0;
    // An empty line below a board is as likely to be a gap as a row.
    const bool is_as_likely =
        page_.has_invisible_rows() && !known_height_ && !blocks_[0].back().has_live_slot();
    const bool is_best =
        trim.lines() == 0 || is_as_likely || (!has_best && (has_live_frame || fits_height));
    reading.fit = is_best ? Fit::best : Fit::possible;
    readings_.push_back(std::move(reading));
  }

  /// Returns the number of lines in most blocks. The last block may have been cut short.
  [[nodiscard]] std::size_t usual_lines(bool prefers_more) const {
    std::vector<std::size_t> counts(blocks_.size());
    std::ranges::transform(blocks_, counts.begin(), &Rows::size);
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
    for (Rows& board : reading.boards) {
      const std::size_t spare = board.size() - std::min(board.size(), height);
      const Trim own = trim_for(trim, spare, &board == &reading.boards.front(),
                                &board == &reading.boards.back());
      for (std::size_t line = 0; line < own.lines() && board.size() > 1; ++line) {
        const Row& row = line < own.top ? board.front() : board.back();
        if (is_plain(row) && row.has_live_slot() == border.value_or(row).has_live_slot()) {
          border = row;
          reading.borders.push_back(row.line);
          board = board.subspan(line < own.top ? 1 : 0, board.size() - 1);
        } else if (trim.lines() > 0) {
          return std::nullopt;
        }
      }
    }
    reading.may_end_short = page_.has_invisible_rows() &&
                            reading.boards.back().end() == blocks_.back().end() &&
                            blocks_.back().back().line == &page_.screen.lines.back();
    return reading;
  }

  /// Returns the trim for one board. Lines that stand only between boards are missing before the
  /// first and after the last, and those two may have the prompts' blank lines as well.
  [[nodiscard]] Trim trim_for(Trim usual, std::size_t spare, bool is_first, bool is_last) const {
    Trim own = usual;
    const bool has_more = page_.has_invisible_rows() && spare > usual.lines();
    if (!has_more && spare >= usual.lines()) return own;
    if (is_last) {
      own.bottom = spare - std::min(spare, usual.top);
    } else if (is_first) {
      own.top = spare - std::min(spare, usual.bottom);
    }
    return own;
  }

  /// Returns a block for each board. Boards with no gap between them were one long block.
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
  std::optional<std::size_t> known_height_;
  std::vector<Reading> readings_;
};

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
  for (Reading& reading : RowFinder(page, blocks, height).find()) {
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
