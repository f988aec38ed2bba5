#include "analysis/objects/ash.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

namespace life::objects {
namespace {

bool are_within(Box a, Box b, std::int64_t reach) {
  return a.x - reach < b.right() && b.x - reach < a.right() && a.y - reach < b.bottom() &&
         b.y - reach < a.bottom();
}

/// Whether two objects with the same velocity are close enough to interact in some phase.
bool are_neighbours(const PlacedObject& a, const PlacedObject& b) {
  if (!are_within(a.hull(), b.hull(), interaction_range)) return false;
  if (a.object->moves()) return true;
  const Cells& other = b.object->envelope;
  if (a.object->envelope.size() > other.size()) return are_neighbours(b, a);
  return std::ranges::any_of(a.object->envelope, [&](Cell own) {
    const Cell cell = own + Offset{a.offset.dx - b.offset.dx, a.offset.dy - b.offset.dy};
    for (std::int64_t dy = -interaction_range; dy <= interaction_range; ++dy) {
      const auto near = std::ranges::lower_bound(other, cell + Offset{-interaction_range, dy});
      if (near != other.end() && *near <= cell + Offset{interaction_range, dy}) return true;
    }
    return false;
  });
}

/// Calls `visit` with the indices of each pair of objects whose hulls may be within interaction
/// range. A pair may be visited more than once. `indices` must be sorted by the hulls' top edges.
void for_each_near_hull(const Ash& ash, const std::vector<std::size_t>& indices,
                        const auto& visit) {
  // The sweep below compares all the objects in a row, so a wide pattern is first cut in two.
  constexpr std::size_t few = 256;
  if (indices.size() > few) {
    std::vector<std::int64_t> lefts;
    lefts.reserve(indices.size());
    for (const std::size_t i : indices) lefts.push_back(ash[i].hull().x);
    const auto median = lefts.begin() + (std::ssize(lefts) / 2);
    std::ranges::nth_element(lefts, median);
    std::vector<std::size_t> west;
    std::vector<std::size_t> east;
    for (const std::size_t i : indices) {
      if (ash[i].hull().x < *median) west.push_back(i);
      if (ash[i].hull().right() + interaction_range > *median) east.push_back(i);
    }
    if (4 * east.size() <= 3 * indices.size()) {
      for_each_near_hull(ash, west, visit);
      for_each_near_hull(ash, east, visit);
      return;
    }
  }
  for (auto a = indices.begin(); a != indices.end(); ++a) {
    const std::int64_t below = ash[*a].hull().bottom() + interaction_range;
    for (auto b = a + 1; b != indices.end() && ash[*b].hull().y < below; ++b) visit(*a, *b);
  }
}

/// Divides cells into periodic objects. It starts with groups of nearby cells, and joins groups
/// that are not periodic alone or that stay close to each other.
class ObjectSplitter {
 public:
  ObjectSplitter(ObjectCache& cache, std::int64_t longest_period, bool needs_every_cell,
                 std::int64_t widest_gap = usual_widest_gap)
      : cache_(cache),
        longest_period_(longest_period),
        needs_every_cell_(needs_every_cell),
        widest_gap_(widest_gap) {}

  /// Returns the objects, or none if every cell is needed and some cell is in no object.
  std::optional<Ash> split(const Cells& cells) && {
    constexpr std::uint64_t bytes_per_cell = 112;
    cache_.budget().require(cells.size() * bytes_per_cell);
    groups_ = groups_of(cells);
    found_.resize(groups_.size());
    for (const Cells& group : groups_) {
      boxes_.push_back(box_of(group));
      bottoms_so_far_.push_back(std::max(
          boxes_.back().bottom(), bottoms_so_far_.empty() ? everywhere.y : bottoms_so_far_.back()));
    }
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (groups_[i].empty()) continue;
      found_[i] = cache_.find(groups_[i], longest_period_);
      if (!found_[i].object && !join_with_nearby(i) && needs_every_cell_) return std::nullopt;
    }
    std::erase_if(found_, [](const PlacedObject& placed) { return placed.object == nullptr; });
    return std::move(*this).join_neighbours(std::move(found_));
  }

  /// Returns the objects, after joining those of these that stay close to each other.
  std::optional<Ash> join_neighbours(Ash objects) && {
    found_ = std::move(objects);
    while (std::optional<std::vector<Ash>> clusters = neighbours()) {
      if (!merge(*clusters)) return std::nullopt;
    }
    return std::move(found_);
  }

