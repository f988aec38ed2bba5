// The parts of the window that need only to be placed in a layout, which then owns them. Each is
// defined in the source file of its name, and keeps itself up to date through the WindowState.
#pragma once

#include <QSize>

#include "playback/document.h"
#include "window/window_state.h"

namespace life::window {

/// Returns a new drawing area for the cells, which asks its layout for `first_size`.
QWidget* make_cell_view(WindowState& state, QSize first_size);
/// Returns a new list of the built-in patterns, with previews and a search field. Picking a pattern
/// gives it to the editor as a stamp.
QWidget* make_pattern_list(WindowState& state);
/// Returns a new widget that shows the rule as a name, as text and as check boxes. Any of the three
/// can change it.
QWidget* make_rule_box(WindowState& state, Document& document);
/// Returns a new list of the states to draw with, which shows only if there is a choice.
QWidget* make_pen_list(WindowState& state);
/// Returns a new line that shows the generation, population, rule, speed, scale and the cell that
/// is pointed at.
QWidget* make_status_line(WindowState& state);
/// Returns a new plot of the run's population, above a slider that goes to any generation so far.
QWidget* make_timeline(WindowState& state);

}  // namespace life::window
