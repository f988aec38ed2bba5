// A sample of the cells costs as much as hundreds of generations, so samples must be few. They
// follow the baby-step giant-step method, in rounds, each as long as all before it: m short steps
// of one *unit*, then long steps of m units. Every multiple of the unit is the distance between two
// of those samples, so 2m samples cover m^2 units. The unit is whatever makes that affordable. It
// has many divisors, so that common periods show early, and it falls to 1 as the run goes on.
//
// A hash that is seen twice proves nothing. The cells are then kept, and compared at each divisor
// of the distance, which also gives the least period.
#include "engine/repeat_finder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/bits.h"
#include "life/error.h"

namespace life {
namespace {

/// Returns the first unit that is at least `wanted`, or else the last that is within `limit`.
std::int64_t unit_for(std::int64_t wanted, std::int64_t limit) {
  constexpr auto factors = std::to_array<std::int64_t>({2, 2, 3, 5, 2, 7, 2, 3});
  std::int64_t unit = 1;
  for (std::size_t i = 0; unit < wanted; ++i) {
    const std::int64_t next = unit * (i < factors.size() ? factors.at(i) : 2);
    if (next > limit) break;
    unit = next;
  }
  return unit;
}

std::vector<std::int64_t> divisors_from_greatest(std::int64_t number) {
  constexpr std::int64_t max_divisor = 1 << 24;  // This covers any distance that can be stepped.
  std::vector<std::int64_t> divisors;
  for (std::int64_t low = 1; low * low <= number && low <= max_divisor; ++low) {
    if (number % low != 0) continue;
    divisors.push_back(low);
    if (low * low < number) divisors.push_back(number / low);
  }
  std::ranges::sort(divisors, std::greater{});
  return divisors;
}

/// Returns the pattern's top-left corner along each infinite side, and 0 along a finite one. It is
/// rounded down onto the lattice.
Cell free_corner(const Pattern& pattern, const Grid& grid, Lattice lattice) {
  if (grid.is_finite()) return {};
  const std::optional<Box> box = pattern.bounds().value_or(Bounds{}).to_box();
  if (!box) throw InputError("a repeat cannot be looked for beyond 64-bit coordinates");
  Cell corner{grid.size().width == 0 ? box->x : 0, grid.size().height == 0 ? box->y : 0};
  if (lattice == Lattice::blocks) return {corner.x - (corner.x & 1), corner.y - (corner.y & 1)};
  if (lattice == Lattice::checkerboard)
    (grid.size().width == 0 ? corner.x : corner.y) -= (corner.x + corner.y) & 1;
  return corner;
}

}  // namespace

NormalisedPattern::NormalisedPattern(const Pattern& pattern, const Grid& grid, Lattice lattice)
    : corner(free_corner(pattern, grid, lattice)), cells(pattern.translated(Cell{} - corner)) {}

void RepeatFinder::record_advance(std::int64_t generations, Seconds taken) {
  generation_ += generations;
  stepping_ += taken;
}

std::optional<Repeat> RepeatFinder::sample(const std::function<Pattern()>& snapshot) {
  if (generations_to_sample() > 0) return std::nullopt;
  if (!candidate_ && generation_ >= round_.end) begin_round();
  if (round_.unit > 0) {
    const Stopwatch watch;
    NormalisedPattern pattern(snapshot(), grid_, lattice_);
    effort_.sample_time = watch.read();
    if (!candidate_) {
      remember(std::move(pattern));
    } else if (pattern.cells == candidate_->pattern.cells) {
      return Repeat{.period = candidate_->periods.back(),
                    .shift = pattern.corner - candidate_->pattern.corner,
                    .since = candidate_->generation};
    } else {
      candidate_->periods.pop_back();
      if (candidate_->periods.empty()) candidate_.reset();
    }
  }
  plan_next_sample();
  return std::nullopt;
}

void RepeatFinder::sample_every_generation() {
  round_ = {.unit = 1, .long_step = 1, .end = last_generation};
  if (!candidate_ && generations_to_sample() > 0) next_sample_ = generation_;
}

void RepeatFinder::begin_round() {
  constexpr std::int64_t first_length = 60;
  constexpr double max_steps = 1 << 15;
  const std::int64_t length = std::max(generation_, first_length);
  round_ = {.long_step = length, .end = generation_ + length};

  const double affordable = effort_.share * (stepping_ / effort_.sample_time) / 2;
  if (affordable < 1 && !effort_.longest_gap) return;
  const double useful = std::ceil(std::sqrt(static_cast<double>(length)));
  const auto steps =
      static_cast<std::int64_t>(std::clamp(std::min(affordable, useful), 1.0, max_steps));
  const std::int64_t longest = effort_.longest_gap.value_or(last_generation);
  round_.unit = unit_for(divide_up(length, steps * steps), longest);
  round_.short_steps = std::min(steps, longest / round_.unit);
  round_.long_step = round_.short_steps * round_.unit;
}

void RepeatFinder::remember(NormalisedPattern pattern) {
  // The same cells on another background, or in another turn of the rule, are another world.
  const std::uint64_t hash =
      pattern.cells.hash() + static_cast<std::uint64_t>(generation_ % rule_period_);
  std::int64_t& latest = seen_at_.try_emplace(hash, generation_).first->second;
  std::vector<std::int64_t> periods = divisors_from_greatest(generation_ - latest);
  latest = generation_;
  std::erase_if(periods, [&](std::int64_t period) { return period % rule_period_ != 0; });
  if (!periods.empty()) candidate_ = {std::move(pattern), generation_, std::move(periods)};
}

void RepeatFinder::plan_next_sample() {
  if (candidate_) {
    next_sample_ = candidate_->generation + candidate_->periods.back();
  } else if (round_.short_steps > 0) {
    --round_.short_steps;
    next_sample_ = generation_ + round_.unit;
  } else {
    next_sample_ = generation_ + round_.long_step;
  }
}

}  // namespace life
