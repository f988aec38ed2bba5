// A run is its start and the edits made along the way. Life is deterministic, so that *script* is
// enough to reach any generation again, and undo only has to choose an earlier script.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "life/world.h"

namespace life {

/// It must always give the same result, as it is made again whenever the run passes it.
using Edit = std::function<World(World)>;

struct Change {
  Edit edit;
  bool is_drawn = true;  ///< work that the user would be sorry to lose
  /// Changes in a row with the same number, other than 0, are undone together.
  std::uint64_t gesture = 0;
};

/// A point of a run: a generation, and the last event up to there.
struct RunPoint {
  std::size_t event = 0;
  Count generation{};
  auto operator<=>(const RunPoint&) const = default;
};

class EditHistory {
 public:
  explicit EditHistory(World start);

  /// Makes a change at `now`. The events after that leave the script.
  void record(const Count& now, Change change);
  /// Begins a new script, at generation 0. `start` is given an empty world.
  void start_over(const Count& now, Edit start);
  /// Likewise, but from the present world with its generation reset, so drawn work stays unsaved.
  void renumber(const Count& now, World start);
  /// Both return the generation to go back to, and need `can_undo` or `can_redo`.
  Count undo(const Count& now) { return switch_version(now, undo_stack_, redo_stack_); }
  Count redo(const Count& now) { return switch_version(now, redo_stack_, undo_stack_); }
  [[nodiscard]] bool can_undo() const { return !undo_stack_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_stack_.empty(); }

  [[nodiscard]] RunPoint start() const { return point_of(script_.front()); }
  /// The point at which all of a generation's edits have been made.
  [[nodiscard]] RunPoint point_at(const Count& generation) const;
  /// The point just after the next event of the script.
  [[nodiscard]] std::optional<RunPoint> after(std::size_t event) const;
  [[nodiscard]] bool passes_through(const RunPoint& point) const;
  [[nodiscard]] const Edit& edit(std::size_t event) const { return events_[event].edit; }

  /// The furthest generation that this script has been run to.
  [[nodiscard]] const Count& furthest() const { return furthest_; }
  void reach(const Count& generation);

  [[nodiscard]] bool has_unsaved_work() const;
  /// For a world that was saved after this event.
  void mark_saved(std::size_t event) { saved_ = events_[event].last_drawn; }
  /// Just after the latest drawing, which an edit in the past may have taken off the script.
  [[nodiscard]] std::optional<RunPoint> last_drawing() const;

 private:
  struct Event {
    std::optional<std::size_t> previous{};
    Count generation{};
    Edit edit;
    std::optional<std::size_t> last_drawn{};
  };
  struct Version {
    std::size_t last_event = 0;
    Count generation;
    Count furthest;
  };

  [[nodiscard]] RunPoint point_of(std::size_t event) const {
    return {event, events_[event].generation};
  }
  void append(const Count& now, Event event, std::uint64_t gesture);
  Count switch_version(const Count& now, std::vector<Version>& from, std::vector<Version>& to);

  std::vector<Event> events_;        // of every script: a forest
  std::vector<std::size_t> script_;  // ascending
  Count furthest_;
  std::vector<Version> undo_stack_;
  std::vector<Version> redo_stack_;
  std::uint64_t gesture_ = 0;
  std::optional<std::size_t> saved_;
};

}  // namespace life
