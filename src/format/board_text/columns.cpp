#include "format/board_text/columns.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "base/text.h"

namespace life::board_text {
namespace {

constexpr std::int64_t widest_pitch = 8;
constexpr std::int64_t widest_cell = 3;
constexpr std::int64_t least_columns = 3;

std::int64_t shift_from(std::optional<std::size_t> origin, const Row& row) {
  return origin ? static_cast<std::int64_t>(row.column - *origin) : 0;
}

bool are_equal(Rows a, Rows b) {
  return std::ranges::equal(
      a, b, [](const Row& x, const Row& y) { return std::ranges::equal(x.slots, y.slots); });
}

/// What all the rows together show about each slot.
struct Profile {
  Profile(std::span<const Rows> boards, std::optional<std::size_t> origin) {
    std::vector<std::vector<std::uint8_t>> ever_alive(boards.front().size());
    for (const Rows board : boards) {
      for (std::size_t y = 0; y < std::min(board.size(), ever_alive.size()); ++y) {
        if (!board[y].is_ragged) add(board[y], shift_from(origin, board[y]), ever_alive[y]);
      }
    }
    for (std::vector<std::uint8_t>& row : ever_alive) row.resize(uses.size());
    rows = std::move(ever_alive);
  }

  void add(const Row& row, std::int64_t shift, std::vector<std::uint8_t>& ever_alive) {
    const auto offset = static_cast<std::size_t>(shift);
    const std::size_t end = offset + row.slots.size();
    uses.resize(std::max(uses.size(), end + 1));
    steps.resize(uses.size());
    ever_alive.resize(uses.size());
    const std::span<const std::uint8_t> slots = row.slots;
    const std::span own_uses = std::span(uses).subspan(offset);
    const std::span own_cells = std::span(ever_alive).subspan(offset);
    const std::span own_steps = std::span(steps).subspan(offset);
    for (std::size_t i = 0; i < slots.size(); ++i) own_uses[i] += slots[i];
    for (std::size_t i = 0; i < slots.size(); ++i) own_cells[i] |= slots[i];
    for (std::size_t i = 1; i < slots.size(); ++i)
      own_steps[i] |= static_cast<std::uint8_t>(slots[i] ^ slots[i - 1]);
    if (!slots.empty()) steps[end] |= slots.back();
    lengths.insert(static_cast<std::int64_t>(end));
    ++count;
  }

  std::vector<std::uint32_t> uses;  ///< In how many rows each slot is alive.
  std::vector<std::uint8_t> steps;  ///< Whether a slot ever differs from the one before.
  std::vector<std::vector<std::uint8_t>> rows;  ///< Whether each place is alive in any board.
  std::set<std::int64_t> lengths;
  std::uint32_t count = 0;  ///< The number of rows.
};

/// All the places that cells could have, at one pitch.
struct Lattice {
  std::int64_t first = 0;
  std::int64_t pitch = 1;
  std::int64_t cell_width = 1;
  std::int64_t left = 0;   ///< The number of places before the first that is ever alive.
  std::int64_t used = 0;   ///< The number from there to the last that is ever alive.
  std::int64_t right = 0;  ///< The number after that.
  bool has_separator = false;

  [[nodiscard]] std::int64_t places() const { return left + used + right; }
};

/// The numbers of places that are taken for cells, left and right of those that are ever alive.
using Margins = std::pair<std::int64_t, std::int64_t>;

class LayoutFinder {
 public:
  /// The cells lie in the slots from `begin` up to `end`.
  LayoutFinder(const Page& page, const Profile& profile, std::int64_t begin, std::int64_t end,
               bool is_open, bool changes)
      : page_(page),
        profile_(profile),
        begin_(begin),
        end_(end),
        is_open_(is_open),
        changes_(changes) {
    for (std::int64_t slot = begin; slot < end; ++slot) {
      if (profile.uses[static_cast<std::size_t>(slot)] > 0) used_.push_back(slot);
    }
    std::vector<std::int64_t> live_rows;
    for (std::int64_t y = 0; y < height(); ++y) {
      const auto& row = profile.rows[static_cast<std::size_t>(y)];
      const auto live = std::count(row.data() + begin, row.data() + end, 1);
      live_slots_ += live;
      if (live > 0) live_rows.push_back(y);
    }
    if (!live_rows.empty() && live_rows.front() == height() - 1 - live_rows.back())
      row_margin_ = live_rows.front();
  }

