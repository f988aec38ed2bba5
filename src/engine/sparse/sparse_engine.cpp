// The sparse engine. Space is cut into small tiles, and empty parts of it are not stored. A step
// takes a tile 4 generations on, in registers, from the window around it. If that window is the
// same as 8 generations ago, so is the result, which is still there: the tile *sleeps*. Still lifes
// and oscillators of period 2, 4 or 8 therefore cost no time at all.
//
//  - tiling.h places the tiles, and kernel.cpp steps them.
//  - field.h holds the cells and knows the grid's edges; agenda.h knows which tiles are awake.
//  - window_memo.h makes gliders and oscillators cheaper than chaos.
//  - The last 1 to 3 generations of a run are not stored, but worked out when the cells are read.
//  - block_survey_cache.h gives the population and the bounds without visiting sleeping blocks.
//
// Its time follows the activity, and its memory the occupied area. On a grid that is busy all
// over use the dense engine, and for a regular pattern over a long time the hash engine.
#include <algorithm>
#include <bit>

#include "engine/registry.h"
#include "engine/sparse/agenda.h"
#include "engine/sparse/block_survey_cache.h"
#include "system/workers.h"

namespace life {
namespace {

using namespace sparse;

class SparseEngine final : public Engine {
 public:
  SparseEngine(const World& world, const Resources& resources)
      : field_(KernelRule(world), world.grid, world.pattern, resources),
        agenda_(field_, resources),
        survey_cache_(field_),
        resources_(resources) {}

  void advance(const Count& generations, const Watch& watch) override {
    const Count goal = elapsed() + generations;
    const auto proceed = [&] {
      return watch.proceed(share_of(generations - (goal - elapsed()), generations));
    };
    agenda_.plan();
    while (goal - stored() >= step_generations) {
      if (!proceed()) return;
      if (agenda_.awake_blocks().empty()) {
        const Count left = goal - stored();
        skipped_ += left - (left % (2 * step_generations));
        if (left >= 2 * step_generations) look_ahead(0);
      }
      work_towards(goal);
    }
    look_ahead(static_cast<int>((goal - stored()).to_int64().value_or(0)));
  }

  [[nodiscard]] Count elapsed() const override { return stored() + ahead_; }
  [[nodiscard]] Count population() const override {
    // Where much is awake, counting every block's stored cells is quicker than a survey.
    const bool busy = 16 * agenda_.awake_blocks().size() >= field_.blocks().size();
    const bool counts_first_plane = field_.has_two_states() || field_.has_marks();
    if (!busy || ahead_ != 0 || !counts_first_plane) return survey().population;
    std::uint64_t cells = 0;
    for (const auto& [corner, block] : field_.blocks())
      cells += field_.population(*block, agenda_.phase());
    return cells;
  }
  [[nodiscard]] std::optional<Bounds> bounds() const override { return survey().to_bounds(); }
  [[nodiscard]] EngineInfo info() const override {
    return {EngineKind::sparse, resources_.simd, workers_ ? workers_->count() : 1};
  }
  [[nodiscard]] std::uint64_t memory_used() const override {
    return field_.blocks().size() * field_.blocks().bytes_each();
  }

  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    if (!region) survey_cache_.forget();  // It may have taken the room that is kept for a snapshot.
    PatternBuilder builder;
    const auto add = [&](Box tile, std::span<const Square> planes) {
      std::array<Word, tile_side> rows{};
      for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        for (std::size_t i = 0; i < rows.size(); ++i)
          rows[i] =
              field_.order().get(planes[plane], tile.y + static_cast<std::int64_t>(i)) >> margin;
        builder.add_bits(tile.corner(), plane, rows);
      }
    };
    field_.for_each_tile_after(agenda_.phase(), ahead_, region.value_or(everywhere), add);
    const Pattern pattern = std::move(builder).build();
    return region ? pattern.clipped(*region) : pattern;
  }

