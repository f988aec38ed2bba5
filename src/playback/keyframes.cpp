#include "playback/keyframes.h"

#include <algorithm>
#include <iterator>
#include <limits>

#include "base/progress.h"
#include "pattern/quadtree.h"

namespace life {

void Keyframes::keep(const RunPoint& now, const World& world, const EditHistory& history) {
  if (kept_.contains(now)) return;
  const std::uint64_t bytes = quadtree::bytes_held(world.pattern);
  if (bytes > max_bytes_) return;
  while (kept_.size() == max_count || bytes_ + bytes > max_bytes_)
    bytes_ -= kept_.extract(least_useful(now, history)).mapped().bytes;
  kept_.emplace(now, Kept{world, bytes});
  bytes_ += bytes;
}

std::optional<RunPoint> Keyframes::latest(const RunPoint& point, const EditHistory& history) const {
  const auto found =
      std::find_if(std::make_reverse_iterator(kept_.upper_bound(point)), kept_.rend(),
                   [&](const auto& kept) { return history.passes_through(kept.first); });
  return found == kept_.rend() ? std::nullopt : std::optional(found->first);
}

// Chooses the keyframe to evict: one from another script if there is any, or else the one that
// saves the least replaying in proportion to its distance from the present.
RunPoint Keyframes::least_useful(const RunPoint& now, const EditHistory& history) const {
  RunPoint least = kept_.begin()->first;
  double least_use = std::numeric_limits<double>::infinity();
  Count previous = history.start().generation;
  for (const auto& [point, kept] : kept_) {
    if (!history.passes_through(point)) return point;
    const auto [earlier, later] = std::minmax(point.generation, now.generation);
    const double use = share_of(point.generation - previous, later - earlier + 1);
    if (use < least_use) {
      least = point;
      least_use = use;
    }
    previous = point.generation;
  }
  return least;
}

}  // namespace life
