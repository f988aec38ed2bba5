// The window's rows are taken as one long row, in which an offset of (dx, dy) is dy * stride + dx.
// The filter's identities hold there just the same, so no loop here has to know where a row ends.
#include "engine/stepper/range_kernel.h"

#include <algorithm>
#include <limits>
#include <span>
#include <type_traits>

#include "base/bits.h"
#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/stepper/range_kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/stepper/running_sum-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

/// Steps a patch, with sums of this type.
template <class Sum>
class RangeStep {
 public:
  RangeStep(const RangeProgram& program, const Patch& patch) : program_(program), patch_(patch) {}

  void run(StepperScratch& scratch) const {
    const std::size_t row = patch_.stride + 1;
    const std::size_t margin = static_cast<std::size_t>(program_.range) * row;
    const std::size_t length = patch_.length() + (2 * margin);
    const std::size_t before = divide_up<std::size_t>((filter_reach + 1) * row, 64) * 64;
    Sum* const sums =
        std::get<AlignedBuffer<Sum>>(scratch.sums).with_room_for(before + length + Patch::slack) +
        before;
    std::fill_n(sums - before, before, 0);

    const State* const weights = weigh(patch_.cells - margin, length, scratch);
    switch (program_.filter.row_sums) {
      case 0: accumulate<0>(weights, sums, length); break;
      case 1: accumulate<1>(weights, sums, length); break;
      default: accumulate<2>(weights, sums, length);
    }
    decide(sums + margin);
  }

 private:
  using Tag = hn::ScalableTag<Sum>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag tag{};
  static constexpr hn::Rebind<State, Tag> byte_tag{};
  static constexpr std::size_t lanes = hn::MaxLanes(tag);
  /// The number of vectors that share the work of looping over the taps.
  static constexpr std::size_t group = 4;

  static HWY_INLINE Vector load_states(const State* from) {
    if constexpr (sizeof(Sum) == 1) {
      return hn::BitCast(tag, hn::LoadU(byte_tag, from));
    } else {
      return hn::PromoteTo(tag, hn::LoadU(byte_tag, from));
    }
  }

  static HWY_INLINE void store_states(Vector states, State* to) {
    if constexpr (sizeof(Sum) == 1) {
      hn::StoreU(hn::BitCast(byte_tag, states), byte_tag, to);
    } else {
      hn::StoreU(hn::DemoteTo(byte_tag, states), byte_tag, to);
    }
  }

  static HWY_INLINE Vector all(std::int64_t value) { return hn::Set(tag, static_cast<Sum>(value)); }

  /// Returns what each cell adds to a sum. Usually that is its state, and nothing has to be done.
  const State* weigh(const State* cells, std::size_t length, StepperScratch& scratch) const {
    const std::vector<State>& table = program_.state_weights;
    const bool counts_state_1 =
        table[1] == 1 && std::ranges::count(table, 0) + 1 == std::ssize(table);
    if (counts_state_1 && table.size() == 2) return cells;
    State* const weights = scratch.weights.with_room_for(length + Patch::slack);
    if (counts_state_1) {
      std::transform(cells, cells + length, weights,
                     [](State state) -> State { return state == 1 ? 1 : 0; });
    } else {
      std::transform(cells, cells + length, weights,
                     [by_state = table.data()](State state) { return by_state[state]; });
    }
    return weights;
  }

