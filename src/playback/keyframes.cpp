#include "playback/keyframes.h"

#include <algorithm>
#include <iterator>
#include <limits>

#include "base/progress.h"
#include "pattern/quadtree.h"

namespace life {

void Keyframes::keep(const Moment& now, const World& world, const History& history) {
  if (kept_.contains(now)) return;
  const std::size_t bytes = quadtree::bytes_held(world.pattern);
  if (bytes > most_bytes_) return;
  while (kept_.size() == most_kept || bytes_ + bytes > most_bytes_)
    bytes_ -= kept_.extract(least_useful(now, history)).mapped().bytes;
  kept_.emplace(now, Kept{world, bytes});
  bytes_ += bytes;
}

std::optional<Moment> Keyframes::latest(const Moment& moment, const History& history) const {
  const auto found =
      std::find_if(std::make_reverse_iterator(kept_.upper_bound(moment)), kept_.rend(),
                   [&](const auto& kept) { return history.passes_through(kept.first); });
  return found == kept_.rend() ? std::nullopt : std::optional(found->first);
}

// The one that saves the least replaying, for how far away it is.
Moment Keyframes::least_useful(const Moment& now, const History& history) const {
  Moment least = kept_.begin()->first;
  double least_use = std::numeric_limits<double>::infinity();
  Count previous = history.start().generation;
  for (const auto& [moment, kept] : kept_) {
    if (!history.passes_through(moment)) return moment;
    const auto [earlier, later] = std::minmax(moment.generation, now.generation);
    const double use = share_of(moment.generation - previous, later - earlier + 1);
    if (use < least_use) {
      least = moment;
      least_use = use;
    }
    previous = moment.generation;
  }
  return least;
}

}  // namespace life
