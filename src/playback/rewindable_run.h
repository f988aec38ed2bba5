// A run that can be edited and rewound. It heads for a generation, and gets there by stepping
// forward, from the present or from a keyframe, making the script's edits on the way.
#pragma once

#include <cstddef>
#include <optional>
#include <random>

#include "base/stopwatch.h"
#include "life/simulation.h"
#include "playback/edit_history.h"
#include "playback/keyframes.h"
#include "playback/population_log.h"

namespace life {

/// The present, as far as a picture of it needs.
struct ViewSnapshot {
  World world{};
  std::optional<Box> region{};  ///< if set, the world has only the cells in here
  Count population{};
  std::optional<Bounds> bounds{};
};

/// Use one from one thread at a time. While it travels, the Watch may read it.
class RewindableRun {
 public:
  /// Throws what `check_runnable` does.
  RewindableRun(World start, const RunOptions& options,
                std::uint64_t keyframe_bytes = Keyframes::default_bytes);

  /// The generation is kept between the first of the run and `largest_count`.
  void set_destination(const Count& generation);
  /// Gives up the journey.
  void stop_here() { set_destination(generation()); }
  /// Goes on until it has arrived, or is stopped.
  void advance(const Watch& watch = {});
  [[nodiscard]] const Count& destination() const { return destination_; }
  [[nodiscard]] bool has_arrived() const { return now() == history_.point_at(destination_); }

  /// If the edit throws, or its result cannot be run, nothing changes. An edit that resets the
  /// generation to 0 begins a new script.
  void change(Change change);
  /// Likewise. `start` is given an empty world, with the present rule and grid.
  void start_over(Edit start);
  /// Goes to the first generation, keeping the present rule and grid, and drops all later edits.
  void reset();
  /// Both head for the generation at which the other script was left.
  void undo();
  void redo();
  void mark_saved() { history_.mark_saved(event_); }
  /// Heads back to the latest drawing, undoing whatever has dropped it.
  void return_to_drawing();

  [[nodiscard]] Count generation() const;
  const World& world();
  /// Leaves out the cells beyond `region`, if that saves much time. Also logs the population.
  ViewSnapshot view_snapshot(std::optional<Box> region);
  [[nodiscard]] const EditHistory& history() const { return history_; }
  [[nodiscard]] const Keyframes& keyframes() const { return keyframes_; }
  [[nodiscard]] const PopulationLog& populations() const { return populations_; }

 private:
  [[nodiscard]] RunPoint now() const { return {event_, generation()}; }
  void set_present(std::size_t event, World world);
  void jump_to_best_start();
  void step_to(const Count& generation, const Watch& watch);
  void log_population_before(const Count& end, const Watch& watch);
  void make_due_edits();
  void keep_keyframe();
  void record(Change change, World changed);
  void follow_new_script(const Count& generation);

  RunOptions options_;
  EditHistory history_;
  Keyframes keyframes_;
  PopulationLog populations_;
  std::minstd_rand random_;  // NOLINT(*-random-generator-seed, cert-*): any sequence will do
  Count destination_;
  bool needs_sample_ = false;  // Whether the way to this destination has yet to be sampled.

  std::size_t event_ = 0;
  World world_;                           // the simulation may have gone on from it
  std::optional<Simulation> simulation_;  // made when it is first needed
  ViewSnapshot cached_view_;  // the last; HashLife stays at one generation for many frames
  std::optional<RunPoint> cached_at_;
  Seconds snapshot_time_{};
  Seconds stepping_since_keyframe_{};
};

}  // namespace life
