// The halo of one rank's part of a grid: the rows beyond its own, which come from its neighbours.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "engine/dense/halo.h"

namespace life::cluster {

/// A halo that is exchanged with the ranks above and below once a round. The rows travel on a
/// thread of their own, while the inner blocks are stepped.
class RankHalo final : public dense::Halo {
 public:
  /// Makes the halo of the part with index `part`, out of `parts`, of a grid with dead or wrapped
  /// edges.
  RankHalo(bool wraps, int part, int parts);

  [[nodiscard]] dense::Boundary boundary() const override;
  [[nodiscard]] bool may_be_deep() const override { return true; }
  void fill(dense::FoldedBoard& board, std::int64_t depth) override;
  [[nodiscard]] bool is_traded() const override { return above_ || below_; }
  void send(const dense::FoldedBoard& board) override;

  /// Waits for any rows that are on their way, after which MPI is free for other use.
  void wait_for_exchange();

 private:
  dense::Beyond edge_;
  std::optional<int> above_;
  std::optional<int> below_;
  std::vector<Word> from_above_;
  std::vector<Word> from_below_;
  std::future<void> exchange_;
};

}  // namespace life::cluster
