#pragma once

#include <future>
#include <optional>
#include <vector>

#include "engine/dense/halo.h"

namespace life::cluster {

/// The rows beyond a rank's own, which it trades with the ranks above and below once a round. They
/// travel, on a thread of their own, while the inner blocks are stepped.
class RankHalo final : public dense::Halo {
 public:
  /// For one of so many parts of a grid with dead or wrapped edges.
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