 private:
  /// Joins a group that is not periodic with ever more distant groups, and returns whether that
  /// made an object. In some phases an oscillator is in pieces, none of which is periodic alone.
  bool join_with_nearby(std::size_t broken) {
    Cells cells = groups_[broken];
    std::set<std::size_t> taken{broken};
    for (std::int64_t reach = 4; reach <= widest_gap_; reach *= 2) {
      const Box box = box_of(cells);
      const std::size_t before = cells.size();
      // The groups are in the order of their top rows, so only a stretch of them can be near.
      const auto first = std::ranges::upper_bound(bottoms_so_far_, box.y - reach);
      for (auto i = static_cast<std::size_t>(first - bottoms_so_far_.begin());
           i < groups_.size() && boxes_[i].y < box.bottom() + reach; ++i) {
        if (!groups_[i].empty() && are_within(box, boxes_[i], reach) && taken.insert(i).second)
          cells.insert(cells.end(), groups_[i].begin(), groups_[i].end());
      }
      if (cells.size() == before) continue;
      std::ranges::sort(cells);
      const PlacedObject whole = cache_.find(cells, longest_period_);
      if (!whole.object) continue;
      for (const std::size_t i : taken) {
        groups_[i].clear();
        found_[i] = {};
      }
      const std::size_t top = *taken.begin();
      boxes_[top] = box_of(cells);
      for (std::size_t i = top; i < groups_.size() && bottoms_so_far_[i] < boxes_[top].bottom();
           ++i)
        bottoms_so_far_[i] = boxes_[top].bottom();
      groups_[top] = std::move(cells);
      found_[top] = whole;
      return true;
    }
    return false;
  }

  /// Returns the objects in clusters of neighbours, or none if no two are neighbours.
  std::optional<std::vector<Ash>> neighbours() {
    std::ranges::sort(found_, {}, [](const PlacedObject& placed) {
      return std::pair(placed.hull().y, Cell{} + placed.offset);
    });
    DisjointSets clusters(found_.size());
    bool has_joined = false;
    std::vector<std::size_t> all(found_.size());
    std::iota(all.begin(), all.end(), 0);
    for_each_near_hull(found_, all, [&](std::size_t i, std::size_t j) {
      if (same_velocity(found_[i].object->motion(), found_[j].object->motion()) &&
          are_neighbours(found_[i], found_[j]))
        has_joined |= clusters.join(i, j);
    });
    return has_joined ? std::optional(clusters.collect<PlacedObject>(found_)) : std::nullopt;
  }

  /// Makes one object of each cluster. Returns false if every cell is needed and a cluster is not
  /// periodic.
  bool merge(const std::vector<Ash>& clusters) {
    found_.clear();
    for (const Ash& cluster : clusters) {
      const PlacedObject whole = cluster.size() == 1
                                     ? cluster.front()
                                     : cache_.find(cells_of(cluster, 0), longest_period_);
      if (whole.object) found_.push_back(whole);
    }
    return found_.size() == clusters.size() || !needs_every_cell_;
  }

  ObjectCache& cache_;
  std::int64_t longest_period_;
  bool needs_every_cell_;
  std::int64_t widest_gap_;
  std::vector<Cells> groups_;  // A group is emptied when it is joined to another.
  std::vector<Box> boxes_;
  std::vector<std::int64_t> bottoms_so_far_;  // The greatest bottom among the boxes up to each.
  Ash found_;
};

std::optional<Ash> unless_collisions_remain(std::optional<Ash> ash) {
  return ash && have_parted(*ash) ? std::move(ash) : std::nullopt;
}

}  // namespace

std::optional<Ash> settled_ash(const Cells& cells, ObjectCache& cache,
                               std::int64_t longest_period) {
  return unless_collisions_remain(ObjectSplitter(cache, longest_period, true).split(cells));
}

std::optional<Ash> settled_ash(Ash groups, ObjectCache& cache, std::int64_t longest_period) {
  return unless_collisions_remain(
      ObjectSplitter(cache, longest_period, true).join_neighbours(std::move(groups)));
}

Ash objects_among(const Cells& cells, ObjectCache& cache, std::int64_t longest_period,
                  std::int64_t widest_gap) {
  return ObjectSplitter(cache, longest_period, false, widest_gap).split(cells).value_or(Ash{});
}

Cells cells_of(const Ash& ash, std::int64_t generation) {
  Cells cells;
  for (const PlacedObject& placed : ash)
    std::ranges::copy(placed.at(generation), std::back_inserter(cells));
  std::ranges::sort(cells);
  return cells;
}

bool disturb(const PlacedObject& a, const PlacedObject& b, std::int64_t generation,
             const Rule::Table& rule) {
  return next_generation(united(a.at(generation), b.at(generation)), rule) !=
         cells_of({a, b}, generation + 1);
}

}  // namespace life::objects
