// The window's light and dark themes, and the colouring of rendered cells.
#pragma once

#include <QImage>

#include "picture/palette.h"

namespace life::window {

/// Whether the user last chose the dark theme. The default is light.
bool prefers_dark();
/// Stores the user's choice of theme for later runs.
void remember_theme(bool is_dark);
/// Styles every widget, and returns the colours for cells.
Colours apply_theme(bool is_dark);

/// Sets `image` to the raster in the palette's colours. It reuses the image's memory if it can.
void fill_image(const Raster& raster, const Palette& palette, QImage& image);
/// Returns the palette for a world, with the alpha of every colour set to opaque, as Qt needs.
Palette opaque_palette(const Colours& colours, const World& world);

}  // namespace life::window
