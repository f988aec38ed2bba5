#include "window/window_state.h"

#include <QCoreApplication>
#include <QEvent>
#include <new>
#include <utility>

#include "life/error.h"
#include "window/dialogs.h"

namespace life::window {

WindowState::WindowState(QWidget& parent, const RunOptions& options)
    : window(parent), player(options, [this] {
        QCoreApplication::postEvent(&receiver_, new QEvent(QEvent::User));
      }) {}

void WindowState::UpdateReceiver::customEvent(QEvent* /*event*/) { state_.receive_update(); }

void WindowState::attempt(const std::function<void()>& command) {
  try {
    command();
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the user did that
  } catch (const std::bad_alloc&) {
    show_problem(window, "out of memory");
  } catch (const std::exception& error) {
    show_problem(window, error.what());
  }
  notify_observers();
}

std::function<void()> WindowState::slot(std::function<void()> command) {
  return [this, command = std::move(command)] { attempt(command); };
}

void WindowState::receive_update() {
  Player::Update update = player.take_update();
  if (update.frame) scene.show(*std::move(update.frame));
  notify_observers();
  if (!update.problems.empty()) show_problem(window, update.problems.front());
}

void WindowState::notify_observers() const {
  for (const auto& show : observers_) show();
}

}  // namespace life::window
