// The generations that a picture shows. They are run twice, once to find the view and once to be
// drawn, so that none has to be kept.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "life/simulation.h"
#include "picture/figure/contact_sheet.h"
#include "picture/figure/loop.h"

namespace life {

struct FrameOptions {
  Count after{};  ///< generations before the first
  /// Unset: one loop, which may start later than `after`, or else `usual_frames`.
  std::optional<std::int64_t> frames{};
  Count every = 1;
  /// Unset: a finite grid, or all that lives in any frame.
  std::optional<Bounds> region{};
};

class FrameSequence {
 public:
  struct Needs {
    bool generation_before = false;
    bool fixed_view = true;  ///< or else a loop's view moves with a spaceship
  };

  /// All that is stopped throws Cancelled.
  FrameSequence(World start, const FrameOptions& shots, Needs needs, const RunOptions& options,
                const Watch& watch);

  [[nodiscard]] std::int64_t frames() const { return frames_; }
  [[nodiscard]] bool loops() const { return shift_.has_value(); }
  /// The generations from the first frame asked for to the start of a loop. If `loops()` they were
  /// skipped. It is zero if no loop was found.
  [[nodiscard]] const Count& wait_for_loop() const { return wait_for_loop_; }
  [[nodiscard]] const Bounds& view() const { return view_; }
  [[nodiscard]] const World& first() const { return first_; }
  [[nodiscard]] Count last_generation() const {
    return first_.generation + (every_ * (frames_ - 1));
  }

  void play(const std::function<void(std::int64_t, const PictureFrame&)>& draw, const Watch& watch);

 private:
  Simulation& simulation();
  void rewind();
  void advance(const Count& generations, const Watch& watch);
  void go_to_frame(std::int64_t frame, const Watch& watch,
                   const std::function<void()>& at_generation_before);
  void require_memory(bool has_region) const;
  void skip_to(const Loop& loop, const Watch& watch);
  void find_view(const Watch& watch);
  [[nodiscard]] Point drift_at(std::int64_t frame) const;

  RunOptions options_;
  std::optional<Simulation> simulation_;  // the start alone needs none, whatever its rule
  Needs needs_;
  Count every_;
  std::int64_t frames_;
  World first_;
  std::optional<Pattern> before_first_;
  std::optional<Offset> shift_;  // over the whole of a loop
  std::optional<Box> window_;    // the part that repeats, if not all does
  Count wait_for_loop_;
  Bounds view_;
};

}  // namespace life
