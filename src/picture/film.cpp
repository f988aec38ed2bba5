#include "picture/film.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/progress.h"

namespace life {
namespace {

Bounds joined(const Bounds& a, const Bounds& b) {
  const Count x = std::min(a.x, b.x);
  const Count y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
          std::max(a.y + a.height, b.y + b.height) - y};
}

/// With a margin, but not past the grid's frame.
Bounds with_room(const Bounds& cells, const Grid& grid) {
  const Count margin = std::max<Count>(std::max(cells.width, cells.height) / 50, 1);
  Bounds view{cells.x - margin, cells.y - margin, cells.width + (2 * margin),
              cells.height + (2 * margin)};
  const std::optional<Box> box = view.to_box();
  return box && !grid.is_plane() ? Bounds::of(intersection(*box, grid.frame())) : view;
}

bool is_shown_whole(const Grid& grid) {
  constexpr std::int64_t longest_side = 2048;
  return grid.is_finite() && std::max(grid.size().width, grid.size().height) <= longest_side;
}

Watch within(const Watch& whole, std::int64_t frame, std::int64_t frames) {
  return {whole.stop, [&whole, frame, frames](double share) {
            if (whole.progress)
              whole.progress((static_cast<double>(frame) + share) / static_cast<double>(frames));
          }};
}

}  // namespace

Film::Film(World start, const Shots& shots, Needs needs, const RunOptions& options,
           const Watch& watch)
    : options_(options),
      needs_(needs),
      every_(shots.every),
      frames_(shots.frames.value_or(usual_frames)),
      first_(std::move(start)) {
  if (shots.after > 0) {
    advance(shots.after - (needs.generation_before ? 1 : 0), watch);
    if (needs.generation_before) {
      before_first_ = simulation().world().pattern;
      advance(1, watch);
    }
    first_ = simulation().world();
  }
  needs_.fixed_view |= shots.region.has_value();
  if (!shots.frames) find_loop(watch);
  if (shots.region || is_shown_whole(first_.grid)) {
    view_ = shots.region.value_or(Bounds::of(first_.grid.frame()));
  } else {
    find_view(watch);
  }
}

Simulation& Film::simulation() {
  if (!simulation_) simulation_.emplace(first_, options_);
  return *simulation_;
}

void Film::rewind() {
  if (simulation_ && simulation_->generation() != first_.generation) simulation_->restart(first_);
}

void Film::advance(const Count& generations, const Watch& watch) {
  if (watch.stop.stop_requested() || simulation().advance(generations, watch) < generations)
    throw Cancelled("the picture was stopped");
}

void Film::go_to_frame(std::int64_t frame, const Watch& watch,
                       const std::function<void()>& at_generation_before) {
  const Watch leg = within(watch, frame, frames_);
  if (needs_.generation_before) {
    advance(every_ - 1, leg);
    at_generation_before();
  }
  advance(needs_.generation_before ? 1 : every_, leg);
}

void Film::find_loop(const Watch& watch) {
  constexpr int most_cells_for_a_long_look = 100'000;
  const Count population = simulation().population();
  const Bounds start = simulation().bounds().value_or(Bounds{});
  const std::int64_t limit = population <= most_cells_for_a_long_look ? longest_loop : usual_frames;
  for (std::int64_t frames = 1; frames <= limit; ++frames) {
    advance(every_, within(watch, frames - 1, limit));
    const Count now = simulation().population();
    if (now > (4 * population) + most_cells_for_a_long_look) return;
    if (now != population) continue;
    const Bounds bounds = simulation().bounds().value_or(Bounds{});
    const std::optional<Box> moved = Bounds{bounds.x - start.x, bounds.y - start.y, 1, 1}.to_box();
    if (!moved || bounds.width != start.width || bounds.height != start.height) continue;
    const Size sides = first_.grid.size();
    const Offset shift{sides.width == 0 ? moved->x : 0, sides.height == 0 ? moved->y : 0};
    const World world = simulation().world();
    if (world.pattern != first_.pattern.translated(shift) ||
        world.background_alive() != first_.background_alive())
      continue;

    // In a fixed view a spaceship would leap back, and in a single frame it would stand still.
    if (shift != Offset{} && (needs_.fixed_view || frames == 1)) return;
    frames_ = frames;
    shift_ = shift;
    if (needs_.generation_before) {
      rewind();
      advance((every_ * frames) - 1, watch);
      before_first_ = simulation().world().pattern.translated({-shift.dx, -shift.dy});
    }
    return;
  }
}

void Film::find_view(const Watch& watch) {
  rewind();
  std::optional<Bounds> all;
  const auto include = [&](std::optional<Bounds> cells, std::int64_t frame) {
    if (!cells) return;
    cells->x -= std::llround(drift_at(frame).x);
    cells->y -= std::llround(drift_at(frame).y);
    all = joined(all.value_or(*cells), *cells);
  };
  include(first_.pattern.bounds(), 0);
  if (before_first_) include(before_first_->bounds(), 0);
  for (std::int64_t frame = 1; frame < frames_; ++frame) {
    go_to_frame(frame, watch, [&] { include(simulation().bounds(), frame); });
    include(simulation().bounds(), frame);
  }
  constexpr Box empty_view{-4, -4, 8, 8};
  view_ =
      with_room(all.value_or(Bounds::of(first_.grid.is_finite() ? first_.grid.box() : empty_view)),
                first_.grid);
  // A large grid that is nearly all in view might as well be whole.
  const Box frame = first_.grid.frame();
  if (first_.grid.is_finite() && 2 * view_.width > frame.width && 2 * view_.height > frame.height)
    view_ = Bounds::of(frame);
}

Point Film::drift_at(std::int64_t frame) const {
  if (!shift_) return {};
  return {share_of(Count(shift_->dx) * frame, frames_),
          share_of(Count(shift_->dy) * frame, frames_)};
}

void Film::play(const std::function<void(std::int64_t, const Board&)>& draw, const Watch& watch) {
  rewind();
  World world = first_;
  std::optional<Pattern> before = before_first_;
  // A view of part of a large world needs only that part.
  const std::optional<Box> part = shift_ ? std::nullopt : view_.to_box();
  const auto cells = [&] {
    return part ? simulation().pattern(*part) : simulation().world().pattern;
  };
  for (std::int64_t frame = 0; frame < frames_; ++frame) {
    if (frame > 0) {
      go_to_frame(frame, watch, [&] { before = every_ == 1 ? world.pattern : cells(); });
      world.pattern = cells();
      world.generation = simulation().generation();
    }
    draw(frame, {world, before ? &*before : nullptr, drift_at(frame)});
  }
}

}  // namespace life
