// What a family of rules provides. A family is a kind of rule with a notation of its own, such as
// Larger than Life. families.cpp holds the table of all families.
//
// A family needs no engine of its own: the reference engine runs any rule from its `next_state`.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/non_copyable.h"
#include "life/pattern.h"
#include "life/rule.h"

namespace life {

/// The states of a cell and of all the cells up to some distance from it, in x and in y.
class Surroundings {
 public:
  /// Makes a square in which every cell has the same state.
  Surroundings(int range, State state) : range_(range), states_(index({range, range}) + 1, state) {}

  /// Returns the state at this offset from the centre. x grows east, and y grows south.
  [[nodiscard]] State operator[](Offset offset) const { return states_[index(offset)]; }
  /// Returns the state of the cell itself.
  [[nodiscard]] State centre() const { return (*this)[{0, 0}]; }
  void set(Offset offset, State state) { states_[index(offset)] = state; }

 private:
  [[nodiscard]] std::size_t index(Offset offset) const {
    return static_cast<std::size_t>(((offset.dy + range_) * ((2 * range_) + 1)) + offset.dx +
                                    range_);
  }

  int range_;
  std::vector<State> states_;
};

/// One rule of a family, stated as plainly as possible. The fast engines are tested against it.
class RuleDefinition : public Interface {
 public:
  /// Returns the rule's canonical text, which its family must read back as the same rule. Two rules
  /// are equal if their texts are.
  [[nodiscard]] virtual std::string spelling() const = 0;
  /// Returns the number of states, from 2 to 256. State 0 is dead.
  [[nodiscard]] virtual int states() const { return 2; }
  /// Returns how far a cell sees, which is at least 1. A range of 1 is the 3x3 square.
  [[nodiscard]] virtual int range() const { return 1; }
  /// Returns the state that the centre cell has in the next generation.
  [[nodiscard]] virtual State next_state(const Surroundings& cells) const = 0;
};

/// Makes a Rule from its definition. Throws InputError unless it has 2 to 256 states.
Rule rule_defined_by(std::shared_ptr<const RuleDefinition> definition);
/// Returns the definition of a rule of any family. Throws InputError if the rule is foreign.
std::shared_ptr<const RuleDefinition> definition_of(const Rule& rule);

/// A rule's text, without any grid suffix.
struct RuleText {
  std::string_view typed;  ///< The text as it was given.
  std::string folded;      ///< The same text in lower case, without spaces.
};

/// A row of the table of families.
struct RuleFamily {
  /// How messages name the family, such as "the triangular family".
  std::string_view description;
  /// Whether the text is meant to be a rule of this family, even if it has a mistake.
  bool (*recognises)(const RuleText& text) = nullptr;
  /// Reads text that the family recognises, or throws InputError to say what is wrong with it.
  /// This is null for a family that cannot be run. Its rules are foreign, and their files convert.
  Rule (*parse)(const RuleText& text) = nullptr;
};

}  // namespace life
