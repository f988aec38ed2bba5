// Divides a pattern into objects by running it, which suits those that ash.h cannot find: objects
// with long periods, large spaceships of many pieces, and the objects of Generations rules.
//
// The *envelope* of a run is every cell that is ever alive. Cells whose envelopes come within
// interaction range form a *cluster*. Once the run is as long as the longest period, each cluster
// of a stamp collection or a fleet repeats when it is run alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/objects/object_cache.h"
#include "analysis/objects/trials.h"

namespace life::objects {

/// Some cells of a pattern, and the bounding box of their envelope.
struct Cluster {
  Pattern cells;
  Box envelope;
};

/// A cluster that repeats.
struct Member {
  [[nodiscard]] const Course& course() const { return way; }

  Pattern cells;
  Course way;
};

/// Members that never meet. Generation 0 is when they were found.
using Collection = std::vector<Member>;

/// An object with its name.
struct NamedObject {
  Pattern cells;
  Motion motion;
  std::string apgcode;
};

/// Finds collections under one 3x3 rule without B0, and memoises what it learns of each cluster.
class CollectionFinder {
 public:
  /// `cache` must be null if the rule has more than two states, and must outlive the finder.
  CollectionFinder(Trials trials, ObjectCache* cache, MemoryBudget budget)
      : trials_(std::move(trials)), cache_(cache), budget_(std::move(budget)) {}

  /// Returns the clusters of a run of this length. There are none if they are too large, too many
  /// or all dead.
  [[nodiscard]] std::vector<Cluster> clusters(const Pattern& pattern,
                                              std::int64_t generations) const;
  /// Returns the collection that those clusters form, if each repeats within the run's length.
  std::optional<Collection> collect(std::vector<Cluster> clusters, std::int64_t generations);
  /// Tries runs of doubling lengths, and returns the first collection that it finds.
  std::optional<Collection> find(const Pattern& pattern, std::int64_t longest_period);
  /// Returns those clusters of a run of this length that repeat, whether or not they will meet.
  std::vector<Member> repeating_clusters(const Pattern& pattern, std::int64_t generations);

  /// Returns the cells of a member at a generation, which may be negative.
  [[nodiscard]] Pattern at(const Member& member, std::int64_t generation) const;
  /// Returns the objects of a member. As in apgsearch, it is divided only if it has two states.
  std::vector<NamedObject> objects_of(const Member& member);
  /// Returns the apgcode of cells that repeat as a whole.
  std::string apgcode(const Pattern& cells, Motion motion);
  /// Forgets all clusters if there are many.
  void trim();

 private:
  /// What is known of some cells whose bounding box is at the origin.
  struct Known {
    std::int64_t generations_tried = 0;
    std::optional<Course> course{};  ///< The hull is set only for a spaceship.
    std::string apgcode{};
  };

  Known& known_of(const Pattern& shape);
  std::optional<Member> member_of(const Cluster& cluster, std::int64_t longest_period);
  [[nodiscard]] std::optional<Course> course_of(const Pattern& shape,
                                                std::int64_t longest_period) const;
  /// Returns the envelope in state 2, except that the cells of the last generation are in state 1.
  [[nodiscard]] Pattern envelope_of(const Pattern& pattern, std::int64_t generations) const;
  [[nodiscard]] std::vector<Pattern> phases_of(const Pattern& cells, std::int64_t period) const;
  [[nodiscard]] const Object* as_object(const Pattern& cells, Motion motion) const;

  Trials trials_;
  ObjectCache* cache_;
  MemoryBudget budget_;
  std::unordered_map<Pattern, Known> known_;
};

}  // namespace life::objects
