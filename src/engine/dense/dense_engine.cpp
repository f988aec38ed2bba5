// Dense engine. It computes every cell of a finite grid in every generation, as fast as the
// machine can do logic: one bit is a cell, and one vector instruction a gate for hundreds of them.
//
//  - layout.h places cells so that neighbours are the same bit of neighbouring vectors.
//  - kernel.cpp takes a block through many generations in one pass, in place, so that memory
//    is no limit and a grid costs little over a bit a cell.
//  - Such a *round* needs only a copy of the rows next to the block, so blocks run on all cores and
//    meet once a round. halo.h supplies the rows beyond the grid's own edges.
//
// Its cost follows area, not activity: it is the wrong tool for a grid that is mostly empty.
#include "engine/dense/dense_engine.h"

#include <algorithm>
#include <utility>

#include "core/quadtree.h"
#include "core/workers.h"
#include "engine/dense/board.h"
#include "engine/dense/halo.h"

namespace life {
namespace {

using namespace dense;

Layout plan(const Rule& rule, const Grid& grid, const Resources& resources) {
  return plan_layout({.size = grid.size(),
                      .states = rule.states(),
                      .vector_words = kernel_for(resources.simd).vector_words,
                      .threads = resources.threads,
                      .deep_halo = halo_for(grid)->may_be_deep()});
}

/// Sizes the work between two looks at the watch. A round cannot be stopped half way, so on a
/// huge grid this keeps rounds short; on a small one it keeps the clock from costing anything.
class Pacer {
 public:
  explicit Pacer(std::int64_t depth) : depth_(depth) {}

  [[nodiscard]] std::int64_t generations() const { return generations_; }

  void record(std::int64_t generations, Seconds taken) {
    constexpr double usual_seconds = 0.005;  // several looks to a frame of animation
    constexpr double most_seconds = 0.5;
    const double per_second = static_cast<double>(generations) / std::max(taken.count(), 1e-7);
    const std::int64_t rounds = static_cast<std::int64_t>(per_second * usual_seconds) / depth_;
    // Growing by degrees lets a caller take a short sample.
    generations_ = rounds > 0
                       ? std::min(rounds, 1 + (2 * generations_ / depth_)) * depth_
                       : std::clamp<std::int64_t>(
                             static_cast<std::int64_t>(per_second * most_seconds), 1, depth_);
  }

 private:
  std::int64_t depth_;
  std::int64_t generations_ = 1;
};

class DenseEngine final : public Engine {
 public:
  DenseEngine(const World& world, const Resources& resources)
      : rule_(world),
        box_(world.grid.box()),
        simd_(resources.simd),
        halo_(halo_for(world.grid)),
        board_(plan(world.rule, world.grid, resources), kernel_for(simd_), halo_->boundary()),
        workers_(board_.layout().threads),
        pacer_(board_.layout().depth) {
    for_each_bit_row(world.pattern, box_, rule_.planes,
                     [&](std::int64_t y, const BitRow& row) { board_.write_row(y, row); });
  }

  void advance(const Count& generations, const Watch& watch) override {
    for (Count left = generations; left > 0;) {
      if (!watch.proceed(share_of(generations - left, generations))) return;
      const std::int64_t batch = std::min<Count>(left, pacer_.generations()).to_int64().value_or(1);
      const Stopwatch stopwatch;
      const std::int64_t depth = board_.layout().depth;
      for (std::int64_t done = 0; done < batch; done += depth)
        run_round(std::min(depth, batch - done));
      pacer_.record(batch, stopwatch.read());
      survey_.reset();
      elapsed_ += batch;
      left -= batch;
    }
  }

  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override { return survey().population; }
  [[nodiscard]] EngineInfo info() const override {
    return {EngineKind::dense, simd_, workers_.count()};
  }

  [[nodiscard]] std::uint64_t memory_used() const override {
    return static_cast<std::uint64_t>(board_.layout().bytes());
  }

  [[nodiscard]] std::optional<Bounds> bounds() const override {
    const std::optional<Box> box = survey().bounds;
    if (!box) return std::nullopt;
    return Bounds{box_.x + box->x, box_.y + box->y, box->width, box->height};
  }

  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    const Box part = intersection(box_, region.value_or(box_));
    BitRow whole(box_.width, rule_.planes);
    return pattern_from_rows(part, whole.planes(), [&](std::int64_t y, BitRow& row) {
      board_.read_row(part.y - box_.y + y, whole);
      for (std::size_t plane = 0; plane < row.planes(); ++plane) {
        std::int64_t x = part.x - box_.x;
        for (Word& cells : row[plane])
          cells = bits_at(whole[plane], std::exchange(x, x + word_bits));
      }
    });
  }

 private:
  void run_round(std::int64_t generations) {
    halo_->fill(board_, generations);
    board_.advance(generations, rule_, workers_);
  }

  [[nodiscard]] const Survey& survey() const {
    if (!survey_) survey_ = board_.survey();
    return *survey_;
  }

  KernelRule rule_;
  Box box_;
  Simd simd_;
  std::unique_ptr<Halo> halo_;
  Board board_;
  Workers workers_;
  Pacer pacer_;
  Count elapsed_;
  mutable std::optional<Survey> survey_;  // one pass gives both the population and the bounds
};

const char* objection(const Rule& /*rule*/, const Grid& grid) {
  return grid.is_finite() ? nullptr : "needs a finite grid";
}

double memory_needed(const Rule& rule, const Grid& grid, const Resources& resources) {
  return plan(rule, grid, resources).bytes() +
         quadtree::bytes_for(grid.size(), state_bits(rule.states()));
}

}  // namespace

const EngineType dense_engine{EngineKind::dense, objection, memory_needed,
                              load_engine<DenseEngine>};

}  // namespace life
