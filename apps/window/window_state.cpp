#include "window/window_state.h"

#include <utility>

#include "life/error.h"
#include "window/dialogs.h"

namespace life::window {

WindowState::WindowState(QWidget& parent, const RunOptions& options)
    : window(parent), player(options, [this] {
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): Qt frees the queued call
        QMetaObject::invokeMethod(&receiver_, [this] { receive_update(); }, Qt::QueuedConnection);
      }) {}

void WindowState::attempt(const std::function<void()>& command) {
  const std::optional<std::string> problem = problem_from([&] {
    try {
      command();
    } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the user asked for that
    }
  });
  if (problem) show_problem(window, *problem);
  notify_observers();
}

std::function<void()> WindowState::slot(std::function<void()> command) {
  return [this, command = std::move(command)] { attempt(command); };
}

void WindowState::receive_update() {
  const std::vector<std::string> problems = scene.receive_update();
  notify_observers();
  if (!problems.empty()) show_problem(window, problems.front());
}

void WindowState::notify_observers() const {
  for (const auto& show : observers_) show();
}

}  // namespace life::window
