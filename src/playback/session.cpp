#include "playback/session.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "base/count_text.h"
#include "playback/edits.h"

namespace life {
namespace {

using namespace std::chrono_literals;

/// Whoever steps back once will do it again, so a keyframe is left this far before.
constexpr int run_up = 32;

/// With only a region's cells, the population and bounds take a pass of their own.
bool leaves_out_much(Box region, const std::optional<Bounds>& pattern) {
  const std::optional<Box> box = pattern.value_or(Bounds{}).to_box();
  if (!box) return true;
  const Box within = intersection(region, *box);
  return Count(2) * within.width * within.height < Count(box->width) * box->height;
}

}  // namespace

Session::Session(World start, const RunOptions& options, std::size_t keyframe_bytes)
    : options_(options),
      history_(start),
      keyframes_(keyframe_bytes),
      destination_(start.generation),
      world_(std::move(start)) {
  check_runnable(world_.rule, world_.grid, options_);
}

void Session::head_for(const Count& generation) {
  destination_ = std::max(std::min(generation, largest_count()), history_.start().generation);
}

void Session::travel(const Watch& watch) {
  take_short_cut();
  make_due_edits();
  while (!has_arrived() && !watch.stop.stop_requested()) {
    const std::optional<Moment> next_edit = history_.after(event_);
    Count until = next_edit ? std::min(destination_, next_edit->generation) : destination_;
    const bool is_replay = until <= history_.furthest();
    const bool leaves_keyframe = is_replay && until - generation() > 2 * run_up;
    if (leaves_keyframe) until -= run_up;
    if (!is_replay) log_population_before(until, watch);
    if (generation() < until) step_to(until, watch);
    if (leaves_keyframe && generation() == until) keep_keyframe();
    make_due_edits();
  }
}

// Frames that are a power of two apart all meet a beacon in the same phase. So a long step also
// logs the population at a random one of its first generations, unless that would slow it down.
void Session::log_population_before(const Count& end, const Watch& watch) {
  constexpr int most_cells = 100'000;
  constexpr std::size_t longest_step_bits = 40;
  const Count start = generation();
  const Count step = end - start;
  if (step < 2 || step.bit_width() > longest_step_bits || seen_at_ != now() ||
      seen_.population > most_cells)
    return;
  const Count reach = std::min<Count>(step, 32);
  step_to(start + 1 + (Count(random_()) % (reach - 1)), watch);
  if (simulation_) populations_.record(now(), simulation_->population());
  step_to(start + reach, watch);  // HashLife is much faster from a round generation.
}

// A running engine has learnt things, so it is not given up to skip a single keyframe.
void Session::take_short_cut() {
  const Moment goal = history_.moment_at(destination_);
  const std::optional<Moment> keyframe = keyframes_.latest(goal, history_);
  if (history_.passes_through(now()) && now() <= goal) {
    if (!keyframe || *keyframe <= now()) return;
    const auto before = keyframes_.latest({keyframe->event, keyframe->generation - 1}, history_);
    if (simulation_ && before <= now()) return;
  }
  if (keyframe) {
    stand_at(keyframe->event, keyframes_.at(*keyframe));
  } else {
    const std::size_t start = history_.start().event;
    stand_at(start, history_.edit(start)({}));
  }
}

void Session::step_to(const Count& generation, const Watch& watch) {
  if (!simulation_) {
    keep_keyframe();
    simulation_.emplace(world_, options_);
  }
  Stopwatch stepping;
  const auto keep_if_due = [&] {
    stepping_since_keyframe_ += stepping.read();
    if (stepping_since_keyframe_ > std::max<Seconds>(20ms, 8 * snapshot_time_)) keep_keyframe();
  };
  const auto progress = [&](double done) {
    keep_if_due();
    if (watch.progress) watch.progress(done);
    stepping = {};
  };
  simulation_->advance(generation - simulation_->generation(), {watch.stop, progress});
  keep_if_due();
  history_.reach(this->generation());
}

void Session::make_due_edits() {
  for (auto next = history_.after(event_); next && next->generation == generation();
       next = history_.after(event_)) {
    stand_at(next->event, history_.edit(next->event)(world()));
  }
}

void Session::stand_at(std::size_t event, World world) {
  simulation_.reset();
  event_ = event;
  world_ = std::move(world);
}

void Session::keep_keyframe() {
  const Stopwatch stopwatch;
  keyframes_.keep(now(), world(), history_);
  snapshot_time_ = std::max(snapshot_time_, stopwatch.read() / 2);
  stepping_since_keyframe_ = {};
}

void Session::change(Change change) {
  if (!history_.passes_through(now())) take_short_cut();
  make_due_edits();
  World changed = change.edit(world());
  if (changed != world_) record(std::move(change), std::move(changed));
}

void Session::record(Change change, World changed) {
  if (changed.rule != world_.rule || changed.grid != world_.grid)
    check_runnable(changed.rule, changed.grid, options_);
  if (simulation_) keep_keyframe();
  const Count at = generation();
  if (changed.generation != at) {
    history_.renumber(at, changed);
    stand_at(history_.start().event, std::move(changed));
    turn_to(0);
    return;
  }
  history_.record(at, std::move(change));
  stand_at(history_.moment_at(at).event, std::move(changed));
  turn_to(std::max(destination_, at));
}

void Session::start_over(Edit start) {
  const World empty{.rule = world_.rule, .grid = world_.grid};
  World first = start(empty);
  check_runnable(first.rule, first.grid, options_);
  if (simulation_) keep_keyframe();
  history_.start_over(generation(),
                      [empty, start = std::move(start)](const World&) { return start(empty); });
  stand_at(history_.start().event, std::move(first));
  turn_to(0);
}

void Session::reset() {
  const Rule rule = world_.rule;
  const Grid grid = world_.grid;
  head_for(history_.start().generation);
  travel();
  const Change keeping = edits::set_rule(rule, grid);
  if (history_.after(event_)) record(keeping, keeping.edit(world()));
}

void Session::return_to_drawing() {
  const std::optional<Moment> drawing = history_.last_drawing();
  if (!drawing) return;
  while (!history_.passes_through(*drawing) && history_.can_undo()) undo();
  head_for(drawing->generation);
}

void Session::undo() {
  if (history_.can_undo()) turn_to(history_.undo(destination_));
}

void Session::redo() {
  if (history_.can_redo()) turn_to(history_.redo(destination_));
}

// For when the script has changed.
void Session::turn_to(const Count& generation) {
  populations_.keep_to(history_);
  head_for(generation);
}

Count Session::generation() const {
  return simulation_ ? simulation_->generation() : world_.generation;
}

const World& Session::world() {
  if (simulation_ && simulation_->generation() != world_.generation) {
    const Stopwatch stopwatch;
    world_ = simulation_->world();
    snapshot_time_ = stopwatch.read();
  }
  return world_;
}

Glimpse Session::glimpse(std::optional<Box> region) {
  const bool is_slow = simulation_ && generation() != world_.generation && snapshot_time_ > 3ms;
  if (!is_slow || (region && !leaves_out_much(*region, seen_.bounds))) region.reset();
  const bool is_known =
      seen_at_ == now() && (!seen_.region || (region && seen_.region->contains(*region)));
  if (!is_known && region && simulation_) {
    seen_ = {world_, region, simulation_->population(), simulation_->bounds()};
    seen_.world.pattern = simulation_->pattern(*region);
    seen_.world.generation = generation();
  } else if (!is_known) {
    const World& whole = world();
    seen_ = {whole, std::nullopt, whole.pattern.population(), whole.pattern.bounds()};
  }
  seen_at_ = now();
  if (history_.passes_through(now())) {
    history_.reach(generation());
    populations_.record(now(), seen_.population);
  }
  return seen_;
}

}  // namespace life
