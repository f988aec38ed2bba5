#include "playback/player.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <utility>

#include "system/cpu.h"
#include "system/memory.h"

namespace life {
namespace {

using namespace std::chrono_literals;

/// For so long, a journey is left to end in peace: its way is not shown, and requests wait.
constexpr Seconds patience = 40ms;
constexpr Seconds frame_interval{1.0 / frames_a_second};

/// A core is left for the front end. The limits are fixed now, as asking the system is slow.
RunOptions settled(RunOptions options) {
  options.threads = options.threads.value_or(std::max(platform::core_count(), 2U) - 1);
  options.memory = platform::memory_limit(options.memory);
  return options;
}

/// With a margin, so that a pan has something to show before the next frame.
std::optional<Box> padded(const std::optional<Box>& view) {
  if (!view) return std::nullopt;
  const Count dx = view->width / 4;
  const Count dy = view->height / 4;
  return Bounds{view->x - dx, view->y - dy, view->width + (2 * dx), view->height + (2 * dy)}
      .to_box();
}

}  // namespace

Player::Player(const RunOptions& options, std::function<void()> notify)
    : options_(settled(options)),
      notify_(std::move(notify)),
      run_({}, {}),
      thread_([this](const std::stop_token& quit) { run(quit); }) {}

void Player::open(World start) {
  check_runnable(start.rule, start.grid, options_);
  send([this, start = std::move(start)] {
    const std::size_t keyframe_share = platform::memory_limit(options_.memory) / 16;
    run_ = RewindableRun(start, options_, std::min(Keyframes::default_bytes, keyframe_share));
    opened_ = done_;
    stop_playing();
  });
}

void Player::play() {
  send([this] {
    is_playing_ = true;
    schedule_ = StepSchedule(schedule_.speed());
    step_due_ = Clock::now();
  });
}

void Player::pause() {
  send([this] { halt(); });
}

void Player::set_speed(Speed speed) {
  send([this, speed] {
    schedule_ = StepSchedule(speed);
    if (std::exchange(step_began_, std::nullopt)) run_.stop_here();
    step_due_ = std::min<Time>(step_due_, Clock::now() + schedule_.interval());
    rate_since_ = {};
  });
}

void Player::hold(bool is_held) {
  send([this, is_held] { is_held_ = is_held; });
}

void Player::go_to(const Count& generation) {
  steer([this, generation] { run_.set_destination(generation); }, true);
}

void Player::step(int generations) {
  steer([this, generations] { run_.set_destination(run_.destination() + generations); }, false);
}

void Player::reset() {
  steer([this] { run_.reset(); }, false);
}

void Player::return_to_drawing() {
  steer([this] { run_.return_to_drawing(); }, false);
}

void Player::undo() {
  steer([this] { run_.undo(); }, false);
}

void Player::redo() {
  steer([this] { run_.redo(); }, false);
}

Ticket Player::change(Change change) {
  return send([this, change = std::move(change)] { run_.change(change); });
}

Ticket Player::start_over(Edit start) {
  return send([this, start = std::move(start)] {
    run_.start_over(start);
    schedule_ = StepSchedule(schedule_.speed());
    step_began_.reset();
    rate_since_ = {};
  });
}

void Player::mark_saved() {
  send([this] { run_.mark_saved(); });
}

template <class Answer>
std::future<Answer> Player::ask(std::function<Answer()> question) {
  const auto task = std::make_shared<std::packaged_task<Answer()>>(std::move(question));
  std::future<Answer> answer = task->get_future();
  send([task] { (*task)(); });
  return answer;
}

std::future<World> Player::snapshot() {
  return ask<World>([this] { return run_.world(); });
}

std::future<bool> Player::has_unsaved_work() {
  return ask<bool>([this] { return run_.history().has_unsaved_work(); });
}

void Player::look_at(const Bounds& cells) {
  const std::scoped_lock lock(mutex_);
  view_ = cells.to_box();
  woken_.notify_one();
}

Player::Update Player::take_update() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(update_, {});
}

Ticket Player::send(std::function<void()> work, bool redirects) {
  const std::scoped_lock lock(mutex_);
  requests_.push_back({std::move(work), redirects});
  woken_.notify_one();
  return ++last_ticket_;
}

void Player::steer(std::function<void()> choose_destination, bool redirects) {
  const auto work = [this, choose = std::move(choose_destination)] {
    if (step_began_) run_.stop_here();
    if (run_.has_arrived()) patient_until_ = Clock::now() + patience;
    stop_playing();
    choose();
  };
  send(work, redirects);
}

void Player::run(const std::stop_token& quit) {
  while (!quit.stop_requested()) {
    if (!succeeds([&] { do_next_thing(quit); })) halt();
  }
}

