// Stepping cells that take one byte each, under the rules that the bit-sliced kernels cannot run.
// The tiled engine and HashLife both step their cells through this.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <tuple>
#include <vector>

#include "base/non_copyable.h"
#include "life/simulation.h"
#include "rule/family.h"

namespace life {

/// A rectangle of cells to be stepped. Its *window* is the rectangle with a margin of the rule's
/// range. A stepper treats the window's rows as one long row, so it also reads whatever lies
/// between them and up to `slack` bytes after them, and writes as much too much. Those bytes must
/// be states.
struct Patch {
  static constexpr std::size_t slack = 512;

  /// Returns the number of bytes from the rectangle's first cell to just past its last.
  [[nodiscard]] std::size_t length() const { return ((height - 1) * stride) + width; }

  const State* cells = nullptr;  ///< The rectangle's top-left cell, within its window.
  State* next = nullptr;         ///< Where that cell's next state goes.
  std::size_t stride = 0;  ///< The bytes from one row to the next, in both `cells` and `next`.
  std::size_t width = 0;
  std::size_t height = 0;
  Parity parity;  ///< The parity of the top-left cell's position.
};

/// A buffer that grows as needed, and is aligned for any vector. New elements are zero.
template <class Element>
class AlignedBuffer {
 public:
  /// Returns room for this many elements, which stays valid until a call asks for more.
  Element* with_room_for(std::size_t count) {
    constexpr std::size_t alignment = 64;
    if (elements_.size() < count + alignment) elements_.assign(count + alignment, 0);
    void* first = elements_.data();
    std::size_t bytes = elements_.size() * sizeof(Element);
    return static_cast<Element*>(std::align(alignment, count * sizeof(Element), first, bytes));
  }

 private:
  std::vector<Element> elements_;
};

/// Working memory for steppers. Each thread has its own.
struct StepperScratch {
  AlignedBuffer<State> weights;
  AlignedBuffer<State> other_outcomes;
  std::tuple<AlignedBuffer<std::int8_t>, AlignedBuffer<std::int16_t>, AlignedBuffer<std::int32_t>>
      sums;
};

/// Computes one generation of one rule. Threads may share it.
class CellStepper : public Interface {
 public:
  /// Writes the next states of a patch's cells.
  virtual void step(const Patch& patch, StepperScratch& scratch) const = 0;
  /// Returns the least stride that a patch must have.
  [[nodiscard]] virtual std::size_t min_stride() const { return 1; }
  /// Returns about how many times as long a cell takes as under the simplest rules.
  [[nodiscard]] virtual std::int64_t effort() const { return 1; }
};

/// The stepper for a world's next generation, and that for the one after, which then take turns. On
/// a background that is alive, they step the cells that differ from it.
using CellSteppers = std::array<std::shared_ptr<const CellStepper>, 2>;

/// Whether there are steppers for this rule.
bool has_cell_steppers(const Rule& rule);
/// Returns the steppers for a world, whose cells are ignored. Its rule must have them.
CellSteppers cell_steppers_for(const World& world, Simd simd);

}  // namespace life
