// Messages. Whatever they quote is shown as plain text.
#pragma once

#include <QString>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "life/watch.h"

class QWidget;

namespace life::window {

/// These two return at once.
void show_problem(QWidget& parent, const std::string& problem);
void show_lines(QWidget& parent, const QString& title, const std::vector<std::string>& lines);

enum class Verdict : std::uint8_t { save, discard, cancel };
Verdict ask_about_unsaved_work(QWidget& parent);

/// Does `work` on another thread, and throws what it throws. If it takes long, a dialog shows how
/// far it is and can cancel it.
void run_with_progress(QWidget& parent, const QString& activity,
                       const std::function<void(const Watch&)>& work);

}  // namespace life::window
