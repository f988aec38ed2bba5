#include "window/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <algorithm>
#include <bit>

namespace life::window {
namespace {

class WindowStyle : public QProxyStyle {
 public:
  WindowStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* extra) const override {
    if (hint == SH_Slider_AbsoluteSetButtons)
      return Qt::LeftButton;  // A slider jumps to where it is clicked.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) return 0;
    return QProxyStyle::styleHint(hint, option, widget, extra);
  }
};

QPalette widget_palette(bool is_dark) {
  const auto pick = [&](QRgb light, QRgb dark) { return QColor(is_dark ? dark : light); };
  QPalette palette(pick(0xf4f5f7, 0x3a3e45), pick(0xf0f1f3, 0x2a2d32));
  palette.setColor(QPalette::Base, pick(0xffffff, 0x1a1c20));
  palette.setColor(QPalette::Highlight, pick(0x2f6fd0, 0x4a8cee));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::BrightText, pick(0xb3261e, 0xff8a80));  // Forms show errors in this.
  palette.setColor(QPalette::PlaceholderText, pick(0x666b73, 0xa0a6ae));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, pick(0x1c1e21, 0xe8eaed));
    palette.setColor(QPalette::Disabled, role, pick(0xa4a8ae, 0x6c727a));
  }
  return palette;
}

}  // namespace

bool prefers_dark() { return QSettings("lifeform", "window").value("dark").toBool(); }
void remember_theme(bool is_dark) { QSettings("lifeform", "window").setValue("dark", is_dark); }

Colours apply_theme(bool is_dark) {
  if (dynamic_cast<WindowStyle*>(QApplication::style()) == nullptr)
    QApplication::setStyle(new WindowStyle);
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the application owns its style
  QApplication::setPalette(widget_palette(is_dark));
  return is_dark ? dark_colours : light_colours;
}

void fill_image(const Raster& raster, const Palette& palette, QImage& image) {
  const QImage::Format format =
      qAlpha(palette[ink::dead]) == 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32;
  if (image.size() != QSize(raster.width, raster.height) || image.format() != format)
    image = QImage(raster.width, raster.height, format);
  // Lines of 32-bit pixels have no padding, so the image is one array.
  std::ranges::transform(raster.inks, std::bit_cast<QRgb*>(image.bits()),
                         [colours = palette.data()](Ink ink) { return colours[ink]; });
}

Palette opaque_palette(const Colours& colours, const World& world) {
  Palette palette = palette_of(colours, world);
  for (Colour& colour : palette) colour |= qRgb(0, 0, 0);
  return palette;
}

}  // namespace life::window