bool Player::succeeds(const std::function<void()>& work) {
  std::string problem = "out of memory";
  try {
    work();
    return true;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): as above
  } catch (const std::exception& error) {
    problem = error.what();
  }
  tell([&](Update& update) { update.problems.push_back(problem); });
  return false;
}

void Player::do_next_thing(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  if (has_request()) {
    const Request request = std::move(requests_.front());
    requests_.pop_front();
    lock.unlock();
    ++done_;
    has_changed_ = true;
    succeeds(request.work);  // a refusal does not stop the run
    return;
  }
  has_changed_ |= view_left_last_frame();
  lock.unlock();

  const Time now = Clock::now();
  const bool is_step_due = is_playing_ && !is_held_ && now >= step_due_;
  if (is_travelling()) {
    advance(quit);
  } else if (has_changed_ && (now >= frame_due_ || !is_step_due)) {
    publish();
  } else if (is_step_due) {
    begin_step();
  } else {
    sleep(quit);
  }
}

bool Player::is_nearly_there() const { return is_travelling() && Clock::now() < patient_until_; }

bool Player::has_request() const {
  return !requests_.empty() && (requests_.front().redirects || !is_nearly_there());
}

bool Player::view_left_last_frame() const {
  return region_shown_ && !(view_ && region_shown_->contains(*view_));
}

void Player::halt() {
  stop_playing();
  run_.stop_here();
}

void Player::stop_playing() {
  is_playing_ = false;
  step_began_.reset();
  rate_since_ = {};
}

void Player::begin_step() {
  const Time now = Clock::now();
  run_.set_destination(run_.generation() + schedule_.stride());
  has_changed_ = true;
  if (run_.has_arrived()) {  // at the last generation that there is
    stop_playing();
    return;
  }
  step_began_ = now;
  // Counting from when it was due keeps the beat, unless a whole step was missed.
  if (now - step_due_ > schedule_.interval()) step_due_ = now;
  patient_until_ = schedule_.speed() == flat_out ? now : now + patience;
}

void Player::advance(const std::stop_token& quit) {
  std::stop_source interruption;
  const std::stop_callback on_quit(quit, [&] { interruption.request_stop(); });
  const auto attend = [&](double) {
    if (!is_nearly_there() && Clock::now() >= frame_due_) publish();
    const std::scoped_lock lock(mutex_);
    if (has_request()) interruption.request_stop();
  };
  has_changed_ = true;
  run_.advance({interruption.get_token(), attend});
  has_changed_ = true;
  if (step_began_ && run_.has_arrived()) {
    step_due_ += schedule_.after_step(Clock::now() - *step_began_);
    step_began_.reset();
  }
}

void Player::sleep(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  const Time until = is_playing_ && !is_held_ ? step_due_ : Time(Clock::now() + 1h);
  woken_.wait_until(lock, quit, until, [&] { return has_request() || view_left_last_frame(); });
}

void Player::publish() {
  const Time began = Clock::now();
  has_changed_ = false;
  region_shown_.reset();
  std::optional<Box> region;
  if (is_playing_ || is_travelling()) {
    const std::scoped_lock lock(mutex_);
    region = padded(view_);
  }
  Frame frame{run_.view_snapshot(region)};
  region_shown_ = frame.region;
  measure_rate();

  const EditHistory& history = run_.history();
  frame.done = done_;
  frame.opened = opened_;
  frame.first = history.start().generation;
  frame.last = history.furthest();
  if (!step_began_ && !run_.has_arrived()) frame.destination = run_.destination();
  frame.populations = run_.populations().samples();
  frame.is_playing = is_playing_;
  frame.speed = schedule_.speed();
  frame.generations_a_second = rate_;
  frame.can_undo = history.can_undo();
  frame.can_redo = history.can_redo();
  frame.has_unsaved_work = history.has_unsaved_work();
  tell([&](Update& update) { update.frame = std::move(frame); });

  // However slow frames are to make, the engine gets a third of the time or more.
  const Time now = Clock::now();
  const Seconds cost = now - began;
  frame_due_ = std::max(std::min(frame_due_, began) + frame_interval,
                        now + std::max(cost / 2, cost - frame_interval));
}

void Player::measure_rate() {
  const Time now = Clock::now();
  const Seconds elapsed = now - rate_since_;
  if (rate_since_ == Time{} || !is_playing_ || run_.generation() < rate_from_) {
    rate_.reset();
  } else if (elapsed > 500ms) {
    rate_ = (run_.generation() - rate_from_) * 1000 / std::llround(elapsed / 1ms);
  } else {
    return;
  }
  rate_since_ = is_playing_ ? now : Time{};
  rate_from_ = run_.generation();
}

void Player::tell(const std::function<void(Update&)>& add) {
  std::unique_lock lock(mutex_);
  const bool is_awaited = !update_.frame && update_.problems.empty();
  add(update_);
  lock.unlock();
  if (is_awaited) notify_();
}

}  // namespace life