 private:
  /// Returns the generation that the tiles hold.
  [[nodiscard]] Count stored() const { return skipped_ + (steps_ * step_generations); }

  // Sets how many generations the present is beyond the stored one.
  void look_ahead(int generations) {
    ahead_ = generations;
    survey_.reset();
  }

  // Does a fraction of a millisecond's work, or more if that is only part of a step. A step writes
  // only the other phase, so it can be left half done.
  void work_towards(const Count& goal) {
    constexpr std::size_t usual_blocks = 1024;
    constexpr std::size_t max_blocks = 1 << 15;
    const Count max_generations = usual_blocks * step_generations;
    const std::int64_t steps =
        std::min(goal - stored(), max_generations).to_int64().value_or(0) / step_generations;
    std::size_t done = 0;
    for (std::int64_t step = 0; step < steps && done < usual_blocks; ++step) {
      const std::span<Block* const> left = agenda_.awake_blocks().subspan(blocks_done_);
      compute(left.first(std::min(left.size(), max_blocks)));
      if (left.size() > max_blocks) {
        blocks_done_ += max_blocks;
        return;
      }
      done += left.size();
      blocks_done_ = 0;
      ++steps_;
      look_ahead(0);
      survey_cache_.note_changes(agenda_.awake_blocks());
      agenda_.finish_step();
      agenda_.plan();
    }
  }

  void compute(std::span<Block* const> blocks) {
    constexpr std::size_t blocks_per_thread =
        64;  // Fewer are done sooner than they are handed over.
    const std::size_t threads =
        std::min<std::size_t>(resources_.threads, blocks.size() / blocks_per_thread);
    agenda_.set_threads(std::max<std::size_t>(threads, 1));
    if (threads < 2) {
      agenda_.step(blocks, 0);
      return;
    }
    if (!workers_ || workers_->count() < threads) {
      workers_.emplace(std::min<std::size_t>(resources_.threads, std::bit_ceil(threads)));
    }
    workers_->for_each(threads, [&](std::size_t part) {
      const std::size_t first = blocks.size() * part / threads;
      agenda_.step(blocks.subspan(first, (blocks.size() * (part + 1) / threads) - first), part);
    });
  }

  [[nodiscard]] const Survey& survey() const {
    if (survey_) return *survey_;
    survey_cache_.note_changes(agenda_.awake_blocks());
    return survey_.emplace(survey_cache_.survey(agenda_.phase(), ahead_));
  }

  Field field_;
  Agenda agenda_;
  mutable BlockSurveyCache survey_cache_;
  Resources resources_;
  std::optional<Workers> workers_;
  std::int64_t steps_ = 0;
  Count skipped_;  // The generations that were skipped while every tile slept.
  int ahead_ = 0;  // How many generations, from 0 to 3, the present is beyond the stored one.
  std::size_t blocks_done_ = 0;  // The blocks already computed, of a step that is half done.
  mutable std::optional<Survey> survey_;
};

const char* why_unsupported(const Rule& rule, const Grid& grid) {
  if (!has_bit_kernel(rule)) return needs_bit_kernel;
  if (!grid.is_plane() && !grid.edges()) return "cannot join shifted, mirrored or turned edges";
  const bool fills_grid = rule.births_from_nothing() && grid.is_finite();
  return fills_grid ? "cannot run B0 on a finite grid, all of which would come alive" : nullptr;
}

// Loading takes about 3 microseconds for each leaf of the pattern, counting every copy of it.
Seconds load_time(const World& world) {
  return Seconds(3e-6 * quadtree::count_leaves(world.pattern));
}

}  // namespace

const EngineType sparse_engine{.kind = EngineKind::sparse,
                               .name = "sparse",
                               .why_unsupported = why_unsupported,
                               .fitness = fitness_for_bit_kernels,
                               .load = load_engine<SparseEngine>,
                               .load_time = load_time};

}  // namespace life
