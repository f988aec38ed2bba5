#include "engine/dense/halo.h"

namespace life::dense {
namespace {

/// The halo for dead or plainly wrapped edges, which the board maintains by itself.
class PlainHalo final : public Halo {
 public:
  explicit PlainHalo(Beyond beyond) : beyond_(beyond) {}

  [[nodiscard]] Boundary boundary() const override { return {beyond_, beyond_, beyond_}; }
  [[nodiscard]] bool may_be_deep() const override { return true; }
  void fill(FoldedBoard& /*board*/, std::int64_t /*depth*/) override {}

 private:
  Beyond beyond_;
};

/// The halo for any other edges, which is filled cell by cell. A mirrored or turned copy would
/// evolve by the mirrored or turned rule, so it is good for one generation only.
class SeamHalo final : public Halo {
 public:
  explicit SeamHalo(const Grid& grid) : grid_(grid) {}

  [[nodiscard]] Boundary boundary() const override {
    return {Beyond::supplied, Beyond::supplied, Beyond::supplied};
  }
  [[nodiscard]] bool may_be_deep() const override { return false; }

  void fill(FoldedBoard& board, std::int64_t /*depth*/) override {
    const std::int64_t width = grid_.size().width;
    const std::int64_t height = grid_.size().height;
    for (const std::int64_t y : {std::int64_t{-1}, height}) {
      BitRow row(width, board.layout().state_planes());
      for (std::int64_t x = 0; x < width; ++x) set_bits_at(row[0], x, alive(board, {x, y}) ? 1 : 0);
      board.write_row(y, row);
    }
    for (std::int64_t y = -1; y <= height; ++y) {
      for (const Cell side : {Cell{-1, y}, Cell{width, y}})
        board.write_side(side, alive(board, side));
    }
  }

 private:
  [[nodiscard]] bool alive(const FoldedBoard& board, Cell beyond) const {
    const Cell corner = grid_.box().corner();
    const std::optional<Cell> seen = grid_.cell_at(beyond + (corner - Cell{}));
    return seen && board.alive(Cell{} + (*seen - corner));
  }

  Grid grid_;
};

}  // namespace

std::unique_ptr<Halo> halo_for(const Grid& grid) {
  const std::optional<Edges> edges = grid.edges();
  if (!edges) return std::make_unique<SeamHalo>(grid);
  return std::make_unique<PlainHalo>(edges == Edges::wrap ? Beyond::opposite_edge
                                                          : Beyond::dead_cells);
}

}  // namespace life::dense
