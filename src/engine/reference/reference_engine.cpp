// The reference engine. It gathers the cells around each cell, one at a time, and asks the rule's
// definition for the next state, so it runs the rules of every family. On a finite grid it visits
// every cell; on an infinite one, every cell that has a live one within the rule's range.
//
// The other engines are tested against this one, so it must be right at a glance: it shares no
// stepping code with them, and is never tuned.
#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "engine/registry.h"
#include "life/error.h"
#include "pattern/pattern_builder.h"
#include "pattern/quadtree.h"
#include "rule/family.h"
#include "world/live_cells.h"

namespace life {
namespace {

/// Stores every cell of a finite grid.
class CellArray {
 public:
  /// The number of arrays that the engine holds: a blank one, this generation and the next.
  static constexpr int arrays = 3;
  explicit CellArray(Box box)
      : box_(box), states_(static_cast<std::size_t>(box.width * box.height)) {}

  [[nodiscard]] State get(Cell cell) const { return states_[index(cell)]; }
  void set(Cell cell, State state) { states_[index(cell)] = state; }
  [[nodiscard]] std::uint64_t bytes() const { return arrays * states_.size(); }

  void for_each(auto visit) const {
    for (std::int64_t y = box_.y; y < box_.bottom(); ++y) {
      for (std::int64_t x = box_.x; x < box_.right(); ++x) visit(Cell{x, y});
    }
  }
  void for_each_that_may_change(const Grid& /*grid*/, auto visit) const { for_each(visit); }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(((cell.y - box_.y) * box_.width) + (cell.x - box_.x));
  }

  Box box_;
  std::vector<State> states_;
};

void for_each_offset(int range, auto visit) {
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) visit(Offset{dx, dy});
  }
}

/// Stores the cells of an infinite grid that are not dead.
class CellMap {
 public:
  CellMap(int range, std::uint64_t memory_limit)
      : range_(range),
        bytes_per_cell_(bytes_per_entry *
                        static_cast<std::uint64_t>(2 + (((2 * range) + 1) * ((2 * range) + 1)))),
        memory_limit_(memory_limit) {}

  [[nodiscard]] State get(Cell cell) const {
    const auto found = states_.find(cell);
    return found == states_.end() ? State{0} : found->second;
  }

  void set(Cell cell, State state) {
    if (state == 0) return;
    if (!everywhere.contains(cell + Offset{range_, range_}) ||
        !everywhere.contains(cell + Offset{-range_, -range_}))
      throw ResourceError("the pattern has reached the end of 64-bit coordinates");
    if (states_.size() >= memory_limit_ / bytes_per_cell_)
      throw MemoryLimitError("the pattern", memory_limit_);
    states_[cell] = state;
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_per_cell_ * states_.size(); }

  void for_each(auto visit) const {
    for (const auto& [cell, state] : states_) visit(cell);
  }

  void for_each_that_may_change(const Grid& grid, auto visit) const {
    std::unordered_set<Cell, CellHash> seen;
    for_each([&](Cell live) {
      for_each_offset(range_, [&](Offset offset) {
        const std::optional<Cell> cell = grid.cell_at(live + offset);
        if (cell && seen.insert(*cell).second) visit(*cell);
      });
    });
  }

 private:
  static constexpr std::uint64_t bytes_per_entry = 64;

  int range_;
  // A cell has an entry in each of two generations, and one for each cell that it may change.
  std::uint64_t bytes_per_cell_;
  std::uint64_t memory_limit_;
  std::unordered_map<Cell, State, CellHash> states_;
};

template <class Cells>
class ReferenceEngine final : public Engine {
 public:
  ReferenceEngine(const World& world, Cells blank)
      : rule_(definition_of(world.rule)),
        grid_(world.grid),
        blank_(std::move(blank)),
        cells_(blank_),
        background_(world.background_alive()),
        first_generation_(world.generation) {
    world.pattern.for_each_run([&](const Run& run) {
      for (std::int64_t i = 0; i < run.length; ++i) cells_.set(run.start + Offset{i, 0}, run.state);
    });
  }

  void advance(const Count& generations, const Watch& watch) override {
    for (Count done = 0; done < generations; done += 1) {
      if (!watch.proceed(share_of(done, generations)) || !step(watch.stop)) return;
    }
  }

  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override {
    return counted_cells(snapshot({}), rule_->counted()).population();
  }
  [[nodiscard]] EngineInfo info() const override { return {.engine = EngineKind::reference}; }
  [[nodiscard]] std::uint64_t memory_used() const override { return cells_.bytes(); }

  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    PatternBuilder builder;
    cells_.for_each([&](Cell cell) {
      const State state = cells_.get(cell);
      if (state != 0 && region.value_or(everywhere).contains(cell)) builder.add({cell, 1, state});
    });
    return std::move(builder).build();
  }

 private:
  // Computes one generation. If it is stopped, it changes nothing and returns false.
  bool step(const std::stop_token& stop) {
    Cells next = blank_;
    // Only a rule with B0 brings the background alive. Then the stored cells are the dead ones.
    Surroundings surroundings(rule_->range(), background_ ? 1 : 0);
    const bool next_background = !grid_.is_finite() && rule_->next_state(surroundings) != 0;
    const bool is_odd = (first_generation_ + elapsed_) % 2 != 0;
    try {
      cells_.for_each_that_may_change(grid_, [&](Cell cell) {
        if (stop.stop_requested()) throw Cancelled("stopped");
        for_each_offset(rule_->range(),
                        [&](Offset offset) { surroundings.set(offset, state_at(cell + offset)); });
        surroundings.parity = Parity::at(cell - grid_.origin(), is_odd);
        next.set(cell, inverted_if(next_background, rule_->next_state(surroundings)));
      });
    } catch (const Cancelled&) {
      return false;
    }
    cells_ = std::move(next);
    background_ = next_background;
    elapsed_ += 1;
    return true;
  }

  static State inverted_if(bool inverts, State state) {
    return inverts ? static_cast<State>(1 - state) : state;
  }

  [[nodiscard]] State state_at(Cell position) const {
    const std::optional<Cell> cell = grid_.cell_at(position);
    return cell ? inverted_if(background_, cells_.get(*cell)) : 0;
  }

  std::shared_ptr<const RuleDefinition> rule_;
  Grid grid_;
  Cells blank_;
  Cells cells_;
  bool background_;
  Count first_generation_;
  Count elapsed_;
};

double memory_needed(const Rule& rule, const Grid& grid, const Resources& /*resources*/) {
  if (!grid.is_finite()) return 0;
  const auto [width, height] = grid.size();
  return (CellArray::arrays * static_cast<double>(width * height)) +
         quadtree::bytes_for(grid.size(), state_bits(rule.states()));
}

std::unique_ptr<Engine> load(const World& world, const Resources& resources) {
  if (world.grid.is_finite()) {
    return std::make_unique<ReferenceEngine<CellArray>>(world, CellArray(world.grid.box()));
  }
  return std::make_unique<ReferenceEngine<CellMap>>(
      world, CellMap(definition_of(world.rule)->range(), resources.memory));
}

}  // namespace

const EngineType reference_engine{
    .kind = EngineKind::reference,
    .name = "reference",
    .why_unsupported = [](const Rule&, const Grid&) -> const char* { return nullptr; },
    .memory_needed = memory_needed,
    .load = load,
    .load_time = [](const World&) { return Seconds::zero(); },  // A last resort is never raced.
    .is_last_resort = true};

}  // namespace life
