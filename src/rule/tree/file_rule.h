// Rules that are defined by a .rule file. format/rule_file/ finds and reads those files.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rule/neighbour_sets.h"
#include "rule/tree/transition_table.h"

namespace life {

/// What a .rule file holds.
struct RuleFile {
  std::string name{};
  /// The file's lines, from "@RULE name" on. They are saved with every pattern in the rule.
  std::vector<std::string> lines{};
  std::optional<TransitionTable> table{};  ///< The table, if the tree was compiled from one.
  RuleTree tree{};
  std::vector<StateStyle> styles{};
  bool has_hexagon_icons = false;  ///< Whether the file asks for its cells to be hexagons.
};

/// The rule of a .rule file. Two are equal if they have the same name and the same transitions.
class FileRule final : public TreeRule {
 public:
  explicit FileRule(RuleFile file) : file_(std::move(file)) {}

  [[nodiscard]] const RuleFile& file() const { return file_; }

  [[nodiscard]] std::string spelling() const override { return file_.name; }
  [[nodiscard]] std::string identity() const override {
    return file_.name + ' ' + file_.tree.digest();
  }
  [[nodiscard]] int states() const override { return file_.tree.states(); }
  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    return file_.table ? file_.table->next_state(cells) : file_.tree.next_state(cells);
  }
  [[nodiscard]] const RuleTree& tree() const override { return file_.tree; }
  [[nodiscard]] bool is_hexagonal() const override {
    return file_.has_hexagon_icons || file_.tree.levels.size() == centre_and(hexagonal).size();
  }
  [[nodiscard]] std::vector<StateStyle> styles() const override { return file_.styles; }

 private:
  RuleFile file_;
};

}  // namespace life
