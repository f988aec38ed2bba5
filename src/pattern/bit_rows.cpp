#include "pattern/bit_rows.h"

#include <algorithm>
#include <utility>

#include "pattern/quadtree.h"

namespace life {
namespace {

using namespace quadtree;

std::int64_t leaf_start(std::int64_t at) { return at - floor_mod(at, leaf_side); }

// Returns the leaf that starts at `column` of the rows. The first of the rows becomes row
// `first_row` of the leaf.
NodeRef cut_leaf(std::span<const BitRow> rows, std::size_t first_row, std::int64_t column,
                 std::int64_t width) {
  const Word inside = low_bits(width - column);
  Planes planes;
  for (std::size_t p = 0; p < rows.front().planes(); ++p) {
    Tile& tile = planes.edit(p);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      tile[first_row + row] = bits_at(rows[row][p], column) & inside;
    }
  }
  return make_leaf(std::move(planes));
}

// Copies a leaf into the rows, which is the reverse of `cut_leaf`.
void paste_leaf(const Planes& planes, std::span<BitRow> rows, std::size_t first_row,
                std::int64_t column) {
  for (std::size_t p = 0; p < planes.size(); ++p) {
    const Tile& tile = planes[p];
    for (std::size_t row = 0; row < rows.size(); ++row)
      set_bits_at(rows[row][p], column, tile[first_row + row]);
  }
}

std::vector<BitRow> strip_of_rows(Box box, std::size_t planes) {
  return {static_cast<std::size_t>(std::min(box.height, leaf_side)), BitRow(box.width, planes)};
}

}  // namespace

Pattern pattern_from_rows(Box box, std::size_t planes,
                          const std::function<void(std::int64_t, BitRow&)>& fill) {
  if (box.empty()) return {};
  std::vector<BitRow> rows = strip_of_rows(box, planes);
  std::vector<PlacedNode> leaves;
  for (std::int64_t top = leaf_start(box.y); top < box.bottom(); top += leaf_side) {
    const Box strip = intersection(box, {box.x, top, box.width, leaf_side});
    const auto filled = std::span(rows).first(static_cast<std::size_t>(strip.height));
    std::int64_t y = strip.y - box.y;
    for (BitRow& row : filled) fill(y++, row);
    for (std::int64_t x = leaf_start(box.x); x < box.right(); x += leaf_side) {
      NodeRef leaf =
          cut_leaf(filled, static_cast<std::size_t>(strip.y - top), x - box.x, box.width);
      if (leaf) leaves.push_back({{x, top}, std::move(leaf)});
    }
  }
  return assemble(std::move(leaves));
}

void for_each_bit_row(const Pattern& pattern, Box box, std::size_t planes,
                      const std::function<void(std::int64_t, const BitRow&)>& visit) {
  std::vector<BitRow> rows = strip_of_rows(box, planes);
  for_each_strip(pattern, [&](std::span<const PlacedNode> leaves) {
    const std::int64_t top = leaves.front().corner.y;
    const Box strip = intersection(box, {box.x, top, box.width, leaf_side});
    const auto filled = std::span(rows).first(static_cast<std::size_t>(strip.height));
    const auto first_row = static_cast<std::size_t>(strip.y - top);
    for (const auto& [corner, leaf] : leaves) {
      paste_leaf(planes_of(*leaf), filled, first_row, corner.x - box.x);
    }
    std::int64_t y = strip.y - box.y;
    for (BitRow& row : filled) {
      visit(y++, row);
      for (std::size_t p = 0; p < planes; ++p) std::ranges::fill(row[p], 0);
    }
  });
}

}  // namespace life
