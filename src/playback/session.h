// A run that can be edited and rewound. It heads for a generation, and gets there by stepping
// forward, from the present or from a keyframe, making the script's edits on the way.
#pragma once

#include <cstddef>
#include <optional>
#include <random>

#include "base/stopwatch.h"
#include "life/simulation.h"
#include "playback/history.h"
#include "playback/keyframes.h"
#include "playback/population_log.h"

namespace life {

/// The present, as far as a picture of it needs.
struct Glimpse {
  World world{};
  std::optional<Box> region{};  ///< if set, the world has only the cells in here
  Count population{};
  std::optional<Bounds> bounds{};
};

/// Use one from one thread at a time. While it travels, the Watch may read it.
class Session {
 public:
  /// Throws what `check_runnable` does.
  Session(World start, const RunOptions& options,
          std::size_t keyframe_bytes = Keyframes::usual_bytes);

  /// The generation is kept between the first of the run and `largest_count`.
  void head_for(const Count& generation);
  /// Gives up the journey.
  void stay() { head_for(generation()); }
  /// Goes on until it has arrived, or is stopped.
  void travel(const Watch& watch = {});
  [[nodiscard]] const Count& destination() const { return destination_; }
  [[nodiscard]] bool has_arrived() const { return now() == history_.moment_at(destination_); }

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
  Glimpse glimpse(std::optional<Box> region);
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const Keyframes& keyframes() const { return keyframes_; }
  [[nodiscard]] const PopulationLog& populations() const { return populations_; }

 private:
  [[nodiscard]] Moment now() const { return {event_, generation()}; }
  void stand_at(std::size_t event, World world);
  void take_short_cut();
  void step_to(const Count& generation, const Watch& watch);
  void log_population_before(const Count& end, const Watch& watch);
  void make_due_edits();
  void keep_keyframe();
  void record(Change change, World changed);
  void turn_to(const Count& generation);

  RunOptions options_;
  History history_;
  Keyframes keyframes_;
  PopulationLog populations_;
  std::minstd_rand random_;  // NOLINT(*-random-generator-seed, cert-*): any sequence will do
  Count destination_;

  std::size_t event_ = 0;
  World world_;                           // the simulation may have gone on from it
  std::optional<Simulation> simulation_;  // made when it is first needed
  Glimpse seen_;  // the last; HashLife stays at one generation for many frames
  std::optional<Moment> seen_at_;
  Seconds snapshot_time_{};
  Seconds stepping_since_keyframe_{};
};

}  // namespace life
