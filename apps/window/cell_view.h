// The part of the window that shows the cells, and passes the pointer and arrow keys to the editor.
#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

#include "window/window_state.h"

class QSinglePointEvent;

namespace life::window {

/// The drawing area. It works in device pixels, so that cells are sharp at any display scaling.
class CellView : public QWidget {
 public:
  /// Makes the view, which asks its layout for `first_size`.
  CellView(WindowState& state, QSize first_size);
  [[nodiscard]] QSize sizeHint() const override { return first_size_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  /// Everything that the image of the cells depends on. The image is cached until this changes.
  struct ImageKey {
    Pattern pattern;
    Rule rule;
    Grid grid;
    Viewport viewport;
    Colour background = 0;
    bool has_lines = false;
    bool operator==(const ImageKey&) const = default;
  };

  void measure();
  void refresh();
  void paint_cells(QPainter& painter);
  void paint_marks(QPainter& painter);
  void paint_hint(QPainter& painter) const;
  [[nodiscard]] QString hint() const;
  [[nodiscard]] Pixel pixel_of(const QSinglePointEvent& event) const;
  [[nodiscard]] QRectF rectangle_of(Box box) const;

  WindowState& state_;
  QSize first_size_;
  double pixel_ratio_ = 0;
  std::optional<ImageKey> painted_;
  QImage cells_;
  QImage clip_;
  int wheel_turn_ = 0;  // The wheel's rotation that has not yet added up to a notch.
};

}  // namespace life::window
