#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>

#include "engine/hash/tree.h"
#include "engine/survey.h"

namespace life::hash {

/// Finds a tree's population and bounds. It remembers those of each square that it meets, so the
/// tree of a later generation costs only as much as its new squares.
class NodeSurveyCache {
 public:
  /// It keeps about `bytes`, or else twice what one tree needs.
  NodeSurveyCache(const Store& store, std::size_t bytes);

  Count population(const Tree& tree);
  std::optional<Bounds> bounds(const Tree& tree);
  /// Frees its memory. It must be called before the store gives nodes new ids.
  void forget() { known_ = Surveys(); }

 private:
  using Surveys = std::unordered_map<NodeId, Survey>;

  // Levels are those of a Pattern, and boxes count from the square's top-left corner.
  Survey survey(const LeafFormat& format, NodeId square, int level);
  Survey survey(const LeafFormat& format, const Quad& quad, int level);
  void make_room();

  const Store& store_;
  Surveys known_;
  std::size_t usual_limit_;
  std::size_t limit_ = 0;
};

}  // namespace life::hash
