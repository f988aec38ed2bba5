#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "base/stopwatch.h"
#include "life/count.h"

namespace life {

struct Speed {
  enum class Kind : std::uint8_t {
    steady,
    flat_out,  ///< steps of whatever size keeps the engine busy
    doubling,  ///< each step is twice the last
  };

  int steps_a_second = 50;
  std::size_t stride_bits = 0;  ///< a step is 2 to this power of generations
  Kind kind = Kind::steady;

  bool operator==(const Speed&) const = default;
};

inline constexpr int frames_a_second = 60;
inline constexpr Speed flat_out{frames_a_second, 0, Speed::Kind::flat_out};
inline constexpr Speed doubling{10, 0, Speed::Kind::doubling};

/// What a user chooses from, the slowest first.
inline constexpr auto speeds =
    std::to_array<Speed>({{1},      {2},      {5},      {10},     {20},     {50},    {50, 1},
                          {50, 2},  {50, 3},  {50, 4},  {50, 5},  {50, 6},  {50, 7}, {50, 8},
                          {50, 10}, {50, 12}, {50, 16}, {50, 20}, flat_out, doubling});

/// "5 a second", "16 a frame", "flat out".
std::string describe(const Speed& speed);

/// Sizes and spaces the steps of a run.
class StepSchedule {
 public:
  explicit StepSchedule(Speed speed = {}) : speed_(speed), stride_bits_(speed.stride_bits) {}

  [[nodiscard]] const Speed& speed() const { return speed_; }
  [[nodiscard]] Count stride() const { return Count(1) << stride_bits_; }
  [[nodiscard]] Seconds interval() const { return Seconds(1.0 / speed_.steps_a_second); }
  /// Takes note of a step, and returns how long after its start the next is due.
  Seconds after_step(Seconds taken);

 private:
  Speed speed_;
  std::size_t stride_bits_;
};

}  // namespace life
