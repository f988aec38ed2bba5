#pragma once

#include <QImage>

#include "picture/palette.h"

namespace life::window {

/// The theme that the user last chose: light, at first.
bool prefers_dark();
void remember_theme(bool is_dark);
/// Styles every widget, and returns the colours for cells.
Colours apply_theme(bool is_dark);

/// Reuses the image's memory if it has the right size.
void fill_image(const Raster& raster, const Palette& palette, QImage& image);
Palette opaque_palette(const Colours& colours, const World& world);

}  // namespace life::window
