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
struct Moment {
  std::size_t event = 0;
  Count generation{};
  auto operator<=>(const Moment&) const = default;
};

class History {
 public:
  explicit History(World start);

  /// Makes a change at `now`. The events after that leave the script.
  void record(const Count& now, Change change);
  /// Begins a new script, at generation 0. `start` is given an empty world.
  void start_over(const Count& now, Edit start);
  /// Likewise, but from the present world with its generation reset, so drawn work stays unsaved.
  void renumber(const Count& now, World start);
  /// Both return the generation to go back to, and need `can_undo` or `can_redo`.
  Count undo(const Count& now) { return exchange(now, undone_by_, redone_by_); }
  Count redo(const Count& now) { return exchange(now, redone_by_, undone_by_); }
  [[nodiscard]] bool can_undo() const { return !undone_by_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redone_by_.empty(); }

  [[nodiscard]] Moment start() const { return moment_of(script_.front()); }
  /// The moment at which all of a generation's edits have been made.
  [[nodiscard]] Moment moment_at(const Count& generation) const;
  /// The moment just after the next event of the script.
  [[nodiscard]] std::optional<Moment> after(std::size_t event) const;
  [[nodiscard]] bool passes_through(const Moment& moment) const;
  [[nodiscard]] const Edit& edit(std::size_t event) const { return events_[event].edit; }

  /// The furthest generation that this script has been run to.
  [[nodiscard]] const Count& furthest() const { return furthest_; }
  void reach(const Count& generation);

  [[nodiscard]] bool has_unsaved_work() const;
  /// For a world that was saved after this event.
  void mark_saved(std::size_t event) { saved_ = events_[event].last_drawn; }
  /// Just after the latest drawing, which an edit in the past may have taken off the script.
  [[nodiscard]] std::optional<Moment> last_drawing() const;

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

  [[nodiscard]] Moment moment_of(std::size_t event) const {
    return {event, events_[event].generation};
  }
  void append(const Count& now, Event event, std::uint64_t gesture);
  Count exchange(const Count& now, std::vector<Version>& from, std::vector<Version>& to);

  std::vector<Event> events_;        // of every script: a forest
  std::vector<std::size_t> script_;  // ascending
  Count furthest_;
  std::vector<Version> undone_by_;
  std::vector<Version> redone_by_;
  std::uint64_t gesture_ = 0;
  std::optional<std::size_t> saved_;
};

}  // namespace life
