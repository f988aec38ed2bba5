// Looking up the object that a group of cells forms, and its apgcodes.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analysis/objects/group_scanner.h"
#include "analysis/objects/object.h"
#include "life/identify.h"
#include "rule/moore_rule.h"
#include "rule/symmetry.h"

namespace life::objects {

/// An object at a position. It points into the ObjectCache that found it.
struct PlacedObject {
  const Object* object = nullptr;
  Offset offset;  ///< The displacement from the object's own coordinates.

  /// Returns the live cells at a generation, which may be negative.
  [[nodiscard]] Cells at(std::int64_t generation) const {
    return moved(object->at(generation), offset);
  }
  /// Returns the object's hull at generation 0, at this position.
  [[nodiscard]] Box hull() const { return life::moved(object->hull, offset); }
  [[nodiscard]] Course course() const { return {object->motion(), hull()}; }
};

/// A part of an object that would go on just the same alone.
struct Part {
  PlacedObject placed;  ///< The part, in the coordinates of the whole object.
  std::string apgcode;
};

/// Memoises the analysis of objects under one rule, because the same few objects make up nearly all
/// ash. Its answers never depend on what is in the cache.
class ObjectCache {
 public:
  /// Makes an empty cache. The rule must have two states and no B0.
  ObjectCache(const MooreRule& rule, MemoryBudget budget)
      : rule_(rule.table()), symmetries_(symmetries_of(rule)), budget_(std::move(budget)) {}

  [[nodiscard]] const Rule::Table& rule() const { return rule_; }
  [[nodiscard]] const MemoryBudget& budget() const { return budget_; }
  /// Returns the object that the cells form when run alone. Its `object` is null unless they repeat
  /// within `longest_period` generations.
  PlacedObject find(const Cells& cells, std::int64_t longest_period);
  /// Returns the object that a packed group forms, in the same way.
  PlacedObject find(const PackedGroup& group, std::int64_t longest_period);
  /// Returns the object that a packed group forms, if `find` has found it before. Otherwise its
  /// `object` is null. This is the one answer that depends on what is in the cache.
  [[nodiscard]] PlacedObject recall(const PackedGroup& group) const;
  /// Returns the apgcode of the object as a whole.
  [[nodiscard]] std::string apgcode(const Object& object) const {
    return apgcode_of(object, symmetries_);
  }
  /// Returns the independent parts of the object, such as both blocks of a bi-block.
  const std::vector<Part>& parts(const Object& object);
  /// Adds the apgcodes of all these objects' parts to `counts`.
  void count(std::span<const PlacedObject> objects, ObjectCounts& counts);
  /// Empties the cache if it has grown large. That invalidates every PlacedObject from it.
  void trim();

 private:
  struct CellsHash {
    std::size_t operator()(const Cells& cells) const;
    std::size_t operator()(const std::vector<Word>& rows) const;
  };

  Rule::Table rule_;
  std::vector<Transform> symmetries_;
  MemoryBudget budget_;
  // Each key is moved so that its first cell is (0,0).
  std::unordered_map<Cells, Object, CellsHash> objects_;
  std::unordered_map<std::vector<Word>, const Object*, CellsHash> packed_objects_;
  std::unordered_map<const Object*, std::vector<Part>> parts_;
  Cells key_;  // This is kept between look-ups only to reuse its memory.
};

}  // namespace life::objects
