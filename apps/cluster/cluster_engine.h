// The dense engine, spread over the ranks. Each rank has a band of whole rows (see grid_part.h) and
// a halo, which is a copy of the rows just beyond the band. A halo that is N rows deep lasts for a
// round of N generations, and neighbours exchange theirs once a round. Rank 0 only says how far to
// go, and adds up the answers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "cluster/rank_group.h"
#include "engine/dense/pacer.h"
#include "engine/engine.h"

namespace life::cluster {

/// An Engine on rank 0 whose cells are held by all the ranks.
class ClusterEngine final : public Engine {
 public:
  /// Fills the ranks' parts from the soup, or else from the pattern that they have read. `setting`
  /// gives the rule, the grid and the generation; its pattern is ignored.
  ClusterEngine(RankGroup& ranks, World setting, Simd simd, const std::optional<Soup>& soup);

  void advance(const Count& generations, const Watch& watch) override;
  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override { return survey().population; }
  [[nodiscard]] std::optional<Bounds> bounds() const override;
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override;
  [[nodiscard]] EngineInfo info() const override { return info_; }
  [[nodiscard]] std::uint64_t memory_used() const override { return 0; }

  /// A generation to which the engine can go back. The ranks keep its cells for as long as a copy
  /// of this exists. It and the methods below are what a CycleSearch needs.
  struct SavedGeneration : World {
    /// The number under which the ranks keep the cells.
    std::shared_ptr<const std::uint64_t> snapshot;
    bool is_empty = false;  ///< Whether the population is 0.
  };
  /// Returns the present world, without its cells.
  [[nodiscard]] World setting() const;
  [[nodiscard]] Count generation() const { return start_.generation + elapsed_; }
  /// Makes the ranks keep the present generation, and forget those that are no longer referred to.
  SavedGeneration now();
  /// Returns a one-row pattern that spells a hash of all the cells, and so stands in for them.
  [[nodiscard]] Pattern fingerprint() const;
  /// Goes back to a saved generation.
  void restart(const SavedGeneration& saved);
  /// Whether two saved generations have the same cells.
  [[nodiscard]] bool are_alike(const SavedGeneration& a, const SavedGeneration& b) const;
  /// Whether a saved generation is empty, and will stay so.
  static bool is_dead(const SavedGeneration& saved) {
    return saved.is_empty && !saved.rule.births_from_nothing();
  }

 private:
  [[nodiscard]] const Survey& survey() const;

  RankGroup& ranks_;
  World start_;
  std::int64_t depth_;
  EngineInfo info_;
  dense::Pacer pacer_;
  Count elapsed_;
  mutable std::optional<Survey> survey_;
  std::map<std::uint64_t, std::weak_ptr<const std::uint64_t>> snapshots_;
  std::uint64_t snapshots_made_ = 0;
};

}  // namespace life::cluster
