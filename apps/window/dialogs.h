// Messages. Whatever they quote is shown as plain text.
#pragma once

#include <QString>
#include <functional>
#include <string>
#include <vector>

#include "life/watch.h"

class QWidget;

namespace life::window {

/// These two return at once.
void show_problem(QWidget& parent, const std::string& problem);
void show_lines(QWidget& parent, const QString& title, const std::vector<std::string>& lines);

/// Asks whether to save or to discard the unsaved drawing, and calls that function. Cancel calls
/// neither.
void ask_about_unsaved_work(QWidget& parent, const std::function<void()>& save,
                            const std::function<void()>& discard);

/// Does `work` on another thread, and throws what it throws. If it takes long, a dialog shows how
/// far it is and can cancel it.
void run_with_progress(QWidget& parent, const std::string& activity,
                       const std::function<void(const Watch&)>& work);

}  // namespace life::window
