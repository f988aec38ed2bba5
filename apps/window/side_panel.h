#pragma once

#include <QWidget>

#include "window/workbench.h"

class QSlider;

namespace life::window {

/// The settings that are changed while watching: speed, rule and grid; and the patterns to stamp.
class SidePanel : public QWidget {
 public:
  explicit SidePanel(Workbench& bench);

  /// Both show the panel, and put the focus in a field of it.
  void edit_rule() { attend_to(*rule_); }
  void search_patterns() { attend_to(*patterns_); }
  void change_speed(int notches);
  void change_grid();

 private:
  static void attend_to(QWidget& part);

  Workbench& bench_;
  QSlider* speed_;
  QWidget* rule_;
  QWidget* patterns_;
};

}  // namespace life::window