  /// Adds the taps around `count` consecutive vectors to their totals.
  template <std::size_t count>
  HWY_INLINE void add_taps(std::span<const Tap> taps, std::ptrdiff_t stride, const Sum* at,
                           std::array<Vector, count>& totals) const {
    for (const auto& [offset, factor] : taps) {
      const Sum* const values = at + (offset.dy * stride) + offset.dx;
      const auto add = [&](const auto& term_for) HWY_ATTR {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < count; ++v)
          totals[v] = term_for(totals[v], hn::LoadU(tag, values + (v * lanes)));
      };
      if (factor == 1) {
        add([](Vector total, Vector value) HWY_ATTR { return total + value; });
      } else if (factor == -1) {
        add([](Vector total, Vector value) HWY_ATTR { return total - value; });
      } else if constexpr (sizeof(Sum) > 1) {
        add([times = all(factor)](Vector total, Vector value)
                HWY_ATTR { return total + (value * times); });
      }
    }
  }

  /// Writes the running sums to which the filter's taps apply.
  template <std::size_t row_sums>
  void accumulate(const State* weights, Sum* sums, std::size_t length) const {
    const std::span<const Tap> feedback = program_.filter.feedback;
    const auto stride = static_cast<std::ptrdiff_t>(patch_.stride);
    std::array<RunningSum<Sum>, row_sums> along_rows{};
    const auto accumulate_with = [&](const auto& add_feedback) HWY_ATTR {
      for (std::size_t i = 0; i < length; i += lanes) {
        std::array values{load_states(weights + i)};
        for (RunningSum<Sum>& running : along_rows) values[0] = running.add(values[0]);
        add_feedback(sums + i, values);
        hn::Store(values[0], tag, sums + i);
      }
    };
    if (feedback.size() == 1 && feedback[0].factor == 1) {  // This is the usual case.
      const std::int64_t earlier = (feedback[0].offset.dy * stride) + feedback[0].offset.dx;
      accumulate_with([=](const Sum* at, auto& values)
                          HWY_ATTR { values[0] += hn::LoadU(tag, at + earlier); });
    } else {
      accumulate_with([&](const Sum* at, auto& values)
                          HWY_ATTR { add_taps(feedback, stride, at, values); });
    }
  }

  /// Adds up each cell's taps, and writes its next state.
  void decide(const Sum* sums) const {
    const std::span<const Tap> taps = program_.filter.taps;
    const std::array<std::span<const Interval>, 2> lives{program_.lives[0], program_.lives[1]};
    const Patch patch = patch_;
    const int states = program_.states;
    for (std::size_t i = 0; i < patch.length(); i += group * lanes) {
      std::array<Vector, group> totals;  // NOLINT(*-member-init): all are set below
      std::array<Vector, group> now;     // NOLINT(*-member-init)
      std::array<Vector, group> next;    // NOLINT(*-member-init)
#pragma GCC unroll 4
      for (std::size_t v = 0; v < group; ++v) {
        totals[v] = hn::Zero(tag);
        now[v] = load_states(patch.cells + i + (v * lanes));
        next[v] = states == 2 ? hn::Zero(tag) : aged(now[v], states);
      }
      add_taps(taps, static_cast<std::ptrdiff_t>(patch.stride), sums + i, totals);
      for (const State state : {State{0}, State{1}}) {
        for (const auto& [low, high] : lives[state]) {
          // With `low` moved to the least value of a Sum, one signed comparison tests both ends.
          constexpr std::int64_t least = -1 - std::int64_t{std::numeric_limits<Sum>::max()};
          Vector shift = all(least - low);
          Vector end = all(least + high - low + 1);
#pragma GCC unroll 4
          for (std::size_t v = 0; v < group; ++v) {
            next[v] = hn::IfThenElse(hn::And(now[v] == all(state), totals[v] + shift < end), all(1),
                                     next[v]);
          }
        }
      }
#pragma GCC unroll 4
      for (std::size_t v = 0; v < group; ++v) store_states(next[v], patch.next + i + (v * lanes));
    }
  }

  /// Returns the next states of cells that are not born, and do not survive.
  static HWY_INLINE Vector aged(Vector now, int states) {
    return hn::IfThenZeroElse(hn::Or(now == hn::Zero(tag), now == all(states - 1)), now + all(1));
  }

  const RangeProgram& program_;
  const Patch& patch_;
};

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void step_range(const RangeProgram& program, const Patch& patch, StepperScratch& scratch) {
  switch (program.sum_bits) {
    case 8: RangeStep<std::int8_t>(program, patch).run(scratch); break;
    case 16: RangeStep<std::int16_t>(program, patch).run(scratch); break;
    default: RangeStep<std::int32_t>(program, patch).run(scratch);
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

RangeKernel range_kernel_for(Simd simd) { return LIFE_FOR_SIMD(simd, step_range); }

}  // namespace life
#endif
