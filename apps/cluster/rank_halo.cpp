#include "cluster/rank_halo.h"

#include "cluster/network.h"

namespace life::cluster {

using dense::Beyond;
using End = dense::FoldedBoard::End;

RankHalo::RankHalo(bool wraps, int part, int parts)
    : edge_(wraps ? Beyond::opposite_edge : Beyond::dead_cells) {
  if (parts == 1) return;
  if (wraps || part > 0) above_ = (part + parts - 1) % parts;
  if (wraps || part + 1 < parts) below_ = (part + 1) % parts;
}

dense::Boundary RankHalo::boundary() const {
  return {edge_, above_ ? Beyond::supplied : edge_, below_ ? Beyond::supplied : edge_};
}

void RankHalo::fill(dense::FoldedBoard& board, std::int64_t depth) {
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

void RankHalo::send(const dense::FoldedBoard& board) {
  from_above_.resize(board.outer_rows(End::top).size());
  from_below_.resize(from_above_.size());
  const bool has_inner_blocks = board.layout().early_blocks() < board.layout().blocks();
  exchange_ = std::async(has_inner_blocks ? std::launch::async : std::launch::deferred,
                         network::exchange_rows,
                         network::RowExchange{above_, board.outer_rows(End::top), from_above_},
                         network::RowExchange{below_, board.outer_rows(End::bottom), from_below_});
}

void RankHalo::wait_for_exchange() {
  if (exchange_.valid()) exchange_.get();
}

}  // namespace life::cluster
