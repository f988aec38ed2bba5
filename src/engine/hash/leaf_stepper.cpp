#include "engine/hash/leaf_stepper.h"

#include <array>
#include <cstring>
#include <utility>

#include "engine/stepper/cell_stepper.h"
#include "rule/alternating.h"
#include "rule/range/range_rule.h"

namespace life::hash {
namespace {

class BitLeafStepper final : public LeafStepper {
 public:
  BitLeafStepper(const World& world, Simd simd)
      : kernel_(kernel_for(simd)), rules_{KernelRule(world), KernelRule(world)} {
    std::swap(rules_[1].by_rows[0], rules_[1].by_rows[1]);
  }

  [[nodiscard]] LeafFormat format() const override { return LeafFormat(rules_[0]); }
  void step(int generations, bool second_phase, std::span<const FourLeaves> squares,
            Leaf* centres) const override {
    kernel_(rules_[second_phase ? 1 : 0], generations, squares, centres);
  }

 private:
  Kernel kernel_;
  std::array<KernelRule, 2> rules_;  // These start in the first phase, and in the second.
};

class ByteLeafStepper final : public LeafStepper {
 public:
  ByteLeafStepper(const World& world, Simd simd)
      : steppers_(cell_steppers_for(world, simd)), planes_(state_bits(world.rule.states())) {}

  [[nodiscard]] LeafFormat format() const override { return {planes_, layout.magnification, true}; }

  void step(int generations, bool second_phase, std::span<const FourLeaves> squares,
            Leaf* centres) const override {
    constexpr std::size_t half = layout.side;
    constexpr std::size_t side = 2 * half;
    const auto steps = static_cast<std::size_t>(generations >> layout.magnification);
    std::array<std::array<State, (side * side) + Patch::slack>, 2> cells{};
    StepperScratch scratch;
    for (const FourLeaves& leaves : squares) {
      for (std::size_t q = 0; q < 4; ++q) {
        for (std::size_t y = 0; y < half; ++y)
          std::memcpy(&cells[0][(((q / 2 * half) + y) * side) + (q % 2 * half)],
                      layout.bytes(*leaves[q], y), half);
      }
      // Each generation leaves one cell less that is right at each side. A square's corner is
      // always in an even row and column.
      for (std::size_t done = 0; done < steps; ++done) {
        const std::size_t inset = (half / 2) - (steps - 1 - done);
        const std::size_t corner = (inset * side) + inset;
        steppers_[(done + (second_phase ? 1 : 0)) % 2]->step(
            {.cells = &cells[done % 2][corner],
             .next = &cells[(done + 1) % 2][corner],
             .stride = side,
             .width = side - (2 * inset),
             .height = side - (2 * inset),
             .parity = {inset % 2 != 0, inset % 2 != 0}},
            scratch);
      }
      Leaf& centre = *centres++;
      centre = {};
      for (std::size_t y = 0; y < half; ++y)
        std::memcpy(layout.bytes(centre, y),
                    &cells[steps % 2][((y + (half / 2)) * side) + (half / 2)], half);
    }
  }

 private:
  static constexpr LeafFormat layout{8, 3, true};

  CellSteppers steppers_;
  std::size_t planes_;
};

}  // namespace

bool has_leaf_stepper(const Rule& rule) {
  const auto is_range_rule = [&](bool odd) { return definition_as<RangeRule>(turn_of(rule, odd)); };
  return rule.has_table() ||
         (has_cell_steppers(rule) && !is_range_rule(false) && !is_range_rule(true));
}

std::unique_ptr<LeafStepper> leaf_stepper_for(const World& world, Simd simd) {
  if (fits_bit_kernels(world)) return std::make_unique<BitLeafStepper>(world, simd);
  return std::make_unique<ByteLeafStepper>(world, simd);
}

}  // namespace life::hash