  /// `column` is the column of the line at which slot 0 stands.
  [[nodiscard]] std::vector<Columns> find(std::optional<std::int64_t> width,
                                          std::size_t column) const {
    if (used_.empty()) return {{.first = begin_, .width = width_of_empty_boards(width)}};
    std::vector<Lattice> lattices = find_lattices();
    if (width)
      std::erase_if(lattices, [&](const Lattice& each) { return !can_hold(each, *width); });
    if (width && !is_open_ && !lattices.empty())
      lattices = {std::ranges::min(lattices, {}, &Lattice::places)};
    std::vector<Columns> layouts;
    for (const Lattice& lattice : lattices) {
      const std::optional<std::int64_t> known = width ? width : numbered_width(lattice);
      const std::vector<Margins> options = margin_options(lattice, known);
      std::vector<Margins> best = options;
      if (options.size() > 1)
        best = known ? place(lattice, options, column) : guess(lattice, options);
      for (const Margins& margins : options) {
        const bool is_best =
            is_best_pitch(lattice, lattices, width) && std::ranges::count(best, margins) > 0;
        layouts.push_back(
            {.first = lattice.first + ((lattice.left - margins.first) * lattice.pitch),
             .pitch = lattice.pitch,
             .width = margins.first + lattice.used + margins.second,
             .fit = is_best ? Fit::best : Fit::possible});
      }
    }
    return layouts;
  }

 private:
  [[nodiscard]] std::int64_t height() const { return std::ssize(profile_.rows); }

  [[nodiscard]] std::int64_t width_of_empty_boards(std::optional<std::int64_t> width) const {
    const std::int64_t slots = std::max<std::int64_t>(end_ - begin_, 1);
    return page_.has_blank_cells() ? width.value_or(slots) : slots;
  }

  /// Returns what every row has in these slots, with spaces for cells.
  [[nodiscard]] std::string frame_at(std::int64_t first, std::int64_t count) const {
    std::string text;
    const Text frame = page_.has_blank_cells() ? Text(page_.shape.frame) : "";
    for (std::int64_t slot = first; slot < first + count; ++slot)
      text += slot < std::ssize(frame) ? frame[static_cast<std::size_t>(slot)] : ' ';
    return text;
  }

  [[nodiscard]] std::optional<Lattice> lattice_for(std::int64_t pitch,
                                                   std::int64_t cell_width) const {
    const std::int64_t anchor = used_.front();
    for (std::int64_t slot = anchor; slot <= used_.back() + 1; ++slot) {
      const std::int64_t phase = (slot - anchor) % pitch;
      const auto index = static_cast<std::size_t>(slot);
      if (slot <= used_.back() && phase >= cell_width && profile_.uses[index] > 0)
        return std::nullopt;
      if (phase != 0 && phase != cell_width && profile_.steps[index] != 0) return std::nullopt;
    }
    const auto is_place = [&](std::int64_t slot) {
      return slot >= begin_ && slot + cell_width <= end_ &&
             only_of(frame_at(slot, cell_width), " ");
    };
    const auto gap_after = [&](std::int64_t slot) {
      return frame_at(slot + cell_width, pitch - cell_width);
    };
    const bool has_next = is_place(anchor + pitch) || !is_place(anchor - pitch);
    const std::string gap = gap_after(has_next ? anchor : anchor - pitch);
    std::int64_t first = anchor;
    std::int64_t last = anchor;
    while (is_place(first - pitch) && gap_after(first - pitch) == gap) first -= pitch;
    while (is_place(last + pitch) && gap_after(last) == gap) last += pitch;
    if (last + cell_width <= used_.back()) return std::nullopt;
    const std::int64_t used = ((used_.back() - anchor) / pitch) + 1;
    return Lattice{first,
                   pitch,
                   cell_width,
                   (anchor - first) / pitch,
                   used,
                   ((last - anchor) / pitch) + 1 - used,
                   !only_of(gap, " ")};
  }

