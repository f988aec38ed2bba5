#include "engine/hash/stream/kernel.h"

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/hash/stream/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
hash::Leaf cells_that_shift(const Tile& cells, const Tile& later, Offset shift) {
  constexpr std::size_t near = 2;
  constexpr std::size_t margin = hash::leaf_side / 2;
  constexpr std::size_t first = margin - near;
  const Word* const shifted = later.data() + shift.dy;
  const auto row_of = [](const Word* rows) HWY_ATTR { return hn::LoadU(tag, rows); };

  Tile spoilt;  // NOLINT(*-member-init): the rows that are read are set here
  for (std::size_t y = first; y < word_bits - first; y += vector_words) {
    Bits shifted_back = hn::ShiftRightSame(hn::ShiftLeft<near>(row_of(shifted + y)),
                                           static_cast<int>(shift.dx) + int{near});
    Bits differ = row_of(&cells[y]) ^ shifted_back;
    differ = differ | hn::ShiftLeft<1>(differ) | hn::ShiftRight<1>(differ);
    hn::StoreU(differ | hn::ShiftLeft<1>(differ) | hn::ShiftRight<1>(differ), tag, &spoilt[y]);
  }
  constexpr hn::Rebind<std::uint32_t, hn::ScalableTag<Word>> narrow;
  hash::Leaf shifting;  // NOLINT(*-member-init): all rows are set here
  for (std::size_t y = 0; y < hash::leaf_side; y += vector_words) {
    Bits kept = row_of(&cells[margin + y]);
    for (std::size_t dy = 0; dy <= 2 * near; ++dy)
      kept = hn::AndNot(row_of(&spoilt[first + y + dy]), kept);
    hn::StoreU(hn::TruncateTo(narrow, hn::ShiftRight<margin>(kept)), narrow, &shifting.rows[y]);
  }
  return shifting;
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

hash::ShiftKernel hash::shift_kernel_for(Simd simd) {
  return LIFE_FOR_SIMD(simd, cells_that_shift);
}

}  // namespace life
#endif
