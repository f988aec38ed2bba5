#include "engine/stepper/steppers.h"

namespace life {
namespace {

class MargolusStepper final : public CellStepper {
 public:
  MargolusStepper(const MargolusRule& rule, bool odd_generation, Inversion inversion)
      : odd_generation_(odd_generation) {
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      blocks_[block] = rule.blocks()[inversion.before ? block ^ 15 : block];
      if (inversion.after) blocks_[block] ^= 15;
    }
  }

  void step(const Patch& patch, StepperScratch& /*scratch*/) const override {
    // The first cell is either the left or the right one of its block.
    const std::size_t skipped = patch.parity.odd_column == odd_generation_ ? 0 : 1;
    bool is_lower = patch.parity.odd_row != odd_generation_;
    for (std::size_t y = 0; y < patch.height; ++y, is_lower = !is_lower) {
      const State* const upper =
          patch.cells + (y * patch.stride) - (is_lower ? patch.stride : 0) - skipped;
      const State* const lower = upper + patch.stride;
      State* const next = patch.next + (y * patch.stride);
      for (std::size_t x = 0; x < patch.width + skipped; x += 2) {
        const int block = upper[x] | (upper[x + 1] << 1) | (lower[x] << 2) | (lower[x + 1] << 3);
        const int pair = blocks_[static_cast<std::size_t>(block)] >> (is_lower ? 2 : 0);
        if (x >= skipped) next[x - skipped] = pair & 1;
        next[x + 1 - skipped] = (pair >> 1) & 1;
      }
    }
  }

 private:
  MargolusRule::Blocks blocks_{};
  bool odd_generation_;
};

}  // namespace

std::unique_ptr<CellStepper> margolus_stepper(const MargolusRule& rule, bool odd_generation,
                                              Inversion inversion) {
  return std::make_unique<MargolusStepper>(rule, odd_generation, inversion);
}

}  // namespace life
