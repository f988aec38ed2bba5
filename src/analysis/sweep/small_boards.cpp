// Each trial takes a lane, and hands it on as soon as it is done. The trial is run in two passes:
//
//  1. It is compared with a copy of itself, which is renewed ever less often. The first match gives
//     the period.
//  2. It is run beside a copy that starts one period later. The first match is the cycle's start.
//
// Both passes compare every cell, in the same loop that steps it.
#include "analysis/sweep/small_boards.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "engine/batch/lanes.h"
#include "life/error.h"
#include "life/soup.h"
#include "pattern/bit_rows.h"
#include "rule/moore_rule.h"

namespace life {
namespace {

using namespace lanes;

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

std::int64_t population_of(const PackedRows& board) {
  return std::transform_reduce(board.begin(), board.end(), std::int64_t{0}, std::plus{},
                               [](Word cells) { return std::popcount(cells); });
}

PackedRows soup_of(const Sweep& sweep, const Trial& trial) {
  const Box box{0, 0, sweep.grids[trial.grid].size().width, sweep.grids[trial.grid].size().height};
  const auto row_words = static_cast<std::int64_t>(words_for(box.width));
  PackedRows board(static_cast<std::size_t>(row_words * box.height));
  for_each_bit_row(random_soup(box, sweep.densities[trial.density], trial.seed), box, 1,
                   [&](std::int64_t y, const BitRow& row) {
                     std::ranges::copy(row[0],
                                       board.begin() + static_cast<std::ptrdiff_t>(y * row_words));
                   });
  return board;
}

// The state of one call of `run_small_boards`. All lanes step together, and `clock_` counts the
// steps.
class SmallBoards {
 public:
  SmallBoards(const Sweep& sweep, const MooreRule& rule, std::span<Trial> trials, Simd simd,
              const std::stop_token& stop)
      : boards_(rule, sweep.grids[trials.front().grid], simd),
        copies_(rule, sweep.grids[trials.front().grid], simd),
        is_death_final_(!rule.births_from_nothing()),
        limit_(sweep.max_generations),
        stop_(stop),
        states_(boards_.count()) {
    jobs_.reserve(trials.size());
    for (Trial& trial : trials) jobs_.push_back({&trial, soup_of(sweep, trial)});
  }

  std::vector<std::size_t> run() {
    for (LaneTrial& job : jobs_) queue_.push_back(&job);
    find_periods();
    // The longest trials go first, so that all lanes end together.
    queue_.clear();
    for (LaneTrial& job : jobs_) {
      if (job.period > 0) queue_.push_back(&job);
    }
    std::ranges::sort(queue_, {}, &LaneTrial::age);
    find_starts();

    std::vector<std::size_t> unfinished;
    for (std::size_t i = 0; i < jobs_.size(); ++i) {
      if (!jobs_[i].is_done) unfinished.push_back(i);
    }
    return unfinished;
  }

 private:
  // A trial, and what is known of it so far.
  struct LaneTrial {
    Trial* trial;
    PackedRows start;
    std::int64_t period = 0;  // The period is 0 until it has been found.
    std::int64_t age = 0;     // The generation at which the period was found.
    bool is_done = false;
  };
  // What a lane is doing. The times are readings of `clock_`.
  struct LaneState {
    LaneTrial* job = nullptr;
    std::int64_t began = 0;    // The time at which the trial was loaded.
    std::int64_t copied = 0;   // The time at which its copy was last renewed.
    std::int64_t due = never;  // The time at which the lane next needs attention.
  };

  void set_due(LaneState& state, std::int64_t time) {
    state.due = time;
    next_due_ = std::min(next_due_, time);
  }

  // Loads the next trial in the queue into a lane, and returns it. Returns null if the queue is
  // empty.
  LaneTrial* refill(std::size_t lane) {
    LaneState& state = states_[lane];
    if (state.job) --busy_lanes_;
    if (has_copy_.has(lane)) has_copy_.flip(lane);
    state = {.began = clock_};
    if (queue_.empty()) return nullptr;
    state.job = queue_.back();
    queue_.pop_back();
    ++busy_lanes_;
    boards_.load(lane, state.job->start);
    return state.job;
  }

  // Counts a step. It calls `on_match` for each lane that equals its copy, and then `on_due` for
  // each lane that is due.
  void tick(const LaneSet& differ, const auto& on_match, const auto& on_due) {
    if (stop_.stop_requested()) throw Cancelled("the sweep was stopped");
    ++clock_;
    for (std::size_t word = 0; word < differ.words.size(); ++word) {
      for (Word lanes = has_copy_.words[word] & ~differ.words[word]; lanes != 0; lanes &= lanes - 1)
        on_match((word * word_bits) + static_cast<std::size_t>(std::countr_zero(lanes)));
    }
    if (clock_ < next_due_) return;
    next_due_ = never;
    for (std::size_t lane = 0; lane < states_.size(); ++lane) {
      if (states_[lane].due == clock_) on_due(lane);
      next_due_ = std::min(next_due_, states_[lane].due);
    }
  }

