#include "playback/edit_history.h"

#include <algorithm>
#include <utility>

namespace life {

EditHistory::EditHistory(World start) : script_{0}, furthest_(start.generation) {
  events_.push_back({.generation = furthest_,
                     .edit = [start = std::move(start)](const World&) { return start; }});
}

void EditHistory::record(const Count& now, Change change) {
  append(now,
         {.previous = point_at(now).event,
          .generation = now,
          .edit = std::move(change.edit),
          .last_drawn = change.is_drawn ? events_.size() : events_[script_.back()].last_drawn},
         change.gesture);
}

void EditHistory::start_over(const Count& now, Edit start) {
  append(now, {.edit = std::move(start)}, 0);
}

void EditHistory::renumber(const Count& now, World start) {
  append(now,
         {.edit = [start = std::move(start)](const World&) { return start; },
          .last_drawn = events_[script_.back()].last_drawn},
         0);
}

void EditHistory::append(const Count& now, Event event, std::uint64_t gesture) {
  if (gesture == 0 || gesture != gesture_) undo_stack_.push_back({script_.back(), now, furthest_});
  gesture_ = gesture;
  redo_stack_.clear();
  while (!script_.empty() && script_.back() != event.previous) script_.pop_back();
  script_.push_back(events_.size());
  furthest_ = event.generation;
  events_.push_back(std::move(event));
}

Count EditHistory::switch_version(const Count& now, std::vector<Version>& from,
                                  std::vector<Version>& to) {
  const Version version = from.back();
  from.pop_back();
  to.push_back({script_.back(), now, furthest_});
  script_.clear();
  for (std::optional event = version.last_event; event; event = events_[*event].previous)
    script_.push_back(*event);
  std::ranges::reverse(script_);
  furthest_ = version.furthest;
  gesture_ = 0;
  return version.generation;
}

RunPoint EditHistory::point_at(const Count& generation) const {
  const auto later = std::partition_point(
      script_.begin() + 1, script_.end(),
      [&](std::size_t event) { return events_[event].generation <= generation; });
  return {*(later - 1), generation};
}

std::optional<RunPoint> EditHistory::after(std::size_t event) const {
  const auto next = std::ranges::upper_bound(script_, event);
  return next == script_.end() ? std::nullopt : std::optional(point_of(*next));
}

bool EditHistory::passes_through(const RunPoint& point) const {
  if (!std::ranges::binary_search(script_, point.event)) return false;
  const std::optional<RunPoint> next = after(point.event);
  return !next || point.generation <= next->generation;
}

void EditHistory::reach(const Count& generation) { furthest_ = std::max(furthest_, generation); }

std::optional<RunPoint> EditHistory::last_drawing() const {
  const std::optional<std::size_t>& event = events_[script_.back()].last_drawn;
  return event ? std::optional(point_of(*event)) : std::nullopt;
}

bool EditHistory::has_unsaved_work() const {
  const std::optional<std::size_t>& work = events_[script_.back()].last_drawn;
  return work && work != saved_;
}

}  // namespace life
