// The fast path of a census, for soups that settle soon.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/objects/ash.h"
#include "engine/batch/soup_stepper.h"

namespace life {

/// Runs one soup after another, each until it is proved to have settled.
class SoupRunner {
 public:
  SoupRunner(const MooreRule& rule, const Resources& resources, objects::ObjectCache& cache)
      : stepper_(rule, resources), cache_(cache) {}

  /// Runs a soup and returns its ash. Returns none if the soup runs for long or grows large.
  std::optional<objects::Ash> settle(const objects::Cells& soup);
  /// Returns a soup's cells where `settle` puts them, which is where its ash comes from.
  [[nodiscard]] static objects::Cells placed(const objects::Cells& soup);
  /// Returns the generation of the last soup at which `settle` returned.
  [[nodiscard]] std::int64_t generation() const;
  /// Returns a generation before which the populations show that the last soup was not yet its ash.
  [[nodiscard]] std::int64_t unsettled_until(const objects::Ash& ash) const;
  /// Whether the last soup that `settle` ran had grown large in the way that a replicator does.
  [[nodiscard]] bool is_replicating() const;
  /// Returns the cells of the last soup, at that `generation`.
  [[nodiscard]] objects::Cells cells() const;

 private:
  std::int64_t advance();
  void bring_back_threatened();
  void set_aside(const objects::PlacedObject& ship);
  void flip(const objects::Cells& cells);
  void scan(Box blocks);
  std::optional<objects::Ash> ash(std::int64_t longest_period);

  sparse::SoupStepper stepper_;
  objects::ObjectCache& cache_;
  objects::GroupScanner scanner_;
  Box extent_;                             // These blocks hold all the cells of the stepper.
  objects::Ash escaped_ships_;             // These have been taken out of the stepper.
  std::vector<std::int64_t> populations_;  // There is one for each stride so far.
};

}  // namespace life
