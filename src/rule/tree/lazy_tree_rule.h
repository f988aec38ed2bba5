// A base for the built-in rules that have trees.
#pragma once

#include <mutex>

#include "rule/tree/rule_tree.h"

namespace life {

/// A rule that builds its tree only if an engine asks for it, and then keeps it.
class LazyTreeRule : public TreeRule {
 public:
  [[nodiscard]] const RuleTree& tree() const final {
    const std::scoped_lock lock(mutex_);
    if (tree_.levels.empty()) tree_ = build_tree();
    return tree_;
  }

 private:
  [[nodiscard]] virtual RuleTree build_tree() const = 0;

  mutable std::mutex mutex_;
  mutable RuleTree tree_;
};

}  // namespace life
