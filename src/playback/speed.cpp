#include "playback/speed.h"

#include "base/text.h"

namespace life {

std::string describe(const Speed& speed) {
  if (speed.kind == Speed::Kind::flat_out) return "flat out";
  if (speed.kind == Speed::Kind::doubling) return "doubling steps";
  if (speed.stride_bits == 0) return std::to_string(speed.steps_a_second) + " a second";
  return with_commas(StepSchedule(speed).stride()) + " a frame";
}

Seconds StepSchedule::after_step(Seconds taken) {
  if (speed_.kind == Speed::Kind::doubling) ++stride_bits_;
  if (speed_.kind != Speed::Kind::flat_out) return interval();
  // Quick steps double only once a frame, so that the start of a run can still be seen.
  if (taken < interval() / 4) {
    ++stride_bits_;
    return interval();
  }
  if (taken > 2 * interval() && stride_bits_ > 0) --stride_bits_;
  return {};
}

}  // namespace life
