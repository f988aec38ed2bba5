#include "terminal/terminal_state.h"

#include <new>
#include <utility>

#include "life/error.h"

namespace life::terminal {

TerminalState::TerminalState(const RunOptions& options, std::stop_token interrupt_token)
    : interrupt(std::move(interrupt_token)), player(options, [this] { wakeup.wake(); }) {}

void TerminalState::attempt(const std::function<void()>& command) {
  try {
    command();
  } catch (const std::bad_alloc&) {
    message = "out of memory";
  } catch (const std::exception& error) {
    message = error.what();
  }
}

void TerminalState::wait_for(const std::string& activity,
                             const std::function<void(const Watch&)>& work) {
  screen.put_bar({0, screen.rows() - 1}, ' ' + activity + "... Esc stops it", screen.columns());
  screen.show(std::nullopt);
  std::stop_source cancellation;
  const std::stop_callback on_interrupt(interrupt, [&] { cancellation.request_stop(); });
  // Keys that were typed ahead of quick work are left for later.
  const Stopwatch stopwatch;
  work({cancellation.get_token(), [&](double /*fraction*/) {
          if (stopwatch.read() < Seconds(0.5)) return;
          const std::optional<Input> input = screen.next_input();
          const Key* pressed = input ? std::get_if<Key>(&*input) : nullptr;
          if (pressed != nullptr && *pressed == key::escape) cancellation.request_stop();
        }});
}

}  // namespace life::terminal
