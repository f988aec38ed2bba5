// Small patterns as sorted lists of cells, which are quick to cut up, compare and look up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <stop_token>
#include <vector>

#include "life/error.h"
#include "life/geometry.h"
#include "life/rule.h"

namespace life::objects {

/// A list of live cells, sorted in reading order.
using Cells = std::vector<Cell>;

/// The memory that lists of cells may take, and the token that ends the work on them.
struct MemoryBudget {
  /// Call this before work that takes `bytes` for a while. It throws MemoryLimitError if they do
  /// not fit beside what is kept, and Cancelled if the work was stopped.
  void require(std::uint64_t bytes) const {
    if (stop.stop_requested()) throw Cancelled("the search was stopped");
    if (!has_room_for(bytes)) throw MemoryLimitError("dividing the pattern into objects", memory);
  }
  [[nodiscard]] bool has_room_for(std::uint64_t bytes) const { return kept + bytes <= memory; }

  std::uint64_t memory = 0;
  std::stop_token stop{};
  std::uint64_t kept = 0;  ///< The bytes that a cache already holds.
};

/// Returns the bounding box of the cells. There must be at least one.
Box box_of(std::span<const Cell> cells);
/// Returns the cells moved by an offset.
Cells moved(Cells cells, Offset by);
/// Returns the union of two lists of cells.
Cells united(const Cells& a, const Cells& b);
/// Returns the next generation of the cells. The rule must not have B0.
Cells next_generation(std::span<const Cell> cells, const Rule::Table& rule);
/// Calls `visit` with each cell that is alive or next to a live one, and with the 3x3 square around
/// it as an index into a rule's table. It may also visit a few cells whose squares are empty.
void for_each_square(std::span<const Cell> cells, const std::function<void(Cell, unsigned)>& visit);

/// Calls `visit` with the indices of each pair of cells that are at most `reach` apart in both x
/// and y.
void for_each_near_pair(std::span<const Cell> cells, std::int64_t reach, const auto& visit) {
  for (std::int64_t down = 0; down <= reach; ++down) {
    std::size_t first = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Cell left = cells[i] + Offset{down == 0 ? 1 : -reach, down};
      const Cell right = cells[i] + Offset{reach, down};
      while (first < cells.size() && cells[first] < left) ++first;
      for (std::size_t j = first; j < cells.size() && cells[j] <= right; ++j) visit(i, j);
    }
  }
}

/// A union-find structure over the numbers from 0 to `size - 1`. Each starts in a set of its own.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// Returns the representative of a member's set, which is its smallest member.
  std::size_t root(std::size_t member) {
    while (parents_[member] != member) {
      parents_[member] = parents_[parents_[member]];  // This is path halving.
      member = parents_[member];
    }
    return member;
  }
  /// Merges the sets of two members, and returns whether they were different sets.
  bool join(std::size_t a, std::size_t b) {
    a = root(a);
    b = root(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }
  /// Returns the items grouped by set, where item i belongs to the set of number i. Order is kept.
  template <class Item>
  std::vector<std::vector<Item>> collect(std::span<const Item> items) {
    std::vector<std::size_t> sizes(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) ++sizes[root(i)];
    std::vector<std::vector<Item>> sets;
    std::vector<std::size_t> places(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (sizes[i] > 0) {
        places[i] = sets.size();
        sets.emplace_back().reserve(sizes[i]);
      }
      sets[places[root(i)]].push_back(items[i]);
    }
    return sets;
  }

 private:
  std::vector<std::size_t> parents_;
};

/// The greatest distance at which two cells have a neighbour in common, and so can interact.
inline constexpr std::int64_t interaction_range = 2;

/// Divides the cells into groups that cannot affect each other in the next generation.
std::vector<Cells> groups_of(std::span<const Cell> cells);

}  // namespace life::objects
