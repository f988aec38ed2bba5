// The evaluator of rule trees, which runs .rule files and every built-in rule with many states.
#include <algorithm>
#include <array>
#include <utility>

#include "engine/kernel/dispatch.h"
#include "engine/stepper/steppers.h"
#include "engine/stepper/tree_stages.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/stepper/tree_kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

#include "engine/kernel/logic-inl.h"

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

/// The number of cells that go through the stages together.
constexpr std::size_t batch = 256;
using Indices = std::array<std::uint16_t, batch>;

#if HWY_TARGET == HWY_SCALAR

void make_indices(const TreeStage& stage, int /*states*/, const State* cells, std::ptrdiff_t stride,
                  std::size_t count, Indices& indices) {
  indices = {};
  for (const auto& [cell, base, class_of] : stage.digits) {
    const State* const states = cells + (cell.dy * stride) + cell.dx;
    for (std::size_t i = 0; i < count; ++i)
      indices[i] = static_cast<std::uint16_t>((indices[i] * base) + class_of[states[i]]);
  }
}

#else

constexpr hn::ScalableTag<State> byte_tag;
constexpr hn::Repartition<std::uint16_t, decltype(byte_tag)> pair_tag;
using States = hn::Vec<decltype(byte_tag)>;

/// Returns the class of each state. A byte shuffle covers 16 states.
HWY_INLINE States classes_of(States cells, const TreeDigit& digit, int states) {
  if (digit.base == states) return cells;
  const States low = cells & hn::Set(byte_tag, 15);
  States classes = look_up_bytes(hn::LoadDup128(byte_tag, digit.class_of.data()), low);
  for (std::size_t first = 16; std::cmp_less(first, states); first += 16) {
    classes = hn::IfThenElse((cells ^ low) == hn::Set(byte_tag, static_cast<State>(first)),
                             look_up_bytes(hn::LoadDup128(byte_tag, &digit.class_of[first]), low),
                             classes);
  }
  return classes;
}

/// Computes a stage's index for each of `count` consecutive cells, and perhaps for a few more.
HWY_INLINE void make_indices(const TreeStage& stage, int states, const State* cells,
                             std::ptrdiff_t stride, std::size_t count, Indices& indices) {
  constexpr hn::Half<decltype(byte_tag)> half_tag;
  for (std::size_t i = 0; i < count; i += hn::Lanes(byte_tag)) {
    auto lower = hn::Zero(pair_tag);
    auto upper = hn::Zero(pair_tag);
    for (const TreeDigit& digit : stage.digits) {
      const States classes = classes_of(
          hn::LoadU(byte_tag, cells + i + (digit.cell.dy * stride) + digit.cell.dx), digit, states);
      const auto base = hn::Set(pair_tag, digit.base);
      lower = (lower * base) + hn::PromoteTo(pair_tag, hn::LowerHalf(half_tag, classes));
      upper = (upper * base) + hn::PromoteTo(pair_tag, hn::UpperHalf(half_tag, classes));
    }
    hn::StoreU(lower, pair_tag, &indices[i]);
    hn::StoreU(upper, pair_tag, &indices[i + hn::Lanes(pair_tag)]);
  }
}

#endif

/// Looks up the entry of each of `count` cells, and perhaps of a few more. The cells are all at the
/// root unless there are `starts`.
template <class Entry>
HWY_INLINE void look_up(const Entry* entries, const TreeNode* starts, const Indices& indices,
                        std::size_t count, Entry* results) {
  constexpr std::size_t group = 8;
  const auto look_up_from = [&](const auto& start_of) HWY_ATTR {
    for (std::size_t first = 0; first < count; first += group) {
#pragma GCC unroll 8
      for (std::size_t i = first; i < first + group; ++i)
        results[i] = entries[start_of(i) + indices[i]];
    }
  };
  if (starts == nullptr) {
    look_up_from([](std::size_t /*i*/) { return std::size_t{0}; });
  } else {
    look_up_from([=](std::size_t i) { return std::size_t{starts[i]}; });
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void evaluate_tree(const FlatTree& tree, const Patch& patch) {
  HWY_ALIGN Indices indices;           // NOLINT(*-member-init): those in use are set below
  std::array<TreeNode, batch> starts;  // NOLINT(*-member-init): as are these
  const std::size_t length = patch.length();
  for (std::size_t first = 0; first < length; first += batch) {
    const std::size_t count = std::min(batch, length - first);
    for (const TreeStage& stage : tree.stages) {
      make_indices(stage, tree.states, patch.cells + first,
                   static_cast<std::ptrdiff_t>(patch.stride), count, indices);
      const TreeNode* const from = &stage == &tree.stages.front() ? nullptr : starts.data();
      if (&stage == &tree.stages.back()) {
        look_up(tree.outcomes.data(), from, indices, count, patch.next + first);
      } else {
        look_up(stage.entries.data(), from, indices, count, starts.data());
      }
    }
  }
}

}  // namespace life::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life {
namespace {

class TreeStepper final : public CellStepper {
 public:
  TreeStepper(const RuleTree& tree, Simd simd)
      : tree_(tree), evaluate_(LIFE_FOR_SIMD(simd, evaluate_tree)) {}

  void step(const Patch& patch, StepperScratch& /*scratch*/) const override {
    evaluate_(tree_, patch);
  }
  [[nodiscard]] std::int64_t effort() const override { return 2 * std::ssize(tree_.stages); }

 private:
  FlatTree tree_;
  void (*evaluate_)(const FlatTree&, const Patch&);
};

}  // namespace

std::unique_ptr<CellStepper> tree_stepper(const RuleTree& tree, Simd simd) {
  return std::make_unique<TreeStepper>(tree, simd);
}

}  // namespace life
#endif
