#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "playback/rewindable_run.h"
#include "playback/speed.h"

namespace life {

/// Requests to a Player are numbered from 1.
using Ticket = std::uint64_t;

/// All that a front end shows of a run, at one generation.
struct Frame : ViewSnapshot {
  Ticket done = 0;    ///< the last request that it reflects
  Ticket opened = 0;  ///< the request that began this run
  Count first{};      ///< the generations that have been run
  Count last{};
  std::optional<Count> destination{};  ///< while it is on its way to one that was asked for
  std::vector<PopulationSample> populations{};

  bool is_playing = false;
  Speed speed{};
  std::optional<Count> generations_a_second{};  ///< as measured

  bool can_undo = false;
  bool can_redo = false;
  bool has_unsaved_work = false;

  [[nodiscard]] bool is_moving() const { return is_playing || destination; }
};

}  // namespace life