  [[nodiscard]] std::vector<Lattice> find_lattices() const {
    std::vector<Lattice> lattices;
    const bool is_blank = page_.has_blank_cells();
    for (std::int64_t pitch = 1; pitch <= (is_blank ? widest_pitch : widest_cell); ++pitch) {
      for (std::int64_t cell = is_blank ? 1 : pitch; cell <= std::min(pitch, widest_cell); ++cell) {
        const std::optional<Lattice> found = lattice_for(pitch, cell);
        if (!found || (!is_blank && found->places() * pitch != end_ - begin_)) continue;
        if (found->has_separator && found->places() >= least_columns) return {*found};
        if (lattices.empty() ||
            (!found->has_separator && (found->places() >= least_columns || is_open_)))
          lattices.push_back(*found);
        break;
      }
    }
    return lattices;
  }

  [[nodiscard]] bool has_padding(const Lattice& lattice) const {
    return page_.has_blank_cells() && !lattice.has_separator;
  }

  [[nodiscard]] bool can_hold(const Lattice& lattice, std::int64_t width) const {
    if (!has_padding(lattice)) return lattice.places() == width;
    return lattice.used <= width && (is_open_ || width <= lattice.places());
  }

  [[nodiscard]] std::optional<std::int64_t> numbered_width(const Lattice& lattice) const {
    const std::optional<ColumnNumbers>& numbers = page_.numbers.columns;
    if (!numbers || !can_hold(lattice, std::ssize(numbers->ends))) return std::nullopt;
    return std::ssize(numbers->ends);
  }

  /// Live cells that keep to every second slot may do so by chance, so the wider pitch needs
  /// evidence: the board's size, or enough of them.
  [[nodiscard]] bool is_best_pitch(const Lattice& lattice, const std::vector<Lattice>& all,
                                   std::optional<std::int64_t> width) const {
    if (const std::optional<ColumnNumbers>& numbers = page_.numbers.columns) {
      const auto pitch = static_cast<std::int64_t>(numbers->ends[1] - numbers->ends[0]);
      if (is_open_ && std::ranges::count(all, pitch, &Lattice::pitch) > 0)
        return lattice.pitch == pitch;
      width = width.value_or(std::ssize(numbers->ends));
    }
    if (width && !is_open_) {
      const auto spare = [&](const Lattice& each) {
        return can_hold(each, *width) ? each.places() - *width : end_;
      };
      return spare(lattice) == spare(std::ranges::min(all, {}, spare));
    }
    const auto is_evident = [&](const Lattice& each) {
      const std::int64_t cells = live_slots_ / each.cell_width;
      const bool is_square = !is_open_ && each.places() == height() && height() >= 6;
      // Cells that are drawn twice show that only where a row goes from alive to dead.
      if (each.cell_width > 1 && std::ranges::count(profile_.steps, 1) < 4) return false;
      return each.used >= std::min<std::int64_t>(each.pitch, 3) &&
             (cells >= (changes_ ? 5 : 12) || is_square);
    };
    const auto evident = std::ranges::find_if(all.rbegin(), all.rend(), is_evident);
    if (evident != all.rend() && evident->pitch > 1) return lattice.pitch == evident->pitch;
    if (width) return lattice.pitch == all.front().pitch;
    return lattice.cell_width == 1 || page_.symbols().alive == "█" || lattice.places() == height();
  }

  [[nodiscard]] std::vector<Margins> margin_options(const Lattice& lattice,
                                                    std::optional<std::int64_t> width) const {
    if (!has_padding(lattice)) return {{lattice.left, lattice.right}};
    // Between two borders, padding is the same on both sides if it can be.
    const std::int64_t padding = lattice.places() - width.value_or(0);
    const bool is_boxed = std::ranges::count(page_.shape.frame, '|') >= 2;
    if (width && is_boxed && padding % 2 == 0 &&
        std::min(lattice.left, lattice.right) >= padding / 2)
      return {{lattice.left - (padding / 2), lattice.right - (padding / 2)}};
    const auto choices = [](std::int64_t most) {
      return std::set<std::int64_t>{most, most - 1, most - 2, 1, 0};
    };
    const std::int64_t most_right =
        is_open_ ? std::max<std::int64_t>(width.value_or(height()) - lattice.used, 2)
                 : lattice.right;
    std::set<std::int64_t> lefts = choices(lattice.left);
    for (std::int64_t left = 0; width && left <= std::min(lattice.left, *width); ++left)
      lefts.insert(left);
    std::vector<Margins> options;
    for (const std::int64_t left : lefts) {
      std::set<std::int64_t> rights = choices(most_right);
      if (is_open_) rights = {0, 1, 2, height() - lattice.used - left};
      if (width) rights = {*width - lattice.used - left};
      for (const std::int64_t right : rights) {
        if (left >= 0 && left <= lattice.left && right >= 0 && right <= most_right)
          options.emplace_back(left, right);
      }
    }
    std::ranges::reverse(options);  // Of readings that fit equally well, the widest is reported.
    return options;
  }

