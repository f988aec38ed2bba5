// The halo of one rank's part of a grid: the rows beyond its own, which come from its neighbours.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "cluster/network.h"
#include "engine/dense/halo.h"

namespace life::cluster {

/// A halo that is exchanged with the ranks above and below once a round. The rows travel on a
/// thread of their own, while the inner blocks are stepped.
class RankHalo final : public dense::Halo {
 public:
  /// Makes the halo of the part with index `part`, out of `parts`, of a grid with dead or wrapped
  /// edges.
  RankHalo(bool wraps, int part, int parts)
      : edge_(wraps ? Beyond::opposite_edge : Beyond::dead_cells) {
    if (parts == 1) return;
    if (wraps || part > 0) above_ = (part + parts - 1) % parts;
    if (wraps || part + 1 < parts) below_ = (part + 1) % parts;
  }

  [[nodiscard]] dense::Boundary boundary() const override {
    return {edge_, above_ ? Beyond::supplied : edge_, below_ ? Beyond::supplied : edge_};
  }
  [[nodiscard]] bool may_be_deep() const override { return true; }
  [[nodiscard]] bool is_traded() const override { return above_ || below_; }

  void fill(dense::FoldedBoard& board, std::int64_t depth) override {
    if (!is_traded()) return;
    // Before the first round, no rows have been sent yet.
    if (from_above_.empty()) {
      board.refresh_borders();
      send(board);
    }
    wait_for_exchange();
    if (above_) board.supply(End::top, from_above_, depth);
    if (below_) board.supply(End::bottom, from_below_, depth);
  }

  void send(const dense::FoldedBoard& board) override {
    from_above_.resize(board.outer_rows(End::top).size());
    from_below_.resize(from_above_.size());
    const bool has_inner_blocks = board.layout().early_blocks() < board.layout().blocks();
    exchange_ = std::async(
        has_inner_blocks ? std::launch::async : std::launch::deferred, network::exchange_rows,
        network::RowExchange{above_, board.outer_rows(End::top), from_above_},
        network::RowExchange{below_, board.outer_rows(End::bottom), from_below_});
  }

  /// Waits for any rows that are on their way, after which MPI is free for other use.
  void wait_for_exchange() {
    if (exchange_.valid()) exchange_.get();
  }

 private:
  using Beyond = dense::Beyond;
  using End = dense::FoldedBoard::End;

  Beyond edge_;
  std::optional<int> above_;
  std::optional<int> below_;
  std::vector<Word> from_above_;
  std::vector<Word> from_below_;
  std::future<void> exchange_;
};

}  // namespace life::cluster
