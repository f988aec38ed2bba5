// Choosing a contact sheet within the limits on a picture's size, and what to suggest if none fits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "picture/encode/image.h"
#include "picture/figure/contact_sheet.h"
#include "picture/figure/frame_sequence.h"

namespace life {

/// A change to a picture's options with which it is known to fit.
struct Remedy {
  SheetStyle style;
  std::optional<Box> region{};           ///< It is set if the region must change.
  std::optional<std::int64_t> frames{};  ///< It is set if there must be fewer frames.
};

/// Thrown if a picture would have more pixels than anything can show, or too few for its style.
class PictureSizeError : public InputError {
 public:
  PictureSizeError(const std::string& message, std::vector<Remedy> remedies)
      : InputError(message), remedies_(std::move(remedies)) {}
  /// Returns the changes that would make the picture fit. Any one of them is enough.
  [[nodiscard]] const std::vector<Remedy>& remedies() const { return remedies_; }

 private:
  std::vector<Remedy> remedies_;
};

/// Returns the contact sheet for these frames. If the style sets no size, the sheet is shrunk until
/// it is within the limits. Throws PictureSizeError. `frames_are_fixed` says that another region
/// would not change the number of frames.
ContactSheet lay_out(const FrameSequence& sequence, ImageFormat format, const SheetStyle& style,
                     bool frames_are_fixed);

}  // namespace life
