// The evaluator of rule trees, which runs .rule files and every built-in rule with many states.
#include <algorithm>
#include <array>
#include <span>

#include "engine/kernel/dispatch.h"
#include "engine/stepper/steppers.h"
#include "engine/stepper/tree_stages.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/stepper/tree_kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The number of cells that go through the stages together.
constexpr std::size_t batch = 256;
using Indices = std::array<std::uint16_t, batch>;

/// Computes a stage's index for each of `count` consecutive cells, and perhaps for a few more.
HWY_INLINE void make_indices(const TreeStage& stage, std::size_t states, const State* cells,
                             std::size_t stride, std::size_t count, Indices& indices) {
  constexpr hn::ScalableTag<std::uint16_t> lanes;
  constexpr hn::Rebind<State, decltype(lanes)> bytes;
  auto base = hn::Set(lanes, static_cast<std::uint16_t>(states));
  for (std::size_t i = 0; i < count; i += hn::Lanes(lanes)) {
    auto index = hn::Zero(lanes);
    for (const auto [dx, dy] : stage.cells) {
      const State* const digits = cells + i + (dy * static_cast<std::ptrdiff_t>(stride)) + dx;
      index = (index * base) + hn::PromoteTo(lanes, hn::LoadU(bytes, digits));
    }
    hn::StoreU(index, lanes, &indices[i]);
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): each copy is named below, for dispatch
void evaluate_tree(std::span<const TreeStage> stages, std::size_t states, const Patch& patch) {
  Indices indices;                           // NOLINT(*-member-init): those in use are set below
  std::array<RuleTree::Node, batch> starts;  // NOLINT(*-member-init): as are these
  const std::size_t length = patch.length();
  for (std::size_t first = 0; first < length; first += batch) {
    const std::size_t count = std::min(batch, length - first);
    State* const next = patch.next + first;
    for (const TreeStage& stage : stages) {
      make_indices(stage, states, patch.cells + first, patch.stride, count, indices);
      const RuleTree::Node* const entries = stage.entries.data();
      const auto look_up = [&](auto* results, const auto& start_of) HWY_ATTR {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i)
          results[i] = static_cast<std::remove_pointer_t<decltype(results)>>(
              entries[start_of(i) + indices[i]]);
      };
      const auto look_up_into = [&](auto* results) HWY_ATTR {
        if (&stage == &stages.front()) {
          look_up(results, [](std::size_t /*i*/) { return 0U; });
        } else {
          look_up(results, [&](std::size_t i) { return starts[i]; });
        }
      };
      if (&stage == &stages.back()) {
        look_up_into(next);
      } else {
        look_up_into(starts.data());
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
      : stages_(stages_of(tree)),
        states_(tree.states),
        evaluate_(LIFE_FOR_SIMD(simd, evaluate_tree)) {}

  void step(const Patch& patch, StepperScratch& /*scratch*/) const override {
    evaluate_(stages_, states_, patch);
  }
  [[nodiscard]] std::int64_t effort() const override { return 2 * std::ssize(stages_); }

 private:
  std::vector<TreeStage> stages_;
  std::size_t states_;
  void (*evaluate_)(std::span<const TreeStage>, std::size_t, const Patch&);
};

}  // namespace

std::unique_ptr<CellStepper> tree_stepper(const RuleTree& tree, Simd simd) {
  return std::make_unique<TreeStepper>(tree, simd);
}

}  // namespace life
#endif