  // Sets the time of a lane's next copy. Copies are made at multiples of `copy_interval`, so that
  // one pass serves many lanes, and at the limit.
  void plan_copy(LaneState& state) {
    constexpr std::int64_t copy_interval = 32;
    const std::int64_t wanted =
        divide_up(clock_ + 1 + ((clock_ - state.began) / 4), copy_interval) * copy_interval;
    set_due(state, std::min(wanted, state.began + limit_));
  }

  // Does the first pass, which is a form of Brent's cycle detection.
  void find_periods() {
    const auto start_next = [&](std::size_t lane) {
      if (refill(lane)) plan_copy(states_[lane]);
    };
    const auto on_match = [&](std::size_t lane) {
      const LaneState& state = states_[lane];
      state.job->period = clock_ - state.copied;
      state.job->age = clock_ - state.began;
      start_next(lane);
    };
    std::optional<LaneSet> to_copy;
    const auto on_due = [&](std::size_t lane) {
      LaneState& state = states_[lane];
      const std::int64_t age = clock_ - state.began;
      // A cycle that began by the limit would have come round by now.
      if (age > limit_) {
        state.job->is_done = true;
        start_next(lane);
        return;
      }
      if (!to_copy) to_copy.emplace();
      to_copy->flip(lane);
      if (!has_copy_.has(lane)) has_copy_.flip(lane);
      state.copied = clock_;
      if (age < limit_) {
        plan_copy(state);
      } else {
        set_result(*state.job, std::nullopt, limit_, boards_.read(lane));
        set_due(state, clock_ + limit_);
      }
    };

    for (std::size_t lane = 0; lane < states_.size(); ++lane) start_next(lane);
    // After this many steps with nearly all lanes idle, the remaining trials are left to the
    // caller.
    constexpr std::int64_t most_idle_steps = 4096;
    for (std::int64_t idle_steps = 0; busy_lanes_ > 0 && idle_steps < most_idle_steps;) {
      tick(boards_.step(copies_), on_match, on_due);
      if (to_copy) copies_.copy(*to_copy, boards_);
      to_copy.reset();
      if (busy_lanes_ * 32 <= states_.size()) ++idle_steps;
    }
  }

  // Does the second pass, for the trials whose period is known.
  void find_starts() {
    const auto start_next = [&](std::size_t lane) {
      if (const LaneTrial* job = refill(lane)) set_due(states_[lane], clock_ + job->period);
    };
    const auto on_match = [&](std::size_t lane) {
      LaneTrial& job = *states_[lane].job;
      const std::int64_t settles_at = clock_ - states_[lane].began - job.period;
      const PackedRows board = boards_.read(lane);
      const bool has_died = population_of(board) == 0 && is_death_final_;
      // A repeat that comes after the limit does not count. The first pass has set that trial's
      // result.
      if (settles_at + (has_died ? 0 : job.period) <= limit_)
        set_result(job, job.period, settles_at, board);
      job.is_done = true;
      start_next(lane);
    };
    const auto on_due = [&](std::size_t lane) {
      LaneState& state = states_[lane];
      state.due = never;
      if (boards_.read(lane) == state.job->start) {
        on_match(lane);
      } else {
        copies_.load(lane, state.job->start);
        has_copy_.flip(lane);
      }
    };

    for (std::size_t lane = 0; lane < states_.size(); ++lane) start_next(lane);
    while (busy_lanes_ > 0) {
      copies_.step();
      tick(boards_.step(copies_), on_match, on_due);
    }
  }

  static void set_result(const LaneTrial& job, std::optional<std::int64_t> period,
                         std::int64_t generation, const PackedRows& board) {
    job.trial->period = period;
    job.trial->generation = generation;
    job.trial->population = population_of(board);
  }

  Lanes boards_;
  Lanes copies_;
  bool is_death_final_;  // Under a rule with B0, an empty board comes back to life.
  std::int64_t limit_;
  const std::stop_token& stop_;
  std::vector<LaneTrial> jobs_;
  std::vector<LaneTrial*> queue_;  // The trials that wait for a lane. The next is at the back.
  std::vector<LaneState> states_;
  std::size_t busy_lanes_ = 0;
  LaneSet has_copy_;  // The lanes that are compared with a copy.
  std::int64_t clock_ = 0;
  std::int64_t next_due_ = never;
};

}  // namespace

std::uint64_t min_trials_for_lanes(const Rule& rule, const Grid& grid) {
  constexpr std::int64_t largest_area = std::int64_t{128} * 128;
  const std::int64_t area = (grid.size().width + 2) * (grid.size().height + 2);
  if (!lanes::Lanes::can_run(rule, grid) || area > largest_area) return 1;
  return static_cast<std::uint64_t>(std::max<std::int64_t>(64, area / 48));
}

std::vector<std::size_t> run_small_boards(const Sweep& sweep, std::span<Trial> trials, Simd simd,
                                          const std::stop_token& stop) {
  const MooreRule rule = require_moore(sweep.rules[trials.front().rule]);
  return SmallBoards(sweep, rule, trials, simd, stop).run();
}

}  // namespace life
