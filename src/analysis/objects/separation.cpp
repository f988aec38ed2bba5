// An object's cells fall into *islands*: those that touch, in space or from one generation to the
// next. Islands meet only at dead cells that they both border, and there they can do just one thing
// to each other: prevent a birth, or help to. So a division of the islands is sound if no part, on
// its own, gives a birth at any such *border*. That is a colouring problem.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "analysis/objects/object.h"

namespace life::objects {
namespace {

using Island = std::size_t;
using Islands = std::vector<Island>;

/// The 3x3 square around a dead cell, as the bits that each island gives it.
using Border = std::map<Island, unsigned>;

class Separator {
 public:
  Separator(const Object& object, const Rule::Table& rule)
      : object_(object), rule_(rule), islands_(number_cells()) {}

  std::vector<Cells> separate() {
    find_islands();
    std::vector<Border> borders = find_borders();
    while (join_where_births_are_stopped(borders)) borders = relabelled(borders);

    const Cells& first = object_.phases.front();
    Islands all;
    for (std::size_t i = 0; i < first.size(); ++i) all.push_back(islands_.leader(i));
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    Partition parts(first.size());
    for (std::size_t i = 0; i < first.size(); ++i) parts.join(i, islands_.leader(i));
    divide(all, borders, parts);
    return parts.sort<Cell>(first);
  }

 private:
  // Cells are numbered through all phases. Every island has one in the first, which leads it.
  std::size_t number_cells() {
    starts_ = {0};
    for (const Cells& phase : object_.phases) starts_.push_back(starts_.back() + phase.size());
    return starts_.back();
  }

  /// Visits each cell of a phase within one step of a place, with its bit in the square there.
  void for_each_around(std::size_t phase, Cell centre, const auto& visit) const {
    const Cells& cells = object_.phases[phase];
    for (std::int64_t dy = -1; dy <= 1; ++dy) {
      for (auto cell = std::ranges::lower_bound(cells, centre + Offset{-1, dy});
           cell != cells.end() && *cell <= centre + Offset{1, dy}; ++cell)
        visit(starts_[phase] + static_cast<std::size_t>(cell - cells.begin()),
              1U << (4 - (3 * dy) - (cell->x - centre.x)));
    }
  }

  void find_islands() {
    const std::size_t period = object_.phases.size();
    std::map<Cell, std::size_t> first_alive;
    for (std::size_t phase = 0; phase < period; ++phase) {
      std::size_t number = starts_[phase];
      for (const Cell cell : object_.phases[phase]) {
        const auto join = [&](std::size_t other, unsigned /*bit*/) {
          islands_.join(number, other);
        };
        for_each_around(phase, cell, join);
        for_each_around((phase + period - 1) % period, phase == 0 ? cell + object_.shift : cell,
                        join);
        if (!object_.moves())
          islands_.join(number, first_alive.try_emplace(cell, number).first->second);
        ++number;
      }
    }
    // In an oscillator, apgsearch also joins cells that are neighbours at different times.
    const Cells& envelope = object_.envelope;
    for_each_near_pair(envelope, 1, [&](std::size_t a, std::size_t b) {
      islands_.join(first_alive[envelope[a]], first_alive[envelope[b]]);
    });
  }

  std::vector<Border> find_borders() {
    std::vector<Border> borders;
    for (std::size_t phase = 0; phase < object_.phases.size(); ++phase) {
      const Cells& cells = object_.phases[phase];
      Cells places;
      for_each_near_pair(cells, reach_of_a_cell, [&](std::size_t a, std::size_t b) {
        if (islands_.leader(starts_[phase] + a) == islands_.leader(starts_[phase] + b)) return;
        const auto [left, right] = std::minmax(cells[a].x, cells[b].x);
        for (std::int64_t y = cells[b].y - 1; y <= cells[a].y + 1; ++y) {
          for (std::int64_t x = right - 1; x <= left + 1; ++x) places.push_back({x, y});
        }
      });
      std::ranges::sort(places);
      places.erase(std::ranges::unique(places).begin(), places.end());
      for (const Cell place : places) {
        for_each_around(phase, place,
                        [&, &border = borders.emplace_back()](std::size_t cell, unsigned bit) {
                          border[islands_.leader(cell)] |= bit;
                        });
      }
    }
    return borders;
  }

