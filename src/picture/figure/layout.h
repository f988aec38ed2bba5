// Choosing a sheet within the limits on a picture's size, and what to suggest when there is none.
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

/// Other options for a picture, with which it has been found to fit.
struct Remedy {
  SheetStyle style;
  std::optional<Box> region{};           ///< It is set if the region must change.
  std::optional<std::int64_t> frames{};  ///< It is set if there must be fewer frames.
};

/// A picture would have more pixels than anything can show, or too few for what was asked.
class PictureSizeError : public InputError {
 public:
  PictureSizeError(const std::string& message, std::vector<Remedy> remedies)
      : InputError(message), remedies_(std::move(remedies)) {}
  /// Any one of these is enough.
  [[nodiscard]] const std::vector<Remedy>& remedies() const { return remedies_; }

 private:
  std::vector<Remedy> remedies_;
};

/// A style that sets no size is shrunk until the picture is within the limits. Throws
/// PictureSizeError. `frames_are_fixed` says that another region would not change their number.
ContactSheet lay_out(const FrameSequence& sequence, ImageFormat format, const SheetStyle& style,
                     bool frames_are_fixed);

}  // namespace life
