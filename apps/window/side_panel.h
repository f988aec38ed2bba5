// The panel beside the cells.
#pragma once

#include <QWidget>

#include "playback/document.h"
#include "window/window_state.h"

class QSlider;

namespace life::window {

/// The controls for the speed, the rule and the grid, and the list of patterns to stamp.
class SidePanel : public QWidget {
 public:
  SidePanel(WindowState& state, Document& document);

  /// Shows the panel, and puts the focus in the rule's text field.
  void edit_rule() { show_and_focus(*rule_); }
  /// Shows the panel, and puts the focus in the search field of the patterns.
  void search_patterns() { show_and_focus(*patterns_); }
  /// Moves the speed slider by this many notches. A negative number slows the run.
  void change_speed(int notches);

 private:
  static void show_and_focus(QWidget& part);

  QSlider* speed_;
  QWidget* rule_;
  QWidget* patterns_;
};

}  // namespace life::window
