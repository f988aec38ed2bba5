// Rules, which say how a cell's next state follows from the cells around it.
// notation.h reads and writes them as text.
#pragma once

#include <bitset>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>

namespace life {

/// The "B" and "S" of a rule such as B3/S23. In each, bit n is set if n live neighbours qualify.
struct BirthSurvival {
  std::uint16_t birth = 0;     ///< The numbers of live neighbours that bring a dead cell alive.
  std::uint16_t survival = 0;  ///< The numbers of live neighbours that keep a live cell alive.

  /// Whether a cell is alive in the next generation.
  [[nodiscard]] constexpr bool lives(bool alive, int neighbours) const {
    return (((alive ? survival : birth) >> neighbours) & 1) != 0;
  }
  bool operator==(const BirthSurvival&) const = default;
};

/// The birth and survival conditions of Conway's Life, B3/S23.
inline constexpr BirthSurvival conway{.birth = 1 << 3, .survival = (1 << 2) | (1 << 3)};

/// What a rule does to endless empty space.
enum class EmptySpace : std::uint8_t {
  stays_dead,   ///< Nothing happens in it, as in Life.
  blinks,       ///< It is alive at odd generations, as under a rule with B0 but not S8.
  stays_alive,  ///< It is alive for ever, as under a rule with B0 and S8.
  changes,      ///< It changes in some other way, so the rule runs only on a finite grid.
};

class RuleDefinition;

/// A rule of any family. Two spellings of one rule compare equal.
///
/// Most rules are a table that says whether a cell lives, for each 3x3 square around it. With more
/// than two states, such a rule is a Generations rule: only state 1 counts as alive, and a cell
/// that fails to survive passes through states 2, 3, ... before it is dead. Rules of the other
/// families, such as Larger than Life or WireWorld, come from `parse_rule`.
class Rule {
 public:
  /// Whether the centre lives, for each 3x3 square. An index has a bit for each cell, in reading
  /// order from the most significant: NW N NE W centre E SW S SE.
  using Table = std::bitset<512>;
  /// The bit of an index into a Table that stands for the centre cell.
  static constexpr unsigned centre_bit = 1U << 4;
  /// The most states that any rule can have.
  static constexpr int max_states = 256;

  /// Makes Conway's Life.
  Rule() : Rule(conway) {}
  /// Makes a rule that counts live neighbours. Throws InputError unless it has 2 to 256 states.
  explicit Rule(BirthSurvival sets, int states = 2);
  /// Makes a rule from its table. Throws InputError unless it has 2 to 256 states.
  explicit Rule(const Table& table, int states = 2);
  /// Makes a rule that cannot be run. It keeps its text, so that its files still convert. An
  /// attempt to run it throws `refusal`, or else an InputError that names its family.
  [[nodiscard]] static Rule foreign(std::string text, std::exception_ptr refusal = {});

  /// Whether the rule can be run, which is so unless it is foreign.
  [[nodiscard]] bool runnable() const { return !foreign_text_; }
  /// Returns the text of a foreign rule, or none for a rule that can be run.
  [[nodiscard]] const std::optional<std::string>& foreign_text() const { return foreign_text_; }
  /// Whether the rule is a table of 3x3 squares.
  [[nodiscard]] bool has_table() const { return has_table_; }
  /// Returns the table of 3x3 squares. That of a foreign rule is empty. Throws InputError for a
  /// rule that runs without a table.
  [[nodiscard]] const Table& table() const;
  /// Returns the rule's B and S, if only the number of live cells among eight neighbours matters.
  [[nodiscard]] const std::optional<BirthSurvival>& birth_survival() const { return sets_; }
  /// Returns the number of states that a cell can have, the dead state included.
  [[nodiscard]] int states() const { return states_; }
  /// Whether empty space comes alive, as it does under a rule with B0.
  [[nodiscard]] bool births_from_nothing() const { return empty_space_ != EmptySpace::stays_dead; }
  /// Returns what becomes of empty space.
  [[nodiscard]] EmptySpace empty_space() const { return empty_space_; }

  bool operator==(const Rule& other) const;

 private:
  friend Rule rule_defined_by(std::shared_ptr<const RuleDefinition> definition);
  friend std::shared_ptr<const RuleDefinition> definition_of(const Rule& rule);
  friend void require_runnable(const Rule& rule);

  Table table_;
  std::optional<BirthSurvival> sets_;
  int states_;
  EmptySpace empty_space_;
  bool has_table_ = true;
  std::optional<std::string> foreign_text_;
  std::exception_ptr refusal_;
  std::shared_ptr<const RuleDefinition> definition_;  // A table alone needs none.
};

}  // namespace life
