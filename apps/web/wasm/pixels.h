// Turning the session's cells into the RGBA pixels of a canvas.
#pragma once

#include "picture/ink.h"
#include "picture/palette.h"
#include "web/wasm/exports.h"
#include "web/wasm/session.h"

namespace life::web {

/// Returns a picture as the `Picture` of api.ts. It uses the ArrayBuffer `spare`, if that has the
/// right size, because the system is slow to provide megabytes of new memory for each frame.
Value picture_of(const Raster& raster, const Palette& palette, const Value& spare = Value::null());
/// Returns the picture of the cells in view, with any floating clip over them. Returns null if it
/// would be the same as the last one.
Value picture_of(const Session& shown, const Value& spare);

}  // namespace life::web
