// An *island* is a set of live cells that touch, in space or from one generation to the next.
// Islands meet only at a *border*, a dead cell that is next to two or more of them. All that one
// island can do to another there is to prevent a birth, and islands that do so are joined. Each
// island that remains would go on just the same alone. This is how apgsearch divides objects.
//
// Only the latest generation is kept. Each of its cells is labelled with a cell of the first
// generation that is in the same island.
#include "analysis/objects/separation.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <unordered_map>
#include <utility>

#include "pattern/pattern_builder.h"

namespace life::objects {
namespace {

/// An island is known by the index of one of its cells in the first generation.
using Island = std::size_t;

/// The bits that one island sets in the 3x3 square around a border.
struct Side {
  Island island = 0;
  unsigned bits = 0;
  auto operator<=>(const Side&) const = default;
};

/// At most four islands fit around a cell. The sides that are not used have no bits.
using Border = std::array<Side, 4>;

void add_side(Border& border, Side side) {
  Side& own = *std::ranges::find_if(
      border, [&](Side other) { return other.bits == 0 || other.island == side.island; });
  own = {side.island, own.bits | side.bits};
}

/// Whether some of the islands would give a birth if the others were not there.
bool may_give_birth(const Border& border, const Rule::Table& rule) {
  for (unsigned subset = 1; subset < 1U << border.size(); ++subset) {
    unsigned square = 0;
    for (std::size_t i = 0; i < border.size(); ++i) square |= ((subset >> i) & 1) * border[i].bits;
    if (rule[square]) return true;
  }
  return false;
}

/// Finds the live cells around one place after another. The places must be in reading order.
class SquareReader {
 public:
  explicit SquareReader(const Cells& cells) : cells_(cells) {}

  /// Calls `visit` with the index of each live cell, and with its bit in the 3x3 square.
  void for_each_around(Cell centre, const auto& visit) {
    std::int64_t dy = -1;
    for (std::size_t& first : first_in_row_) {
      while (first < cells_.size() && cells_[first] < centre + Offset{-1, dy}) ++first;
      for (std::size_t i = first; i < cells_.size() && cells_[i] <= centre + Offset{1, dy}; ++i)
        visit(i, 1U << (4 - (3 * dy) - (cells_[i].x - centre.x)));
      ++dy;
    }
  }

 private:
  const Cells& cells_;
  std::array<std::size_t, 3> first_in_row_{};
};

class Separator {
 public:
  Separator(const Cells& cells, Offset shift, const Rule::Table& rule)
      : first_(cells),
        shift_(shift),
        rule_(rule),
        islands_(cells.size()),
        cells_(cells),
        labels_(cells.size()) {
    std::iota(labels_.begin(), labels_.end(), 0);
    for (std::size_t i = 0; i < cells.size(); ++i) add_to_envelope(cells[i], i);
  }

  [[nodiscard]] std::int64_t population() const { return std::ssize(cells_); }

  /// Returns approximately the most memory that the next step takes.
  [[nodiscard]] std::size_t bytes_needed() const {
    return (first_.size() * 48) + (cells_.size() * 96) + (envelope_.size() * 72) +
           (borders_.size() * 112);
  }

  /// Advances by one generation, and joins the islands that touch.
  void step() {
    for_each_near_pair(
        cells_, 1, [&](std::size_t a, std::size_t b) { islands_.join(labels_[a], labels_[b]); });

    Cells next = next_generation(cells_, rule_);
    std::vector<Island> next_labels(next.size());
    SquareReader parents(cells_);
    for (std::size_t i = 0; i < next.size(); ++i) {
      constexpr unsigned centre = 0b000'010'000;
      std::optional<Island> island;
      bool is_birth = true;
      parents.for_each_around(next[i], [&](std::size_t parent, unsigned bit) {
        is_birth &= bit != centre;
        if (island && *island != labels_[parent]) islands_.join(*island, labels_[parent]);
        island = labels_[parent];
      });
      next_labels[i] = islands_.root(island.value_or(0));
      if (is_birth) add_to_envelope(next[i], next_labels[i]);
    }
    add_borders();
    cells_ = std::move(next);
    labels_ = std::move(next_labels);
  }

