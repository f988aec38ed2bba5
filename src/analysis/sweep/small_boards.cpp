// Each trial takes a lane, and gives it up to the next as soon as it is done. It is run twice:
//
//  1. It is compared with a copy of itself, which is renewed ever less often. The first match gives
//     the period.
//  2. It is run beside a copy that starts one period later. The first match is the cycle's start.
//
// Both compare every cell, in the pass that steps them.
#include "analysis/sweep/small_boards.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <utility>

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
                     std::ranges::copy(row[0], board.begin() + (y * row_words));
                   });
  return board;
}

class SmallBoards {
 public:
  SmallBoards(const Sweep& sweep, std::span<Trial> trials, Simd simd, const std::stop_token& stop)
      : rule_(require_moore(sweep.rules[trials.front().rule])),
        boards_(rule_, sweep.grids[trials.front().grid], simd),
        copies_(rule_, sweep.grids[trials.front().grid], simd),
        limit_(sweep.max_generations),
        stop_(stop),
        seats_(boards_.count()) {
    entries_.reserve(trials.size());
    for (Trial& trial : trials) entries_.push_back({&trial, soup_of(sweep, trial)});
  }

  std::vector<std::size_t> run() {
    for (Entry& entry : entries_) queue_.push_back(&entry);
    find_periods();
    // The longest go first, so that all lanes end together.
    queue_.clear();
    for (Entry& entry : entries_) {
      if (entry.period > 0) queue_.push_back(&entry);
    }
    std::ranges::sort(queue_, {}, &Entry::age);
    find_starts();

    std::vector<std::size_t> left;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (!entries_[i].is_done) left.push_back(i);
    }
    return left;
  }

 private:
  struct Entry {
    Trial* trial;
    PackedRows start;
    std::int64_t period = 0;
    std::int64_t age = 0;  ///< at which that was found
    bool is_done = false;
  };
  struct Seat {
    Entry* entry = nullptr;
    std::int64_t began = 0;  ///< on the clock, like the next two
    std::int64_t copied = 0;
    std::int64_t alarm = never;
  };

  void set_alarm(Seat& seat, std::int64_t time) {
    seat.alarm = time;
    next_alarm_ = std::min(next_alarm_, time);
  }

  /// Gives a lane to the next in the queue, if there is one.
  Entry* reseat(std::size_t lane) {
    Seat& seat = seats_[lane];
    if (seat.entry) --seated_;
    if (watched_.has(lane)) watched_.flip(lane);
    seat = {.began = clock_};
    if (queue_.empty()) return nullptr;
    seat.entry = queue_.back();
    queue_.pop_back();
    ++seated_;
    boards_.load(lane, seat.entry->start);
    return seat.entry;
  }

  /// After a step, visits the watched lanes that match their copies, and then those with an alarm.
  void tick(const LaneSet& differ, const auto& on_match, const auto& on_alarm) {
    if (stop_.stop_requested()) throw Cancelled("the sweep was stopped");
    ++clock_;
    for (std::size_t word = 0; word < differ.words.size(); ++word) {
      for (Word lanes = watched_.words[word] & ~differ.words[word]; lanes != 0; lanes &= lanes - 1)
        on_match((word * word_bits) + static_cast<std::size_t>(std::countr_zero(lanes)));
    }
    if (clock_ < next_alarm_) return;
    next_alarm_ = never;
    for (std::size_t lane = 0; lane < seats_.size(); ++lane) {
      if (seats_[lane].alarm == clock_) on_alarm(lane);
      next_alarm_ = std::min(next_alarm_, seats_[lane].alarm);
    }
  }

  // Copies are made at round times, when one pass serves many lanes; and at the limit.
  void plan_copy(Seat& seat) {
    constexpr std::int64_t round_time = 32;
    const std::int64_t wanted =
        divide_up(clock_ + 1 + ((clock_ - seat.began) / 4), round_time) * round_time;
    set_alarm(seat, std::min(wanted, seat.began + limit_));
  }

  void find_periods() {
    const auto seat_next = [&](std::size_t lane) {
      if (reseat(lane)) plan_copy(seats_[lane]);
    };
    const auto on_match = [&](std::size_t lane) {
      const Seat& seat = seats_[lane];
      seat.entry->period = clock_ - seat.copied;
      seat.entry->age = clock_ - seat.began;
      seat_next(lane);
    };
    std::optional<LaneSet> to_copy;
    const auto on_alarm = [&](std::size_t lane) {
      Seat& seat = seats_[lane];
      const std::int64_t age = clock_ - seat.began;
      if (age > limit_) {  // a cycle that began by the limit would have come round by now
        seat.entry->is_done = true;
        seat_next(lane);
        return;
      }
      (to_copy ? *to_copy : to_copy.emplace()).flip(lane);
      if (!watched_.has(lane)) watched_.flip(lane);
      seat.copied = clock_;
      if (age < limit_) {
        plan_copy(seat);
      } else {
        record(*seat.entry, std::nullopt, limit_, boards_.read(lane));
        set_alarm(seat, clock_ + limit_);
      }
    };

    for (std::size_t lane = 0; lane < seats_.size(); ++lane) seat_next(lane);
    constexpr std::int64_t patience = 4096;  // with nearly all lanes idle
    for (std::int64_t idle = 0; seated_ > 0 && idle < patience;
         idle += seated_ * 32 <= seats_.size() ? 1 : 0) {
      tick(boards_.step(copies_), on_match, on_alarm);
      if (const auto lanes = std::exchange(to_copy, std::nullopt)) copies_.copy(*lanes, boards_);
    }
  }

  void find_starts() {
    const auto seat_next = [&](std::size_t lane) {
      if (const Entry* entry = reseat(lane)) set_alarm(seats_[lane], clock_ + entry->period);
    };
    const auto on_match = [&](std::size_t lane) {
      Entry& entry = *seats_[lane].entry;
      const std::int64_t settles_at = clock_ - seats_[lane].began - entry.period;
      const PackedRows board = boards_.read(lane);
      const bool has_died = population_of(board) == 0 && !rule_.births_from_nothing();
      // If not, it has run past the limit, where it was recorded.
      if (settles_at + (has_died ? 0 : entry.period) <= limit_)
        record(entry, entry.period, settles_at, board);
      entry.is_done = true;
      seat_next(lane);
    };
    const auto on_alarm = [&](std::size_t lane) {
      Seat& seat = seats_[lane];
      seat.alarm = never;
      if (boards_.read(lane) == seat.entry->start) {
        on_match(lane);
      } else {
        copies_.load(lane, seat.entry->start);
        watched_.flip(lane);
      }
    };

    for (std::size_t lane = 0; lane < seats_.size(); ++lane) seat_next(lane);
    while (seated_ > 0) {
      copies_.step();
      tick(boards_.step(copies_), on_match, on_alarm);
    }
  }

  static void record(const Entry& entry, std::optional<std::int64_t> period,
                     std::int64_t generation, const PackedRows& board) {
    entry.trial->period = period;
    entry.trial->generation = generation;
    entry.trial->population = population_of(board);
  }

  MooreRule rule_;
  Lanes boards_;
  Lanes copies_;
  std::int64_t limit_;
  const std::stop_token& stop_;
  std::vector<Entry> entries_;
  std::vector<Entry*> queue_;  // the next is last
  std::vector<Seat> seats_;
  std::size_t seated_ = 0;
  LaneSet watched_;  // those that have a copy
  std::int64_t clock_ = 0;
  std::int64_t next_alarm_ = never;
};

}  // namespace

std::uint64_t fewest_small_boards(const Rule& rule, const Grid& grid) {
  constexpr std::int64_t largest_area = 128L * 128;
  const std::int64_t area = (grid.size().width + 2) * (grid.size().height + 2);
  if (!lanes::Lanes::can_run(rule, grid) || area > largest_area) return 1;
  return static_cast<std::uint64_t>(std::max<std::int64_t>(64, area / 48));
}

std::vector<std::size_t> run_small_boards(const Sweep& sweep, std::span<Trial> trials, Simd simd,
                                          const std::stop_token& stop) {
  return SmallBoards(sweep, trials, simd, stop).run();
}

}  // namespace life