  /// A row number is usually parted from the cells by a space.
  [[nodiscard]] Margins usual_margins(const Lattice& lattice) const {
    const auto is_bare = [&](bool is_numbered, Text border) {
      return is_numbered && lattice.pitch == 1 && border.find('|') == npos;
    };
    const Text frame = page_.shape.frame;
    const bool has_left_gap =
        is_bare(page_.numbers.on_left, frame.substr(0, static_cast<std::size_t>(lattice.first)));
    const bool has_right_gap =
        is_bare(page_.numbers.on_right,
                frame.substr(std::min(frame.size(), static_cast<std::size_t>(used_.back()))));
    return {std::max<std::int64_t>(lattice.left - (has_left_gap ? 1 : 0), 0),
            std::max<std::int64_t>(lattice.right - (has_right_gap ? 1 : 0), 0)};
  }

  /// Chooses where a board of known width lies: under the column numbers, else as padding usually
  /// is.
  [[nodiscard]] std::vector<Margins> place(const Lattice& lattice,
                                           const std::vector<Margins>& options,
                                           std::size_t column) const {
    const Margins usual = usual_margins(lattice);
    const bool is_indented = page_.shape.frame.empty() && !page_.numbers.on_right;
    const auto oddness = [&](const Margins& margins) {
      const std::int64_t left_padding = usual.first - margins.first;
      const std::int64_t right_padding = usual.second - margins.second;
      const std::int64_t slot = lattice.first + ((lattice.left - margins.first) * lattice.pitch);
      const std::optional<ColumnNumbers>& numbers = page_.numbers.columns;
      const bool is_under_numbers =
          numbers && static_cast<std::int64_t>(numbers->ends[0] - column) == slot;
      if (is_under_numbers) return std::int64_t{-1};
      if (is_open_) return std::abs(left_padding);
      return std::abs(is_indented ? right_padding : left_padding - right_padding);
    };
    return {std::ranges::min(options, {}, oddness)};
  }

  /// Chooses the likeliest margins for a board of unknown width.
  [[nodiscard]] std::vector<Margins> guess(const Lattice& lattice,
                                           const std::vector<Margins>& options) const {
    const Margins usual = usual_margins(lattice);
    // A busy board that reaches its top and bottom edges would reach the sides too.
    const bool is_busy =
        3 * live_slots_ >= lattice.cell_width * lattice.used * height() && live_slots_ >= 15;
    const Margins square{usual.first, height() - lattice.used - usual.first};
    const bool is_square = is_open_ ? square.second == 0 || square.second == 1 : square == usual;
    if (is_square && height() >= 6) return {square};
    const bool is_boxed = page_.shape.frame.size() > 2 || begin_ > 0;
    const bool is_even =
        is_boxed ? usual.first == usual.second : is_open_ || usual.second == row_margin_;
    if (row_margin_ && *row_margin_ <= 1 && is_busy && is_even && usual.first >= *row_margin_ &&
        usual.first <= *row_margin_ + 2)
      return {{*row_margin_, *row_margin_}};
    std::vector<Margins> best;
    for (const Margins& margins : options) {
      const bool is_padded = margins == Margins{usual.first - 1, usual.second - 1};
      const bool is_usual =
          margins.first == usual.first && (is_open_ || margins.second == usual.second);
      if (is_usual || (is_padded && lattice.pitch == 1)) best.push_back(margins);
    }
    return best;
  }

