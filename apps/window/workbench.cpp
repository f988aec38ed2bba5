#include "window/workbench.h"

#include <QCoreApplication>
#include <QEvent>
#include <new>
#include <utility>

#include "life/error.h"
#include "window/dialogs.h"

namespace life::window {

Workbench::Workbench(QWidget& parent, const RunOptions& options)
    : window(parent), player(options, [this] {
        QCoreApplication::postEvent(&mailbox_, new QEvent(QEvent::User));
      }) {}

void Workbench::Mailbox::customEvent(QEvent* /*event*/) { bench_.collect_news(); }

void Workbench::attempt(const std::function<void()>& command) {
  try {
    command();
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the user did that
  } catch (const std::bad_alloc&) {
    show_problem(window, "out of memory");
  } catch (const std::exception& error) {
    show_problem(window, error.what());
  }
  announce();
}

std::function<void()> Workbench::slot(std::function<void()> command) {
  return [this, command = std::move(command)] { attempt(command); };
}

void Workbench::collect_news() {
  Player::News news = player.collect();
  if (news.frame) scene.show(*std::move(news.frame));
  announce();
  if (!news.problems.empty()) show_problem(window, news.problems.front());
}

void Workbench::announce() const {
  for (const auto& show : observers_) show();
}

}  // namespace life::window
