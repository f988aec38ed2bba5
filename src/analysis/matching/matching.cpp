// Every cell of a leaf is tried at once as the first cell of a match. The candidates are a tile of
// bits, and each cell that a match needs, alive or dead, rules some of them out.
#include "life/matching.h"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_map>
#include <utility>

#include "analysis/matching/forms.h"
#include "life/error.h"
#include "life/simulation.h"
#include "pattern/pattern_builder.h"
#include "system/memory.h"
#include "world/world_transform.h"

namespace life {
namespace {

void for_each_cell(const Pattern& pattern, const auto& visit) {
  pattern.for_each_run([&](const Run& run) {
    for (std::int64_t i = 0; i < run.length; ++i) visit(run.start + Offset{i, 0}, run.state);
  });
}

/// The states that one form needs, at its own cells and at the dead cells that touch them.
struct Requirements {
  explicit Requirements(const Form& of) : form(of), first(of.cells.cells().front()) {
    std::map<Cell, State> states;
    for_each_cell(of.cells, [&](Cell cell, State state) {
      states[cell] = state;
      for (const std::int64_t dy : {-1, 0, 1}) {
        for (const std::int64_t dx : {-1, 0, 1}) states.try_emplace(cell + Offset{dx, dy}, 0);
      }
    });
    for (const auto& [cell, state] : states) around_first.emplace_back(cell - first, state);
  }

  Form form;
  Cell first;  ///< The form's first cell in reading order.
  std::vector<std::pair<Offset, State>> around_first;
};

/// The cells that are searched, which can be read as tiles of the cells in one state.
class StateTiles {
 public:
  explicit StateTiles(Pattern pattern) : pattern_(std::move(pattern)) {}

  /// Clears the candidates that do not have this state at their place in the tile at `corner`.
  void keep_those_with(State state, Cell corner, Tile& candidates) {
    const Tile cells = quadtree::tile_at(state == 0 ? pattern_ : in_state(state), corner);
    const Word flip = state == 0 ? all_bits : 0;
    for (std::size_t row = 0; row < cells.size(); ++row) candidates[row] &= cells[row] ^ flip;
  }

 private:
  const Pattern& in_state(State state) {
    if (state == 1 && pattern_.highest_state() == 1) return pattern_;
    const auto [layer, is_new] = layers_.try_emplace(state);
    if (is_new)
      layer->second =
          selected(pattern_, [&](const auto& planes) { return planes.in_state(state); });
    return layer->second;
  }

  Pattern pattern_;
  std::map<State, Pattern> layers_;
};

/// A match, by the place of its first cell and the index of its form.
using Occurrence = std::pair<Cell, std::size_t>;

/// Finds the forms of one pattern in one world.
class MatchFinder {
 public:
  MatchFinder(const World& world, const Pattern& sought, Likeness likeness, const Watch& watch)
      : world_(world), watch_(watch) {
    constexpr std::int64_t most_cells = 1'000'000'000;
    if (sought.empty()) throw InputError("the pattern to look for has no cells");
    if (world.pattern.population() > most_cells)
      throw InputError("a pattern of over 10^9 cells cannot be searched; crop it first");
    if (!world.grid.is_plane() && !world.grid.edges())
      throw InputError("a grid with a shifted, mirrored or turned seam cannot be searched");
    for (const Form& form : forms_of(sought, world.rule, likeness, watch)) {
      const Box box = bounding_box(form.cells);
      if (box.width > world.grid.box().width || box.height > world.grid.box().height) continue;
      reach_ = std::max({reach_, box.width, box.height});
      forms_.emplace_back(form);
    }
  }

  /// Calls `visit` with the Form and the offset of each match, in order.
  void for_each(const auto& visit) const {
    StateTiles tiles(unrolled(world_.pattern, world_.grid, reach_));
    double leaves_done = 0;
    quadtree::for_each_strip(world_.pattern, [&](std::span<const quadtree::PlacedNode> strip) {
      std::vector<Occurrence> found;
      for (const quadtree::PlacedNode& leaf : strip) {
        if (!watch_.proceed(leaves_done++ / quadtree::count_leaves(world_.pattern)))
          throw Cancelled("the search was stopped");
        for (std::size_t form = 0; form < forms_.size(); ++form) search(leaf, form, tiles, found);
      }
      std::ranges::sort(found);
      for (const auto& [first, form] : found) visit(forms_[form].form, first - forms_[form].first);
    });
  }

 private:
  void search(const quadtree::PlacedNode& leaf, std::size_t form, StateTiles& tiles,
              std::vector<Occurrence>& found) const {
    Tile candidates = quadtree::planes_of(*leaf.node).occupied();
    for (const auto& [offset, state] : forms_[form].around_first) {
      tiles.keep_those_with(state, leaf.corner + offset, candidates);
      if (candidates == Tile{}) return;
    }
    for (std::int64_t y = 0; Word row : candidates) {
      for (; row != 0; row &= row - 1)
        found.emplace_back(leaf.corner + Offset{std::countr_zero(row), y}, form);
      ++y;
    }
  }

  const World& world_;
  const Watch& watch_;
  std::vector<Requirements> forms_;
  std::int64_t reach_ = 0;  // The longest side of any form.
};

}  // namespace

std::vector<Match> find_matches(const World& world, const Pattern& sought, Likeness likeness,
                                const Watch& watch) {
  std::vector<Match> matches;
  MatchFinder(world, sought, likeness, watch).for_each([&](const Form& form, Offset offset) {
    if (matches.size() == matches.capacity())
      platform::require_memory("the matches",
                               3.0 * sizeof(Match) * static_cast<double>(matches.size()));
    matches.push_back({offset, form.transform, form.phase});
  });
  return matches;
}

World replaced(const World& world, const Pattern& sought, const Pattern& replacement,
               Likeness likeness, const Watch& watch) {
  std::unordered_map<const Form*, Pattern> replacements;
  std::unordered_map<Cell, State, CellHash> removed;
  std::unordered_map<Cell, State, CellHash> added;
  double checked_cells = 0;
  MatchFinder(world, sought, likeness, watch).for_each([&](const Form& form, Offset offset) {
    const auto place = [&](Cell cell) { return wrapped(cell + offset, world.grid); };
    bool is_free = true;
    for_each_cell(form.cells, [&](Cell cell, State) { is_free &= !removed.contains(place(cell)); });
    if (!is_free) return;
    const auto [cells, is_new] = replacements.try_emplace(&form);
    if (is_new)
      cells->second = evolve({.pattern = replacement, .rule = world.rule}, form.phase)
                          .pattern.transformed(form.transform);
    // The memory is checked each time that the number of cells doubles.
    constexpr double bytes_per_cell = 2 * 64;
    const double changes =
        static_cast<double>(removed.size() + added.size()) + cells->second.population().to_double();
    if (changes > 2 * checked_cells)
      platform::require_memory("the replaced cells", bytes_per_cell * (checked_cells = changes));
    for_each_cell(form.cells, [&](Cell cell, State state) { removed[place(cell)] = state; });
    for_each_cell(cells->second, [&](Cell cell, State state) { added[place(cell)] = state; });
  });
  const auto pattern_from = [](const auto& states) {
    PatternBuilder builder(platform::memory_limit({}));
    for (const auto& [cell, state] : states) builder.add({cell, 1, state});
    return std::move(builder).build();
  };
  return with_cells(world,
                    overlaid(without(world.pattern, pattern_from(removed)), pattern_from(added)));
}

}  // namespace life
