// Alternating rules, as LifeViewer writes them: "B3/S23|B36/S23". The first rule steps from even
// generations, and the second from odd ones.
#pragma once

#include <array>
#include <memory>

#include "rule/family.h"

namespace life {

/// Two rules of one family that take turns.
class AlternatingRule final : public RuleDefinition {
 public:
  /// Throws InputError unless the two rules can take turns.
  AlternatingRule(const Rule& even, const Rule& odd);

  /// Returns the rule that steps from even generations, or from odd ones.
  [[nodiscard]] const Rule& turn(bool odd_generation) const {
    return rules_[odd_generation ? 1 : 0];
  }

  [[nodiscard]] std::string spelling() const override;
  [[nodiscard]] int states() const override { return rules_[0].states(); }
  [[nodiscard]] int range() const override { return definitions_[0]->range(); }
  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    return definitions_[cells.parity.odd_generation ? 1 : 0]->next_state(cells);
  }
  [[nodiscard]] bool alternates() const override { return true; }
  [[nodiscard]] Lattice lattice() const override { return definitions_[0]->lattice(); }
  [[nodiscard]] Counted counted() const override { return definitions_[0]->counted(); }
  [[nodiscard]] bool has_dying_states() const override {
    return definitions_[0]->has_dying_states();
  }
  [[nodiscard]] bool is_hexagonal() const override {
    return definitions_[0]->is_hexagonal() && definitions_[1]->is_hexagonal();
  }
  [[nodiscard]] std::vector<StateStyle> styles() const override {
    return definitions_[0]->styles();
  }

 private:
  std::array<Rule, 2> rules_;
  std::array<std::shared_ptr<const RuleDefinition>, 2> definitions_;
};

/// Whether the text has a '|'.
bool is_alternating_notation(const RuleText& text);
/// Reads such a text. The result is foreign if either rule is. Throws InputError for a mistake.
Rule parse_alternating_notation(const RuleText& text);

/// Returns the rule that steps from this generation: one turn of an alternating rule, and any other
/// rule itself.
Rule turn_of(const Rule& rule, bool odd_generation);

}  // namespace life
