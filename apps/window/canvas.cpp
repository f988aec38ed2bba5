#include "window/canvas.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "life/notation.h"
#include "picture/render.h"
#include "window/qt_text.h"
#include "window/theme.h"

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

/// Live cells have the accent colour, other states have their usual ones, and the rest is clear.
Palette stencil_palette(QColor accent, const Colours& colours, const World& world) {
  Palette palette = opaque_palette(colours, world);
  std::fill_n(palette.begin(), ink::state_2, 0);
  std::fill_n(palette.begin() + 1, ink::alive, accent.rgb());
  return palette;
}

}  // namespace

Canvas::Canvas(Workbench& bench, QSize first_size) : bench_(bench), first_size_(first_size) {
  setAccessibleName("Cells");
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumSize(120, 90);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  bench.on_change([this] { refresh(); });
}

void Canvas::refresh() {
  Qt::CursorShape shape = bench_.tool == Tool::move ? Qt::OpenHandCursor : Qt::CrossCursor;
  if (bench_.editor.floating()) shape = Qt::ArrowCursor;
  if (cursor().shape() != shape) setCursor(shape);
  update();
}

void Canvas::measure() {
  pixel_ratio_ = devicePixelRatio();
  const auto pixels = [&](int length) {
    return static_cast<int>(std::ceil(length * pixel_ratio_));
  };
  bench_.scene.resize(pixels(width()), pixels(height()), pixel_ratio_);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) { measure(); }

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  if (pixel_ratio_ != devicePixelRatio()) measure();  // it has moved to another screen
  QPainter painter(this);
  paint_cells(painter);
  paint_marks(painter);
  paint_hint(painter);
}

void Canvas::paint_cells(QPainter& painter) {
  const World& world = bench_.world();
  const Subject subject{world.pattern,           world.rule,          world.grid,
                        bench_.scene.viewport(), bench_.colours.dead, bench_.shows_lines};
  if (subject != painted_) {
    const int line_width = subject.has_lines ? std::max(static_cast<int>(pixel_ratio_), 1) : 0;
    colour_in(life::render(world, subject.viewport, line_width),
              opaque_palette(bench_.colours, world), cells_);
    cells_.setDevicePixelRatio(pixel_ratio_);
    painted_ = subject;
  }
  painter.drawImage(0, 0, cells_);
}

void Canvas::paint_marks(QPainter& painter) {
  const Editor& editor = bench_.editor;
  const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
  const auto outline = [&](Box box, const QPen& pen, int opacity) {
    QColor wash = accent;
    wash.setAlpha(opacity);
    painter.setPen(pen);
    painter.setBrush(wash);
    painter.drawRect(place_of(box));
  };
  if (const std::optional<Box> selection = editor.selection()) outline(*selection, accent, 60);
  if (const auto floating = editor.floating()) {
    const Viewport viewport = bench_.scene.viewport().shifted(Cell{} - floating->box.corner());
    const World held{.pattern = floating->clip.cells, .rule = floating->clip.rule};
    colour_in(life::render(held, viewport), stencil_palette(accent, bench_.colours, held), clip_);
    clip_.setDevicePixelRatio(pixel_ratio_);
    painter.drawImage(0, 0, clip_);
    outline(floating->box, QPen(accent, 1, Qt::DashLine), 24);
  } else if (const std::optional<Cell> cursor = editor.cursor()) {
    outline({cursor->x, cursor->y, 1, 1}, QPen(QColor(0xf08000), 2), 0);
  }
}

void Canvas::paint_hint(QPainter& painter) const {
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

QString Canvas::hint() const {
  const Frame& frame = bench_.frame();
  if (const auto floating = bench_.editor.floating()) {
    QString words = "Click or Enter puts it down.  R turns it, X and Y flip it.  Esc ends.";
    if (const Rule& rule = floating->clip.rule; rule != frame.world.rule)
      words += "\nIt was made for another rule: " + qt(to_string(rule));
    return words;
  }
  if (frame.destination)
    return "Going to generation " + qt(in_brief(*frame.destination)) + ".  Esc stops.";
  const bool is_drawing = bench_.tool == Tool::draw || bench_.tool == Tool::erase;
  if (is_drawing && !bench_.editor.can_draw() &&
      QGuiApplication::mouseButtons() == Qt::LeftButton && underMouse())
    return "Zoom in to draw: the cells are too small to aim at.";
  const bool is_blank =
      frame.done > 0 && frame.last == 0 && frame.population == 0 && !frame.can_undo;
  return is_blank ? "Draw some cells or pick a pattern, then press Play." : "";
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  Tool tool = event->modifiers().testFlag(Qt::ShiftModifier) ? Tool::select : bench_.tool;
  if (event->button() == Qt::RightButton) {
    tool = Tool::erase;
  } else if (event->button() != Qt::LeftButton) {
    tool = Tool::move;
  }
  bench_.attempt([&] { bench_.editor.press(pixel_of(*event), tool); });
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  bench_.attempt([&] {
    if (event->buttons() == Qt::NoButton) bench_.editor.release();  // a dialog took the release
    bench_.editor.point(pixel_of(*event));
  });
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
  bench_.attempt([&] { bench_.editor.release(); });
}

void Canvas::leaveEvent(QEvent* /*event*/) {
  bench_.attempt([&] { bench_.editor.point(std::nullopt); });
}

void Canvas::wheelEvent(QWheelEvent* event) {
  // A touchpad turns the wheel by small fractions of a notch.
  const auto [notches, rest] =
      std::div(wheel_turn_ + event->angleDelta().y(), QWheelEvent::DefaultDeltasPerStep);
  wheel_turn_ = rest;
  if (notches != 0)
    bench_.attempt([&, steps = notches] { bench_.scene.zoom(steps, pixel_of(*event)); });
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const bool selects = event->modifiers().testFlag(Qt::ShiftModifier);
  if (const std::optional<Offset> direction = direction_of(event->key())) {
    bench_.attempt([&, by = *direction] { bench_.editor.move(by, selects); });
  } else {
    QWidget::keyPressEvent(event);
  }
}

Pixel Canvas::pixel_of(const QSinglePointEvent& event) const {
  const QPointF at = event.position() * pixel_ratio_;
  return {static_cast<int>(std::lround(at.x())), static_cast<int>(std::lround(at.y()))};
}

QRectF Canvas::place_of(Box box) const {
  const auto corner = [&](std::int64_t x, std::int64_t y) {
    const Viewport& view = bench_.scene.viewport();
    // Qt is slow to dash a line that runs far outside.
    const auto along = [&](const Axis& axis, std::int64_t cell) {
      return std::clamp(std::round(axis.pixel_of(cell)), -8.0, axis.pixels + 8.0) / pixel_ratio_;
    };
    return QPointF(along(view.across, x), along(view.down, y));
  };
  return {corner(box.x, box.y), corner(box.right(), box.bottom())};
}

}  // namespace life::window
