// Choosing a contact sheet within the limits on a picture's size, and what to suggest if none fits.
#pragma once

#include "picture/encode/image.h"
#include "picture/figure/contact_sheet.h"
#include "picture/figure/frame_sequence.h"

namespace life {

/// Returns the contact sheet for these frames. If the style sets no size, the sheet is shrunk until
/// it is within the limits. Throws PictureSizeError. `frames_are_fixed` says that another region
/// would not change the number of frames.
ContactSheet lay_out(const FrameSequence& sequence, ImageFormat format, const SheetStyle& style,
                     bool frames_are_fixed);

}  // namespace life
