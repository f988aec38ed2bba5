#include "engine/dense/halo.h"

namespace life::dense {
namespace {

class DeadHalo final : public Halo {
 public:
  [[nodiscard]] Boundary boundary() const override {
    return {.dead_above = true, .dead_below = true};
  }
  [[nodiscard]] bool may_be_deep() const override { return true; }

  // These two rows are cleared again in every generation, so nothing further out gets in.
  void fill(Board& board, std::int64_t /*depth*/) override {
    board.clear_row(-1);
    board.clear_row(board.layout().size.height);
  }
};

class WrappedHalo final : public Halo {
 public:
  [[nodiscard]] Boundary boundary() const override { return {.sides_wrap = true}; }
  [[nodiscard]] bool may_be_deep() const override { return true; }

  void fill(Board& board, std::int64_t depth) override {
    const std::int64_t height = board.layout().size.height;
    for (std::int64_t i = 0; i < depth; ++i) {
      board.copy_row(height - 1 - i, -1 - i);
      board.copy_row(i, height + i);
    }
  }
};

/// Any seam, cell by cell. A mirrored or turned copy would evolve by the mirrored or turned rule,
/// so it is good for one generation only.
class SeamHalo final : public Halo {
 public:
  explicit SeamHalo(const Grid& grid) : grid_(grid) {}

  [[nodiscard]] Boundary boundary() const override { return {}; }
  [[nodiscard]] bool may_be_deep() const override { return false; }

  void fill(Board& board, std::int64_t /*depth*/) override {
    const auto [width, height] = grid_.size();
    for (std::int64_t x = -1; x <= width; ++x) {
      fill_cell(board, {x, -1});
      fill_cell(board, {x, height});
    }
    for (std::int64_t y = 0; y < height; ++y) {
      fill_cell(board, {-1, y});
      fill_cell(board, {width, y});
    }
  }

 private:
  void fill_cell(Board& board, Cell beyond) const {
    const Cell corner = grid_.box().corner();
    const std::optional<Cell> seen = grid_.cell_at(beyond + (corner - Cell{}));
    board.set_alive(beyond, seen && board.alive(Cell{} + (*seen - corner)));
  }

  Grid grid_;
};

}  // namespace

std::unique_ptr<Halo> halo_for(const Grid& grid) {
  const std::optional<Edges> edges = grid.edges();
  if (!edges) return std::make_unique<SeamHalo>(grid);
  if (edges == Edges::wrap) return std::make_unique<WrappedHalo>();
  return std::make_unique<DeadHalo>();
}

}  // namespace life::dense
