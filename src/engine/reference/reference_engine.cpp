// Reference engine. It looks at the nine cells around each cell, one at a time, and looks the
// answer up in the rule's table. On a finite grid it visits every cell; on an infinite one, every
// cell that is next to a live one.
//
// The other engines are tested against this one, so it must be right at a glance: it shares no
// stepping code with them, and is never tuned.
#include "engine/reference/reference_engine.h"

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "life/error.h"
#include "pattern/pattern_builder.h"
#include "pattern/quadtree.h"

namespace life {
namespace {

/// The cells of a finite grid, all of them.
class CellArray {
 public:
  /// A blank one, this generation and the next.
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

void for_each_in_square(Cell centre, auto visit) {
  for (const int dy : {-1, 0, 1}) {
    for (const int dx : {-1, 0, 1}) visit(centre + Offset{dx, dy});
  }
}

/// The cells of an infinite grid that are not dead.
class CellMap {
 public:
  explicit CellMap(std::uint64_t memory_limit) : memory_limit_(memory_limit) {}

  [[nodiscard]] State get(Cell cell) const {
    const auto found = states_.find(cell);
    return found == states_.end() ? State{0} : found->second;
  }

  void set(Cell cell, State state) {
    if (state == 0) return;
    if (!Box{everywhere.x + 1, everywhere.y + 1, everywhere.width - 2, everywhere.height - 2}
             .contains(cell)) {
      throw ResourceError("the pattern has reached the end of 64-bit coordinates");
    }
    if (states_.size() >= memory_limit_ / bytes_per_cell)
      throw MemoryLimitError("the pattern", memory_limit_);
    states_[cell] = state;
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_per_cell * states_.size(); }

  void for_each(auto visit) const {
    for (const auto& [cell, state] : states_) visit(cell);
  }

  void for_each_that_may_change(const Grid& grid, auto visit) const {
    std::unordered_set<Cell, CellHash> seen;
    for_each([&](Cell live) {
      for_each_in_square(live, [&](Cell position) {
        const std::optional<Cell> cell = grid.cell_at(position);
        if (cell && seen.insert(*cell).second) visit(*cell);
      });
    });
  }

 private:
  // An entry in each of two generations, and those of up to nine cells that may change.
  static constexpr std::uint64_t bytes_per_cell = 700;

  std::uint64_t memory_limit_;
  std::unordered_map<Cell, State, CellHash> states_;
};

template <class Cells>
class ReferenceEngine final : public Engine {
 public:
  ReferenceEngine(const World& world, Cells blank)
      : rule_(world.rule),
        grid_(world.grid),
        blank_(std::move(blank)),
        cells_(blank_),
        background_(world.background_alive()) {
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
  [[nodiscard]] Count population() const override { return snapshot({}).population(); }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return snapshot({}).bounds(); }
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
  // Changes nothing if it is stopped.
  bool step(const std::stop_token& stop) {
    Cells next = blank_;
    try {
      cells_.for_each_that_may_change(grid_, [&](Cell cell) {
        if (stop.stop_requested()) throw Cancelled("stopped");
        next.set(cell, next_state(cell));
      });
    } catch (const Cancelled&) {
      return false;
    }
    cells_ = std::move(next);
    background_ = next_background();
    elapsed_ += 1;
    return true;
  }

  // A cell that is kept differs from the background, which only a rule with B0 brings alive.
  [[nodiscard]] bool next_background() const {
    return !grid_.is_finite() && rule_.table()[background_ ? rule_.table().size() - 1 : 0];
  }

  [[nodiscard]] State next_state(Cell cell) const {
    std::size_t square = 0;
    for_each_in_square(cell, [&](Cell position) {
      const std::optional<Cell> seen = grid_.cell_at(position);
      square = (2 * square) + (seen && (cells_.get(*seen) == 1) != background_ ? 1 : 0);
    });
    const State state = cells_.get(cell);
    if (state <= 1 && rule_.table()[square] != next_background()) return 1;
    if (state == 0) return 0;
    return static_cast<State>((state + 1) % rule_.states());  // with two states, straight to dead
  }

  Rule rule_;
  Grid grid_;
  Cells blank_;
  Cells cells_;
  bool background_;
  Count elapsed_;
};

const char* objection(const Rule& /*rule*/, const Grid& /*grid*/) { return nullptr; }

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
  return std::make_unique<ReferenceEngine<CellMap>>(world, CellMap(resources.memory));
}

}  // namespace

const EngineType reference_engine{EngineKind::reference, objection, memory_needed, load};

}  // namespace life
