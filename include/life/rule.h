#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

namespace life {

/// The "B" and "S" of a rule such as B3/S23: bit n is set if n live neighbours qualify.
struct BirthSurvival {
  std::uint16_t birth = 0;
  std::uint16_t survival = 0;

  [[nodiscard]] constexpr bool lives(bool alive, int neighbours) const {
    return (((alive ? survival : birth) >> neighbours) & 1) != 0;
  }
  bool operator==(const BirthSurvival&) const = default;
};

inline constexpr BirthSurvival conway{.birth = 1 << 3, .survival = (1 << 2) | (1 << 3)};

/// How a cell's next state follows from the 3x3 square around it. Two spellings of one rule
/// compare equal.
///
/// With more than two states the rule is of the Generations family: only state 1 counts as
/// alive, and a cell that fails to survive passes through states 2, 3, ... before it is dead.
class Rule {
 public:
  /// Whether the centre lives, for each 3x3 square. An index has a bit for each cell, in reading
  /// order from the most significant: NW N NE W centre E SW S SE.
  using Table = std::bitset<512>;
  static constexpr unsigned centre_bit = 1U << 4;
  static constexpr int max_states = 256;

  /// Conway's Life.
  Rule() : Rule(conway) {}
  /// Both throw InputError unless there are 2 to `max_states` states.
  explicit Rule(BirthSurvival sets, int states = 2);
  explicit Rule(const Table& table, int states = 2);
  /// A rule that we cannot run. It keeps its text, so that its files still convert.
  [[nodiscard]] static Rule foreign(std::string text);

  [[nodiscard]] bool runnable() const { return !foreign_text_; }
  [[nodiscard]] const std::optional<std::string>& foreign_text() const { return foreign_text_; }
  [[nodiscard]] const Table& table() const { return table_; }
  /// Set if only the number of live neighbours matters, and not where they are.
  [[nodiscard]] const std::optional<BirthSurvival>& birth_survival() const { return sets_; }
  [[nodiscard]] int states() const { return states_; }
  /// B0: empty space comes alive.
  [[nodiscard]] bool births_from_nothing() const { return table_[0]; }

  bool operator==(const Rule&) const = default;

 private:
  Table table_;
  std::optional<BirthSurvival> sets_;
  int states_;
  std::optional<std::string> foreign_text_;
};

}  // namespace life