  bool join_where_births_are_stopped(const std::vector<Border>& borders) {
    bool has_joined = false;
    for (const Border& border : borders) {
      if (std::ranges::none_of(border, [&](const auto& side) { return rule_[side.second]; }))
        continue;
      for (const auto& [island, bits] : border)
        has_joined |= islands_.join(island, border.begin()->first);
    }
    return has_joined;
  }

  std::vector<Border> relabelled(const std::vector<Border>& borders) {
    std::vector<Border> kept;
    for (const Border& old : borders) {
      Border border;
      for (const auto& [island, bits] : old) border[islands_.leader(island)] |= bits;
      if (border.size() > 1) kept.push_back(std::move(border));
    }
    return kept;
  }

  /// Joins the islands that cannot be divided.
  void divide(const Islands& islands, const std::vector<Border>& all_borders,
              Partition& parts) const {
    const std::vector<Border> borders = among(islands, all_borders);
    Partition division(islands.size());
    for (const Border& border : borders) {
      for (const auto& [place, bits] : border) division.join(place, border.begin()->first);
    }
    std::vector<Islands> groups = division.sort<Island>(islands);
    if (groups.size() == 1) groups = coloured(islands, borders);
    if (groups.size() == 1) {
      for (const Island island : islands) parts.join(island, islands.front());
      return;
    }
    for (const Islands& group : groups) divide(group, all_borders, parts);
  }

  /// The borders between these islands, which they now know by their place in the list.
  static std::vector<Border> among(const Islands& islands, const std::vector<Border>& borders) {
    std::vector<Border> kept;
    for (std::size_t i = 0; i < borders.size() && islands.size() > 1; ++i) {
      Border border;
      for (const auto& [island, bits] : borders[i]) {
        const auto found = std::ranges::lower_bound(islands, island);
        if (found != islands.end() && *found == island)
          border[static_cast<std::size_t>(found - islands.begin())] = bits;
      }
      if (border.size() > 1) kept.push_back(std::move(border));
    }
    return kept;
  }

  /// In as few groups as are sound, but at least two; or else in one.
  [[nodiscard]] std::vector<Islands> coloured(const Islands& islands,
                                              const std::vector<Border>& borders) const {
    // Four colours serve any map, unless islands can also affect each other across a corner.
    const std::size_t most_colours = rule_[0b100'000'001] || rule_[0b001'000'100] ? 7 : 4;
    Colouring colouring{.rule = rule_,
                        .closed_by = std::vector<std::vector<const Border*>>(islands.size())};
    for (const Border& border : borders)
      colouring.closed_by[border.rbegin()->first].push_back(&border);
    for (std::size_t count = 2; count <= std::min(most_colours, islands.size()); ++count) {
      if (!colouring.extend(0, count)) continue;
      std::vector<Islands> groups(count);
      for (std::size_t i = 0; i < islands.size(); ++i)
        groups[colouring.colours[i]].push_back(islands[i]);
      return groups;
    }
    return {islands};
  }

  /// A search that colours one island after another, and checks a border once it has all of its.
  struct Colouring {
    bool extend(std::size_t used, std::size_t wanted) {
      const std::size_t island = colours.size();
      if (island == closed_by.size()) return used == wanted;
      for (std::size_t colour = 0; colour < std::min(used + 1, wanted) && --tries_left > 0;
           ++colour) {
        colours.push_back(colour);
        const auto is_quiet = [&](const Border* border) { return !gives_birth(*border); };
        if (std::ranges::all_of(closed_by[island], is_quiet) &&
            extend(std::max(used, colour + 1), wanted))
          return true;
        colours.pop_back();
      }
      return false;
    }

    [[nodiscard]] bool gives_birth(const Border& border) const {
      std::array<unsigned, 7> squares{};
      for (const auto& [island, bits] : border) squares[colours[island]] |= bits;
      return std::ranges::any_of(squares, [&](unsigned square) { return rule[square]; });
    }

    const Rule::Table& rule;
    std::vector<std::vector<const Border*>> closed_by;
    std::vector<std::size_t> colours{};
    int tries_left = 100'000;
  };

  const Object& object_;
  const Rule::Table& rule_;
  std::vector<std::size_t> starts_;
  Partition islands_;
};

}  // namespace

std::vector<Cells> separate(const Object& object, const Rule::Table& rule) {
  return Separator(object, rule).separate();
}

}  // namespace life::objects
