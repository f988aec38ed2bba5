// Plays a RewindableRun on a thread of its own. A front end sends requests, which never wait, and
// collects frames. Engines report progress every few milliseconds even within a huge step, and that
// is when requests are noticed and frames are made.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "playback/frame.h"

namespace life {

class Player {
 public:
  struct Update {
    std::optional<Frame> frame{};  ///< the latest; earlier ones are dropped
    std::vector<std::string> problems{};
  };

  /// It starts paused, on an empty plane. `notify` is called on the player's thread when there is
  /// update, and not again until that is collected.
  Player(const RunOptions& options, std::function<void()> notify);

  /// Begins another run, paused, with no history. Throws what `check_runnable` does.
  void open(World start);
  void play();
  /// Also gives up going to a generation.
  void pause();
  void set_speed(Speed speed);
  /// Keeps the generation from changing, without pausing: for the length of a stroke.
  void hold(bool is_held);

  /// These all pause.
  void go_to(const Count& generation);
  void step(int generations);
  void reset();
  void return_to_drawing();
  void undo();
  void redo();

  Ticket change(Change change);
  Ticket start_over(Edit start);
  void mark_saved();
  /// Both answer once the requests so far are done.
  std::future<World> snapshot();
  std::future<bool> has_unsaved_work();

  /// Says which cells frames need to have.
  void look_at(const Bounds& cells);
  Update take_update();
  [[nodiscard]] Ticket last_ticket() const { return last_ticket_; }
  [[nodiscard]] const RunOptions& options() const { return options_; }

 private:
  using Clock = std::chrono::steady_clock;
  using Time = std::chrono::time_point<Clock, Seconds>;
  struct Request {
    std::function<void()> work;
    bool redirects = false;  // it need not wait for a journey to end
  };

  Ticket send(std::function<void()> work, bool redirects = false);
  template <class Answer>
  std::future<Answer> ask(std::function<Answer()> question);
  void steer(std::function<void()> choose_destination, bool redirects);

  void run(const std::stop_token& quit);
  bool succeeds(const std::function<void()>& work);
  void do_next_thing(const std::stop_token& quit);
  [[nodiscard]] bool is_travelling() const { return !is_held_ && !run_.has_arrived(); }
  [[nodiscard]] bool is_nearly_there() const;
  [[nodiscard]] bool has_request() const;
  [[nodiscard]] bool view_left_last_frame() const;
  void stop_playing();
  void halt();
  void begin_step();
  void advance(const std::stop_token& quit);
  void sleep(const std::stop_token& quit);
  void publish();
  void measure_rate();
  void tell(const std::function<void(Update&)>& add);

  RunOptions options_;
  std::function<void()> notify_;
  Ticket last_ticket_ = 0;

  mutable std::mutex mutex_;  // guards the next three
  std::deque<Request> requests_;
  std::optional<Box> view_;
  Update update_;
  std::condition_variable_any woken_;

  // The rest belongs to the player's thread.
  RewindableRun run_;
  StepSchedule schedule_;
  Ticket done_ = 0;
  Ticket opened_ = 0;
  bool is_playing_ = false;
  bool is_held_ = false;
  bool has_changed_ = false;
  std::optional<Box> region_shown_;
  std::optional<Time> step_began_;
  Time step_due_;
  Time frame_due_;
  Time patient_until_;
  Time rate_since_;
  Count rate_from_;
  std::optional<Count> rate_;

  std::jthread thread_;
};

}  // namespace life
