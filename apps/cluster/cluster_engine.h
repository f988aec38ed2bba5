// The dense engine, across ranks. Each has a band of whole rows (part.h), and trades a deep halo
// with its two neighbours once a round. Rank 0 only says how far to go, and adds up the answers.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "cluster/rank_group.h"
#include "engine/dense/pacer.h"
#include "engine/engine.h"

namespace life::cluster {

class ClusterEngine final : public Engine {
 public:
  /// Fills the parts from the soup, or else from what the ranks have read.
  ClusterEngine(RankGroup& ranks, World setting, Simd simd, const std::optional<Soup>& soup);

  void advance(const Count& generations, const Watch& watch) override;
  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override { return survey().population; }
  [[nodiscard]] std::optional<Bounds> bounds() const override;
  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override;
  [[nodiscard]] EngineInfo info() const override { return info_; }
  [[nodiscard]] std::uint64_t memory_used() const override { return 0; }

  /// The rest is what a CycleSearch needs. The ranks keep a moment's cells while it exists.
  struct SavedGeneration : World {
    std::shared_ptr<const std::uint64_t> snapshot;
    bool is_empty = false;
  };
  [[nodiscard]] World setting() const;
  [[nodiscard]] Count generation() const { return start_.generation + elapsed_; }
  SavedGeneration now();
  [[nodiscard]] Pattern look() const;
  void restart(const SavedGeneration& saved);
  [[nodiscard]] bool are_alike(const SavedGeneration& a, const SavedGeneration& b) const;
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