  /// Ends the period, and returns the islands that are as they were, apart from the shift.
  std::vector<Cells> periodic_islands() {
    std::vector<Island> changed;
    std::vector<bool> has_returned(first_.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const Cell origin = cells_[i] + Offset{-shift_.dx, -shift_.dy};
      const auto found = std::ranges::lower_bound(first_, origin);
      if (found == first_.end() || *found != origin) {
        changed.push_back(labels_[i]);
        continue;
      }
      const auto index = static_cast<std::size_t>(found - first_.begin());
      has_returned[index] = true;
      islands_.join(index, labels_[i]);
    }
    for (std::size_t i = 0; i < first_.size(); ++i) {
      if (!has_returned[i]) changed.push_back(i);
    }
    join_neighbours_in_envelope();
    while (join_where_births_are_prevented()) {
    }

    // The islands that changed are gathered into one, and that is left out.
    for (const Island island : changed) islands_.join(island, changed.front());
    std::vector<Cells> parts = islands_.collect<Cell>(first_);
    if (!changed.empty()) {
      const Cell root = first_[islands_.root(changed.front())];
      std::erase_if(parts, [&](const Cells& part) { return part.front() == root; });
    }
    return parts;
  }

 private:
  // In an oscillator, apgsearch also joins cells that touch at different times.
  void add_to_envelope(Cell cell, Island island) {
    if (shift_ == Offset{})
      islands_.join(island, envelope_.try_emplace(cell, island).first->second);
  }

  void join_neighbours_in_envelope() {
    for (const auto& [cell, island] : envelope_) {
      for (const Offset step : {Offset{1, 0}, Offset{-1, 1}, Offset{0, 1}, Offset{1, 1}}) {
        const auto neighbour = envelope_.find(cell + step);
        if (neighbour != envelope_.end()) islands_.join(island, neighbour->second);
      }
    }
  }

  /// Records the borders of the latest generation at which a birth may have been prevented.
  void add_borders() {
    for (Island& label : labels_) label = islands_.root(label);
    Cells places;
    for_each_near_pair(cells_, interaction_range, [&](std::size_t a, std::size_t b) {
      if (labels_[a] == labels_[b]) return;
      const auto [left, right] = std::minmax(cells_[a].x, cells_[b].x);
      for (std::int64_t y = cells_[b].y - 1; y <= cells_[a].y + 1; ++y) {
        for (std::int64_t x = right - 1; x <= left + 1; ++x) places.push_back({x, y});
      }
    });
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    SquareReader neighbours(cells_);
    for (const Cell place : places) {
      Border border;
      neighbours.for_each_around(
          place, [&](std::size_t cell, unsigned bit) { add_side(border, {labels_[cell], bit}); });
      if (may_give_birth(border, rule_)) borders_.insert(border);
    }
  }

  /// Joins the islands around each border where one of them alone would give a birth, and returns
  /// whether it joined any. A joined island may give a birth that its pieces did not, so this must
  /// be repeated.
  bool join_where_births_are_prevented() {
    std::vector<std::pair<Island, Island>> pairs;
    for (const Border& original : borders_) {
      Border border;
      for (const Side side : original) {
        if (side.bits != 0) add_side(border, {islands_.root(side.island), side.bits});
      }
      if (std::ranges::none_of(border, [&](Side side) { return rule_[side.bits]; })) continue;
      for (const Side side : std::span(border).subspan(1)) {
        if (side.bits != 0) pairs.emplace_back(side.island, border.front().island);
      }
    }
    for (const auto& [a, b] : pairs) islands_.join(a, b);
    return !pairs.empty();
  }

  const Cells& first_;
  Offset shift_;
  const Rule::Table& rule_;
  DisjointSets islands_;
  Cells cells_;                 // The latest generation.
  std::vector<Island> labels_;  // The island of each of those cells.
  std::set<Border> borders_;    // The borders where a birth may have been prevented.
  // Every cell that has been alive, with its island.
  std::unordered_map<Cell, Island, CellHash> envelope_;
};

}  // namespace

std::optional<std::vector<Cells>> periodic_parts(const Cells& cells, std::int64_t period,
                                                 Offset shift, const Rule::Table& rule,
                                                 const MemoryBudget& budget) {
  constexpr std::uint64_t bytes_per_cell = 144;
  budget.require(cells.size() * bytes_per_cell);
  Separator separator(cells, shift, rule);
  for (std::int64_t generation = 0, followed = 0; generation < period; ++generation) {
    followed += separator.population();
    if (followed > max_cells_followed) return std::nullopt;
    budget.require(separator.bytes_needed());
    separator.step();
  }
  return separator.periodic_islands();
}

}  // namespace life::objects