  const Page& page_;
  const Profile& profile_;
  std::int64_t begin_;
  std::int64_t end_;
  bool is_open_;  // Lines were trimmed, so the board may go on past their ends.
  bool changes_;
  std::vector<std::int64_t> used_;  // These are the slots that are ever alive.
  std::int64_t live_slots_ = 0;     // This counts a place once, however often it is alive.
  std::optional<std::int64_t>
      row_margin_;  // This many rows are always dead at both top and bottom.
};

void add_layouts(const Page& page, std::span<const Rows> boards, std::optional<std::int64_t> width,
                 bool is_framed, std::optional<std::size_t> origin, std::vector<Columns>& layouts) {
  const Profile profile(boards, origin);
  if (profile.count == 0) return;
  const auto is_used = [](std::uint32_t uses) { return uses > 0; };
  const std::int64_t first = std::ranges::find_if(profile.uses, is_used) - profile.uses.begin();
  const std::int64_t last =
      profile.uses.rend() -
      std::ranges::find_if(profile.uses.rbegin(), profile.uses.rend(), is_used) - 1;
  const bool is_open = page.has_blank_cells() && page.is_trimmed && !page.numbers.on_right &&
                       std::ssize(page.shape.frame) <= last;
  const std::int64_t end = is_open ? last + 1 : std::max(*profile.lengths.begin(), last + 1);
  const auto is_constant = [&](std::int64_t slot) {
    return profile.uses[static_cast<std::size_t>(slot)] == profile.count;
  };
  const bool has_border = last - first > least_columns && is_constant(first) && is_constant(last) &&
                          only_of(page.shape.frame, " :") &&
                          (page.has_blank_cells() || (first == 0 && last + 1 == end));

  const std::size_t column = origin.value_or(boards[0][0].column);
  const bool changes = ever_changes(boards);
  std::vector<Columns> plain =
      LayoutFinder(page, profile, 0, end, is_open, changes).find(width, column);
  std::vector<Columns> inside;
  if (has_border)
    inside = LayoutFinder(page, profile, first + 1, last, false, changes).find(width, column);
  for (Columns& layout : inside) layout.skips_border = true;
  const bool is_bordered =
      !inside.empty() && (plain.empty() || is_framed || has_lively_boards(boards));
  for (Columns& layout : is_bordered ? plain : inside) layout.fit = Fit::possible;
  for (const std::vector<Columns>& found : {plain, inside}) {
    for (Columns layout : found) {
      layout.origin = origin;
      layouts.push_back(layout);
    }
  }
}

}  // namespace

std::int64_t Columns::shift_of(const Row& row) const { return shift_from(origin, row); }

void Columns::read(const Row& row, std::span<std::uint8_t> cells) const {
  std::int64_t slot = first - shift_of(row);
  if (pitch == 1 && slot >= 0 && slot + width <= std::ssize(row.slots)) {
    std::copy_n(row.slots.data() + slot, width, cells.begin());
    return;
  }
  for (std::uint8_t& cell : cells) {
    if (slot >= 0 && slot < std::ssize(row.slots)) cell = row.slots[static_cast<std::size_t>(slot)];
    slot += pitch;
  }
}

bool ever_changes(std::span<const Rows> boards) {
  return std::ranges::any_of(boards, [&](Rows board) {
    return board.size() == boards[0].size() && !are_equal(board, boards[0]);
  });
}

bool has_lively_boards(std::span<const Rows> boards) {
  const Rows first = boards.front();
  const auto is_full = [](const Row& row) { return row.is_uniform() && row.has_live_slot(); };
  const bool is_roomy =
      first.size() >= 6 && first[0].slots.size() >= 6 && !is_full(first[first.size() / 2]);
  return (boards.size() >= 3 || is_roomy) && ever_changes(boards);
}

std::vector<Columns> find_columns(const Page& page, std::span<const Rows> boards,
                                  std::optional<std::int64_t> width, bool is_framed) {
  // With no border after them, row numbers of different widths may or may not push the cells along.
  std::set<std::size_t> starts;
  std::set<std::size_t> ends;
  std::set<std::size_t> lengths;
  for (const Row& row : page.has_blank_cells() && page.shape.frame.empty() ? boards[0] : Rows{}) {
    if (row.is_ragged) continue;
    starts.insert(row.column);
    ends.insert(row.column + row.slots.size());
    lengths.insert(row.slots.size());
  }
  std::vector<Columns> layouts;
  if (starts.size() < 2 || ends.size() > 1)
    add_layouts(page, boards, width, is_framed, {}, layouts);
  if (starts.size() > 1 && lengths.size() > 1)
    add_layouts(page, boards, width, is_framed, *starts.begin(), layouts);
  // Column numbers that fit a layout rule out those that differ from it by more than a margin.
  const std::int64_t numbered = page.numbers.columns ? std::ssize(page.numbers.columns->ends) : 0;
  if (std::ranges::count(layouts, numbered, &Columns::width) > 0)
    std::erase_if(layouts,
                  [&](const Columns& each) { return std::abs(each.width - numbered) > 2; });
  return layouts;
}

}  // namespace life::board_text
