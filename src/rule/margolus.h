// Margolus rules, as LifeViewer writes them: "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15".
//
// The grid is cut into blocks of 2 x 2 cells, and each block is replaced on its own. At even
// generations the blocks start in even rows and columns, and at odd generations in odd ones.
#pragma once

#include <array>
#include <cstdint>

#include "rule/family.h"

namespace life {

/// A rule that replaces blocks of 2 x 2 cells.
class MargolusRule final : public RuleDefinition {
 public:
  /// What each block becomes. A block has a bit for each cell, in reading order from the lowest.
  using Blocks = std::array<std::uint8_t, 16>;

  explicit MargolusRule(const Blocks& blocks) : blocks_(blocks) {}

  [[nodiscard]] const Blocks& blocks() const { return blocks_; }

  [[nodiscard]] std::string spelling() const override;
  [[nodiscard]] State next_state(const Surroundings& cells) const override;
  [[nodiscard]] EmptySpace empty_space() const override;
  [[nodiscard]] bool alternates() const override { return true; }
  [[nodiscard]] Lattice lattice() const override { return Lattice::blocks; }

 private:
  Blocks blocks_;
};

/// Whether the text is "M", or MCell's "MS,D", and a list of numbers.
bool is_margolus_notation(const RuleText& text);
/// Reads such a text. Throws InputError if it has a mistake.
Rule parse_margolus_notation(const RuleText& text);

}  // namespace life
