// Running sums of a stream of vectors, which are also known as prefix sums.
#if defined(LIFE_STEPPER_RUNNING_SUM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFE_STEPPER_RUNNING_SUM_INL_H
#undef LIFE_STEPPER_RUNNING_SUM_INL_H
#else
#define LIFE_STEPPER_RUNNING_SUM_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

/// Gives each lane the sum of itself and all earlier lanes, in this vector and in earlier ones.
///
/// Lanes move cheaply only within a *block* of 16 bytes. So each block is summed by itself, in
/// doubling steps, and then the totals of the blocks before it are added.
template <class Lane>
class RunningSum {
 public:
  using Tag = hn::ScalableTag<Lane>;
  using Vector = hn::Vec<Tag>;

  // A constructor that the compiler writes would not be for this instruction set.
  HWY_INLINE RunningSum() : carry_(hn::Zero(tag)) {}

  /// Returns the running sums of the next vector.
  HWY_INLINE Vector add(Vector values) {
#if HWY_TARGET == HWY_SCALAR
    return carry_ += values;
#else
    values = summed_within_blocks<sizeof(Lane)>(values);
    Vector totals = hn::BitCast(
        tag, look_up_bytes(hn::BitCast(bytes, values), hn::LoadDup128(bytes, last_lane.data())));
    Vector so_far = totals;
    if constexpr (blocks > 1) so_far += moved_up<1>(so_far);
    if constexpr (blocks > 2) so_far += moved_up<2>(so_far);
    values += (so_far - totals) + carry_;
    carry_ += blocks == 1 ? so_far : shuffled(so_far, last_block);
    return values;
#endif
  }

 private:
  static constexpr Tag tag{};

#if HWY_TARGET != HWY_SCALAR
  static constexpr hn::Repartition<std::uint8_t, Tag> bytes{};
  static constexpr hn::Repartition<std::int32_t, Tag> quarters{};
  static constexpr std::size_t blocks = hn::MaxLanes(bytes) / 16;
  /// A value for each quarter of each block.
  using Quarters = std::array<std::int32_t, 4 * blocks>;

  /// The bytes of a block's last lane, over and over.
  alignas(16) static constexpr auto last_lane = [] {
    std::array<std::uint8_t, 16> places{};
    for (std::size_t i = 0; i < places.size(); ++i)
      places[i] = static_cast<std::uint8_t>(places.size() - sizeof(Lane) + (i % sizeof(Lane)));
    return places;
  }();

  static constexpr Quarters for_each_quarter(auto value_at) {
    Quarters values{};
    for (std::int32_t quarter = 0; std::int32_t& value : values) value = value_at(quarter++);
    return values;
  }
  static constexpr Quarters last_block = for_each_quarter([](int) { return int{4 * blocks} - 1; });

  template <int distance>
  static HWY_INLINE Vector summed_within_blocks(Vector values) {
    values += hn::ShiftLeftBytes<distance>(values);
    if constexpr (distance < 8) return summed_within_blocks<2 * distance>(values);
    return values;
  }

  static HWY_INLINE Vector shuffled(Vector values, const Quarters& from) {
    return hn::BitCast(tag, hn::TableLookupLanes(hn::BitCast(quarters, values),
                                                 hn::SetTableIndices(quarters, from.data())));
  }

  /// Returns the vector with each block moved up by so many, and zeros in the first.
  template <int distance>
  static HWY_INLINE Vector moved_up(Vector values) {
    static constexpr Quarters from =
        for_each_quarter([](int quarter) { return std::max(quarter - (4 * distance), 0); });
    static constexpr Quarters kept =
        for_each_quarter([](int quarter) { return quarter < 4 * distance ? 0 : -1; });
    return shuffled(values, from) & hn::BitCast(tag, hn::LoadU(quarters, kept.data()));
  }
#endif

  Vector carry_;  // The sum of all earlier vectors, in every lane.
};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
