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

  /// None for one that goes on long, or grows large.
  std::optional<objects::Ash> settle(const objects::Cells& soup);
  /// These two tell how it was when that returned.
  [[nodiscard]] bool is_replicating() const;
  [[nodiscard]] objects::Cells cells() const;

 private:
  std::int64_t advance();
  void bring_back_threatened(Box extent);
  void set_aside(const objects::Cells& group);

  sparse::SoupStepper stepper_;
  objects::ObjectCache& cache_;
  objects::Ash escaped_ships_;
  std::vector<std::int64_t> populations_;
};

}  // namespace life
