// The drop-down list of the side panel.
#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace life::window {

/// A combo box that ignores the wheel, so that a stray turn meant for zooming changes nothing.
class WheellessList : public QComboBox {
 protected:
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace life::window
