// The record of a run's edits, with undo and redo. An *event* is the start of a run, or one edit at
// one generation. A *script* is a start and the edits made after it, in order. Life is
// deterministic, so a script is enough to reach any generation again, and undo only has to choose
// an earlier script.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "life/world.h"

namespace life {

/// A function that edits a world. It must always give the same result, because it is applied again
/// whenever a replay passes it.
using Edit = std::function<World(World)>;

/// An edit, with what the history needs to know about it.
struct Change {
  Edit edit;
  /// Whether it is drawing, which counts as unsaved work. A new rule is not.
  bool is_drawn = true;
  /// Consecutive changes with the same number, other than 0, are undone together.
  std::uint64_t gesture = 0;
};

/// A point in a run: a generation, and the last event that has been applied by then.
struct RunPoint {
  std::size_t event = 0;
  Count generation{};
  auto operator<=>(const RunPoint&) const = default;
};

/// Holds every script that a run has had, and knows which is the current one. In each function,
/// `now` is the generation that the run is at.
class EditHistory {
 public:
  explicit EditHistory(World start);

  /// Adds a change at `now`, and drops any later events from the script.
  void record(const Count& now, Change change);
  /// Begins a new script at generation 0. `start` makes its first world from an empty one.
  void start_over(const Count& now, Edit start);
  /// Begins a new script from the present world with its generation reset to 0. Unlike
  /// `start_over`, this keeps any unsaved drawing unsaved.
  void renumber(const Count& now, World start);
  /// Goes back to the previous script, and returns the generation at which that was left. It
  /// requires `can_undo`.
  Count undo(const Count& now) { return switch_version(now, undo_stack_, redo_stack_); }
  /// Reverses the last `undo`, and returns the generation to go to. It requires `can_redo`.
  Count redo(const Count& now) { return switch_version(now, redo_stack_, undo_stack_); }
  [[nodiscard]] bool can_undo() const { return !undo_stack_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_stack_.empty(); }

  /// Returns the point at which the script starts.
  [[nodiscard]] RunPoint start() const { return point_of(script_.front()); }
  /// Returns the point at which all of this generation's edits have been made.
  [[nodiscard]] RunPoint point_at(const Count& generation) const;
  /// Returns the point just after the script's next event, unless `event` is its last.
  [[nodiscard]] std::optional<RunPoint> after(std::size_t event) const;
  /// Whether a point lies on the current script.
  [[nodiscard]] bool passes_through(const RunPoint& point) const;
  /// Returns the edit that an event makes.
  [[nodiscard]] const Edit& edit(std::size_t event) const { return events_[event].edit; }

  /// Returns the furthest generation that this script has been run to.
  [[nodiscard]] const Count& furthest() const { return furthest_; }
  /// Records that the script has been run to this generation.
  void reach(const Count& generation);

  /// Whether the script has drawing that is in no saved world.
  [[nodiscard]] bool has_unsaved_work() const;
  /// Records that a world was saved which includes this event and those before it.
  void mark_saved(std::size_t event) { saved_ = events_[event].last_drawn; }
  /// Returns the point just after the latest drawing. An edit at an earlier generation may have
  /// dropped that point from the script.
  [[nodiscard]] std::optional<RunPoint> last_drawing() const;

 private:
  struct Event {
    std::optional<std::size_t> previous{};  ///< The event before this one. A start has none.
    Count generation{};
    Edit edit;
    /// The latest event, up to this one, that was drawing.
    std::optional<std::size_t> last_drawn{};
  };
  /// A script, as the undo and redo stacks remember it.
  struct Version {
    std::size_t last_event = 0;
    Count generation;  ///< The generation at which the script was left.
    Count furthest;
  };

  [[nodiscard]] RunPoint point_of(std::size_t event) const {
    return {event, events_[event].generation};
  }
  void append(const Count& now, Event event, std::uint64_t gesture);
  Count switch_version(const Count& now, std::vector<Version>& from, std::vector<Version>& to);

  // The events of every script, which `previous` links into a forest.
  std::vector<Event> events_;
  std::vector<std::size_t> script_;  // The current script, as ascending indices into `events_`.
  Count furthest_;
  std::vector<Version> undo_stack_;
  std::vector<Version> redo_stack_;
  std::uint64_t gesture_ = 0;         // The gesture of the latest change.
  std::optional<std::size_t> saved_;  // The latest drawing event that has been saved.
};

}  // namespace life
