// The part of the window that shows the cells, and passes the pointer and arrow keys to the editor.
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QWidget>
#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "life/notation.h"
#include "picture/render.h"
#include "window/qt_text.h"
#include "window/theme.h"
#include "window/widgets.h"

namespace life::window {
namespace {

std::optional<Offset> direction_of(int key) {
  switch (key) {
    case Qt::Key_Left: return Offset{-1, 0};
    case Qt::Key_Right: return Offset{1, 0};
    case Qt::Key_Up: return Offset{0, -1};
    case Qt::Key_Down: return Offset{0, 1};
    default: return std::nullopt;
  }
}

/// Returns the palette for a floating clip. Live cells have the accent colour, dying states have
/// their usual ones, and everything else is transparent.
Palette stencil_palette(QColor accent, const Colours& colours, const World& world) {
  Palette palette = opaque_palette(colours, world);
  std::fill_n(palette.begin(), ink::state_2, 0);
  std::fill_n(palette.begin() + 1, ink::alive, accent.rgb());
  return palette;
}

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

/// The drawing area. It works in device pixels, so that cells are sharp at any display scaling.
class CellView : public QWidget {
 public:
  CellView(WindowState& state, QSize first_size) : state_(state), first_size_(first_size) {
    setAccessibleName("Cells");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    state.on_change([this] { refresh(); });
  }

  [[nodiscard]] QSize sizeHint() const override { return first_size_; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    if (pixel_ratio_ != devicePixelRatio()) measure();  // The window has moved to another screen.
    QPainter painter(this);
    paint_cells(painter);
    paint_marks(painter);
    paint_hint(painter);
  }

  void resizeEvent(QResizeEvent* /*event*/) override { measure(); }

  void mousePressEvent(QMouseEvent* event) override {
    Tool tool = event->modifiers().testFlag(Qt::ShiftModifier) ? Tool::select : state_.tool;
    if (event->button() == Qt::RightButton) {
      tool = Tool::erase;
    } else if (event->button() != Qt::LeftButton) {
      tool = Tool::move;
    }
    state_.attempt([&] { state_.editor.press(pixel_of(*event), tool); });
  }

  void mouseMoveEvent(QMouseEvent* event) override {
    state_.attempt([&] {
      // A dialog may have taken the event for the button's release.
      if (event->buttons() == Qt::NoButton) state_.editor.release();
      state_.editor.point(pixel_of(*event));
    });
  }

  void mouseReleaseEvent(QMouseEvent* /*event*/) override {
    state_.attempt([&] { state_.editor.release(); });
  }

  void leaveEvent(QEvent* /*event*/) override {
    state_.attempt([&] { state_.editor.point(std::nullopt); });
  }

  void wheelEvent(QWheelEvent* event) override {
    // A touchpad turns the wheel by small fractions of a notch.
    const auto [notches, rest] =
        std::div(wheel_turn_ + event->angleDelta().y(), QWheelEvent::DefaultDeltasPerStep);
    wheel_turn_ = rest;
    if (notches != 0)
      state_.attempt([&, steps = notches] { state_.scene.zoom(steps, pixel_of(*event)); });
  }

  void keyPressEvent(QKeyEvent* event) override {
    const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<Offset> direction = direction_of(event->key())) {
      state_.attempt([&, by = *direction] { state_.editor.move(by, selects); });
    } else {
      QWidget::keyPressEvent(event);
    }
  }

 private:
  void measure() {
    pixel_ratio_ = devicePixelRatio();
    const auto pixels = [&](int length) {
      return static_cast<int>(std::ceil(length * pixel_ratio_));
    };
    state_.scene.resize(pixels(width()), pixels(height()), pixel_ratio_);
  }

  void refresh() {
    Qt::CursorShape shape = state_.tool == Tool::move ? Qt::OpenHandCursor : Qt::CrossCursor;
    if (state_.editor.floating()) shape = Qt::ArrowCursor;
    if (cursor().shape() != shape) setCursor(shape);
    update();
  }

