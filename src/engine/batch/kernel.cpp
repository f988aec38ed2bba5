#include "engine/batch/kernel.h"

#include "engine/kernel/dispatch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/batch/kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/kernel/square-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

using lanes::LaneSet;
using lanes::Pass;

/// One row of a pass. Column 0 is the border.
class Row {
 public:
  HWY_INLINE Row(const Pass& pass, std::size_t y)
      : stride_((pass.width + 2) * vector_words),
        from_(pass.from + (y * stride_)),
        to_(pass.to + (y * stride_)),
        compared_(pass.compared + (y * stride_)) {}

  [[nodiscard]] HWY_INLINE Bits cell(std::size_t x) const {
    return hn::Load(tag, from_ + (x * vector_words));
  }
  [[nodiscard]] HWY_INLINE Line column(std::size_t x) const {
    const Word* middle = from_ + (x * vector_words);
    return {hn::Load(tag, middle - stride_), cell(x), hn::Load(tag, middle + stride_)};
  }
  [[nodiscard]] HWY_INLINE Sum sum(std::size_t x) const {
    Line line = column(x);
    return add(line.first, line.middle, line.last);
  }
  /// Stores a column of new cells, and returns the lanes in which they differ from those compared.
  [[nodiscard]] HWY_INLINE Bits put(std::size_t x, Bits cells) const {
    hn::Store(cells, tag, to_ + (x * vector_words));
    return cells ^ hn::Load(tag, compared_ + (x * vector_words));
  }

 private:
  std::size_t stride_;
  const Word* from_;
  Word* to_;
  const Word* compared_;
};

template <class Gates>
HWY_INLINE Bits step_row(const Gates& gates, const Row row, std::size_t width, Bits differ) {
  Sum a = row.sum(0);
  Sum b = row.sum(1);
  std::size_t x = 1;
  for (; x < width; x += 2) {
    Sum c = row.sum(x + 1);
    Sum d = row.sum(x + 2);
    auto shared = Gates::share(b, c);
    differ = differ | row.put(x, gates.next(shared, a, row.cell(x)));
    differ = differ | row.put(x + 1, gates.next(shared, d, row.cell(x + 1)));
    a = c;
    b = d;
  }
  return x > width
             ? differ
             : differ | row.put(x, gates.next(Gates::share(b, row.sum(x + 1)), a, row.cell(x)));
}

HWY_INLINE Bits step_row(const PackedTable& table, const Row row, std::size_t width, Bits differ) {
  TableGates gates(table, row.column(0), row.column(1));
  for (std::size_t x = 1; x <= width; ++x)
    differ = differ | row.put(x, gates.next(row.column(x + 1)));
  return differ;
}

LaneSet step(const KernelRule& rule, const Pass& shared_pass) {
  LaneSet lanes;
  const auto step_rows = [&, pass = shared_pass](const auto& gates) HWY_ATTR {
    Bits differ = hn::Zero(tag);
    for (std::size_t y = 1; y <= pass.height; ++y)
      differ = step_row(gates, Row(pass, y), pass.width, differ);
    hn::StoreU(differ, tag, lanes.words.data());
  };
  if (rule.is_plain()) {
    with_gates(rule, step_rows);
  } else {
    step_rows(rule.by_columns);
  }
  return lanes;
}

void copy(const LaneSet& lanes, const Pass& pass) {
  Bits chosen = hn::LoadU(tag, lanes.words.data());
  const Word* from = pass.from;
  Word* const end = pass.to + ((pass.width + 2) * (pass.height + 2) * vector_words);
  for (Word* to = pass.to; to != end; to += vector_words, from += vector_words) {
    Bits old = hn::Load(tag, to);
    hn::Store(xor_and(old, chosen, old ^ hn::Load(tag, from)), tag, to);
  }
}

}  // namespace

extern const lanes::Kernel lanes_kernel;
const lanes::Kernel lanes_kernel{vector_words, step, copy};

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {

lanes::Kernel lanes::kernel_for(Simd simd) { return *LIFE_FOR_SIMD(simd, lanes_kernel); }

}  // namespace life
#endif
