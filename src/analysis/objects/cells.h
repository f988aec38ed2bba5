// Small patterns as plain lists, which are quick to cut up, compare and look up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "life/geometry.h"
#include "life/rule.h"

namespace life::objects {

/// In reading order.
using Cells = std::vector<Cell>;

/// There must be a cell.
Box box_of(std::span<const Cell> cells);
Cells moved(Cells cells, Offset by);
Cells united(const Cells& a, const Cells& b);
/// For a rule without B0.
Cells next_generation(std::span<const Cell> cells, const Rule::Table& rule);

/// Visits the indices of each two cells that are at most `reach` apart, both across and down.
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

/// The numbers from 0, in sets that can be joined.
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// The least member of its set.
  std::size_t root(std::size_t member) {
    while (parents_[member] != member) {
      parents_[member] = parents_[parents_[member]];  // This is path halving.
      member = parents_[member];
    }
    return member;
  }
  /// Says whether they were apart.
  bool join(std::size_t a, std::size_t b) {
    a = root(a);
    b = root(b);
    parents_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }
  /// The items, one for each number, in those sets.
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

/// Cells that are further apart than this have no neighbour in common.
inline constexpr std::int64_t interaction_range = 2;

/// The groups that cannot affect each other in the next generation.
std::vector<Cells> groups_of(std::span<const Cell> cells);

}  // namespace life::objects
