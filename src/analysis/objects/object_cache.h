#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analysis/objects/object.h"
#include "life/identify.h"
#include "rule/moore_rule.h"

namespace life::objects {

/// An object, with the place of its first phase.
struct PlacedObject {
  const Object* object = nullptr;
  Offset offset;

  [[nodiscard]] Cells at(std::int64_t generation) const {
    return moved(object->at(generation), offset);
  }
  [[nodiscard]] Box hull() const {
    return {object->hull.x + offset.dx, object->hull.y + offset.dy, object->hull.width,
            object->hull.height};
  }
};

/// Remembers the objects of one rule, as the same few make up nearly all ash. What it answers never
/// depends on what it has seen.
class ObjectCache {
 public:
  ObjectCache(const MooreRule& rule, MemoryBudget budget)
      : rule_(rule.table()), symmetries_(symmetries_of(rule_)), budget_(std::move(budget)) {}

  [[nodiscard]] const Rule::Table& rule() const { return rule_; }
  [[nodiscard]] const MemoryBudget& budget() const { return budget_; }
  /// Its object is null unless the period is `longest_period` or less.
  PlacedObject find(const Cells& cells, std::int64_t longest_period);
  /// Of the whole.
  [[nodiscard]] std::string apgcode(const Object& object) const {
    return apgcode_of(object, symmetries_);
  }
  /// Of each part that it separates into.
  const std::vector<std::string>& apgcodes(const Object& object);
  /// Adds the apgcodes of all these objects' parts to `counts`.
  void count(std::span<const PlacedObject> objects, ObjectCounts& counts);
  /// Forgets everything if it has grown large. No PlacedObject may outlive that.
  void trim();

 private:
  struct CellsHash {
    std::size_t operator()(const Cells& cells) const;
  };

  Rule::Table rule_;
  Orientations symmetries_;
  MemoryBudget budget_;
  std::unordered_map<Cells, Object, CellsHash> objects_;  // each begins at (0,0)
  std::unordered_map<const Object*, std::vector<std::string>> apgcodes_;
  Cells key_;
};

}  // namespace life::objects
