// Where the cells stand in a row. A first place, a stride and a width are offered only if every
// mark on every board then falls on a cell.
#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include "analysis/check/framing.h"
#include "core/bits.h"

namespace life::check {
namespace {

constexpr std::int64_t most_padding = 3;
constexpr std::int64_t widest_stride = 8;  // a tab

/// The places in a row that hold a mark on some board.
class Usage {
 public:
  Usage(const Sheet& sheet, bool by_line) {
    for (const Block& block : sheet.blocks) {
      for (const Row& row : block) add(row, by_line ? row.first_column : 0);
    }
    for (std::size_t at = 0; at < used_.size(); ++at) {
      if (used_[at] != 0) places.push_back(static_cast<std::int64_t>(at));
    }
  }

  std::vector<std::int64_t> places;
  std::int64_t start = 0;                                       ///< where the rows start
  std::int64_t end = std::numeric_limits<std::int64_t>::max();  ///< where the shortest ends
  bool doubled = true;  ///< every run of marks is of even length

  [[nodiscard]] bool fits(const ColumnFraming& framing) const {
    return framing.first >= 0 && framing.width > 0 &&
           std::ranges::all_of(places, [&](std::int64_t place) {
             const std::int64_t offset = place - framing.first;
             const bool on_a_cell =
                 offset % framing.stride == 0 || (doubled && offset % framing.stride == 1);
             return offset >= 0 && on_a_cell && offset / framing.stride < framing.width;
           });
  }

  /// Two marks that never come closer than a few columns are probably neighbours.
  [[nodiscard]] std::vector<std::int64_t> strides() const {
    std::int64_t gap = 0;
    for (const std::int64_t place : places) gap = std::gcd(gap, place - places.front());
    std::vector<std::int64_t> found;
    for (std::int64_t stride = widest_stride; stride > 1 && gap > 0; --stride) {
      if (gap % stride == 0) found.push_back(stride);
    }
    if (found.empty() || doubled) found.push_back(1);
    if (doubled || gap == 0)
      found.insert(doubled && places.size() > 4 ? found.begin() : found.end(), 2);
    return found;
  }

 private:
  void add(const Row& row, std::size_t offset) {
    used_.resize(std::max(used_.size(), offset + row.marks.size()));
    auto used = std::span(used_).subspan(offset).begin();
    for (const std::uint8_t mark : row.marks) *used++ |= mark;
    for (std::size_t i = 0; doubled && i < row.marks.size(); ++i) {
      if (row.marks[i] == 0) continue;
      ++i;
      doubled = i < row.marks.size() && row.marks[i] != 0;
    }
    start = std::max(start, static_cast<std::int64_t>(offset));
    end = std::min(end, static_cast<std::int64_t>(offset + row.marks.size()));
  }

  std::vector<std::uint8_t> used_;
};

class ColumnFramer {
 public:
  ColumnFramer(const Sheet& sheet, std::optional<std::int64_t> width, std::int64_t height)
      : sheet_(sheet), width_(width), height_(height) {}

  // Every cell has a symbol, though perhaps twice over, to make it square.
  void frame_visible_cells() {
    const Usage usage(sheet_, false);
    const bool may_be_doubled = usage.doubled && usage.end % 2 == 0 && !usage.places.empty();
    const bool likely_doubled = usage.end == 2 * width_.value_or(height_);
    if (may_be_doubled && likely_doubled) offer(usage, {0, 2, usage.end / 2});
    offer(usage, {0, 1, usage.end});
    if (may_be_doubled) offer(usage, {0, 2, usage.end / 2});
  }

  // Column numbers stand over the cells, by their last digit.
  bool frame_by_ruler(const Ruler& ruler) {
    const auto first = static_cast<std::int64_t>(ruler.columns[0]);
    const ColumnFraming framing{first, static_cast<std::int64_t>(ruler.columns[1]) - first,
                                std::ssize(ruler.columns), true};
    const Usage usage(sheet_, true);
    const std::int64_t last = framing.first + ((framing.width - 1) * framing.stride);
    if (first >= usage.start && (!sheet_.right_is_known || last < usage.end)) offer(usage, framing);
    if (!width_) width_ = framing.width;
    return !found.empty();
  }

  void frame_among_spaces(bool by_line) {
    const Usage usage(sheet_, by_line);
    for (const std::int64_t stride : usage.strides()) {
      if (sheet_.right_is_known) {
        frame_between_ends(usage, stride, by_line);
      } else {
        frame_trimmed(usage, stride, by_line);
      }
    }
  }

  std::vector<ColumnFraming> found;

