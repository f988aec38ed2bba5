#pragma once

#include <QWidget>

#include "window/window_state.h"

class QSlider;

namespace life::window {

/// The settings that are changed while watching: speed, rule and grid; and the patterns to stamp.
class SidePanel : public QWidget {
 public:
  explicit SidePanel(WindowState& state);

  /// Both show the panel, and put the focus in a field of it.
  void edit_rule() { show_and_focus(*rule_); }
  void search_patterns() { show_and_focus(*patterns_); }
  void change_speed(int notches);
  void change_grid();

 private:
  static void show_and_focus(QWidget& part);

  WindowState& state_;
  QSlider* speed_;
  QWidget* rule_;
  QWidget* patterns_;
};

}  // namespace life::window