  void paint_cells(QPainter& painter) {
    const World& world = state_.world();
    const ImageKey key{world.pattern,           world.rule,          world.grid,
                       state_.scene.viewport(), state_.colours.dead, state_.shows_lines};
    if (key != painted_) {
      const int line_width = key.has_lines ? std::max(static_cast<int>(pixel_ratio_), 1) : 0;
      fill_image(life::render(world, key.viewport, line_width),
                 opaque_palette(state_.colours, world), cells_);
      cells_.setDevicePixelRatio(pixel_ratio_);
      painted_ = key;
    }
    painter.drawImage(0, 0, cells_);
  }

  void paint_marks(QPainter& painter) {
    const Editor& editor = state_.editor;
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const auto outline = [&](Box box, const QPen& pen, int opacity) {
      QColor wash = accent;
      wash.setAlpha(opacity);
      painter.setPen(pen);
      painter.setBrush(wash);
      painter.drawPolygon(polygon_of(box));
    };
    if (const std::optional<Box> selection = editor.selection()) outline(*selection, accent, 60);
    if (const auto floating = editor.floating()) {
      const Viewport viewport = state_.scene.viewport().shifted(Cell{} - floating->box.corner());
      const World held{.pattern = floating->clip.cells, .rule = floating->clip.rule};
      fill_image(life::render(held, viewport), stencil_palette(accent, state_.colours, held),
                 clip_);
      clip_.setDevicePixelRatio(pixel_ratio_);
      painter.drawImage(0, 0, clip_);
      outline(floating->box, QPen(accent, 1, Qt::DashLine), 24);
    } else if (const std::optional<Cell> cursor = editor.cursor()) {
      outline({cursor->x, cursor->y, 1, 1}, QPen(QColor(0xf08000), 2), 0);
    }
  }

  void paint_hint(QPainter& painter) const {
    const QString text = hint();
    if (text.isEmpty()) return;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect words = painter.boundingRect(rect().adjusted(24, 14, -24, 0), flags, text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Highlight));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(words).adjusted(-10.5, -5.5, 10.5, 5.5), 5, 5);
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(words, flags, text);
  }

  [[nodiscard]] QString hint() const {
    const Frame& frame = state_.frame();
    if (const auto floating = state_.editor.floating()) {
      QString words = "Click or Enter puts it down.  R turns it, X and Y flip it.  Esc ends.";
      if (const Rule& rule = floating->clip.rule; rule != frame.world.rule)
        words += "\nIt was made for another rule: " + qt(to_string(rule));
      return words;
    }
    if (frame.destination)
      return "Going to generation " + qt(in_brief(*frame.destination)) + ".  Esc stops.";
    const bool is_drawing = state_.tool == Tool::draw || state_.tool == Tool::erase;
    if (is_drawing && !state_.editor.can_draw() &&
        QGuiApplication::mouseButtons() == Qt::LeftButton && underMouse())
      return "Zoom in to draw: the cells are too small to aim at.";
    const bool is_blank = frame.done > 0 && frame.last == 0 && !frame.bounds && !frame.can_undo;
    return is_blank ? "Draw some cells or pick a pattern, then press Play." : "";
  }

  [[nodiscard]] Pixel pixel_of(const QSinglePointEvent& event) const {
    const QPointF at = event.position() * pixel_ratio_;
    return {static_cast<int>(std::lround(at.x())), static_cast<int>(std::lround(at.y()))};
  }

  [[nodiscard]] QPolygonF polygon_of(Box box) const {
    QPolygonF polygon;
    for (const auto [x, y] : state_.scene.viewport().outline_of(box))
      polygon << QPointF(x, y) / pixel_ratio_;
    return polygon;
  }

  WindowState& state_;
  QSize first_size_;
  double pixel_ratio_ = 0;
  std::optional<ImageKey> painted_;
  QImage cells_;
  QImage clip_;
  int wheel_turn_ = 0;  // The wheel's rotation that has not yet added up to a notch.
};

}  // namespace

QWidget* make_cell_view(WindowState& state, QSize first_size) {
  return new CellView(state, first_size);
}

}  // namespace life::window