 private:
  // How unusual it is to have so many spaces before and after a row's cells. Between borders they
  // are most often equal; after a row number there is most often one.
  [[nodiscard]] std::int64_t oddness(std::int64_t left, std::int64_t right,
                                     std::int64_t stride) const {
    const std::int64_t usual_left = sheet_.left_is_known && !is_bordered() ? 1 : 0;
    const std::int64_t lopsided = std::abs(left - (is_bordered() ? right : usual_left));
    const std::int64_t unused_cells =
        (std::max<std::int64_t>(left - usual_left, 0) / stride) + (right / stride);
    return (2 * lopsided / stride) + unused_cells;
  }

  void frame_between_ends(const Usage& usage, std::int64_t stride, bool by_line) {
    constexpr std::int64_t most_odd = 2;
    std::multimap<std::int64_t, ColumnFraming> ranked;
    for (std::int64_t left = 0; left <= std::max(most_padding, stride); ++left) {
      for (std::int64_t right = 0; right <= std::max(most_padding, stride); ++right) {
        const std::int64_t span = usage.end - usage.start - left - right - 1;
        const std::int64_t odd = oddness(left, right, stride);
        if (span < 0 || span % stride != 0 || (odd > most_odd && !width_)) continue;
        const ColumnFraming framing{usage.start + left, stride, (span / stride) + 1, by_line};
        const bool is_framed_square = framing.width == height_ && is_bordered();  // the best sign
        ranked.emplace(is_framed_square ? odd - most_odd - 1 : odd, framing);
      }
    }
    // With nothing at its left or right, a row of the full length leaves no doubt.
    const bool certain = !sheet_.left_is_known || width_.has_value();
    for (const auto& [rank, framing] : ranked) {
      if (offer(usage, framing) && certain) return;
    }
  }

  void frame_trimmed(const Usage& usage, std::int64_t stride, bool by_line) {
    const std::int64_t leftmost = usage.places.empty() ? usage.start + 1 : usage.places.front();
    const std::int64_t rightmost = usage.places.empty() ? leftmost : usage.places.back();
    // A row number is most often followed by a space.
    const std::int64_t gap =
        sheet_.left_is_known && !is_bordered() && leftmost > usage.start ? 1 : 0;
    const std::int64_t usual = usage.start + gap + floor_mod(leftmost - usage.start - gap, stride);
    std::vector<std::int64_t> firsts{usual};
    if (sheet_.left_is_known) firsts.insert(firsts.end(), {usual + stride, usual - stride});
    if (!width_ || (rightmost - usual) / stride >= *width_) firsts.push_back(leftmost);

    for (const std::int64_t first : firsts) {
      const std::int64_t used = ((rightmost - first) / stride) + 1;
      for (const std::int64_t width : {width_.value_or(height_), used + 1, used}) {
        if (first >= usage.start) offer(usage, {first, stride, width, by_line});
      }
    }
  }

  [[nodiscard]] bool is_bordered() const {
    const Row& row = sheet_.blocks.front().front();
    return row.first_column > row.line->indent &&
           row.line->text.find_first_not_of(U" :.)]") + row.line->indent < row.first_column;
  }

  bool offer(const Usage& usage, const ColumnFraming& framing) {
    const bool good = usage.fits(framing) && framing.width == width_.value_or(framing.width);
    if (good && std::ranges::count(found, framing) == 0) found.push_back(framing);
    return good;
  }

  const Sheet& sheet_;
  std::optional<std::int64_t> width_;
  std::int64_t height_;
};

}  // namespace

void ColumnFraming::read(const Row& row, std::span<std::uint8_t> cells) const {
  const std::span marks = row.marks;
  const auto step = static_cast<std::size_t>(stride);
  auto at = static_cast<std::size_t>(first) - (by_line ? row.first_column : 0);
  if (step == 1 && at < marks.size()) {
    std::ranges::copy(marks.subspan(at, std::min(cells.size(), marks.size() - at)), cells.begin());
    return;
  }
  for (std::size_t x = 0; x < cells.size(); ++x, at += step) {
    if (at < marks.size()) cells[x] = marks[at];
  }
}

std::vector<ColumnFraming> frame_columns(const Sheet& sheet, const std::optional<Ruler>& ruler,
                                         std::optional<std::int64_t> width, std::int64_t height) {
  ColumnFramer framer(sheet, width, height);
  if (!sheet.has_padding) {
    framer.frame_visible_cells();
  } else if (!ruler || !framer.frame_by_ruler(*ruler)) {
    const Block& rows = sheet.blocks.front();
    // Row numbers of different widths either push their rows along, or are padded on the right.
    const bool ragged = rows.front().line->indent != rows.back().line->indent &&
                        rows.front().first_column == rows.front().line->indent;
    const bool same_length = rows.front().first_column + rows.front().marks.size() ==
                             rows.back().first_column + rows.back().marks.size();
    if (!ragged || !sheet.right_is_known || !same_length) framer.frame_among_spaces(false);
    if (ragged && (!sheet.right_is_known || same_length)) framer.frame_among_spaces(true);
  }
  return std::move(framer.found);
}

}  // namespace life::check
