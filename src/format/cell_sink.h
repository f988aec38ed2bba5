#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "base/bits.h"
#include "format/source.h"
#include "life/watch.h"
#include "pattern/pattern_builder.h"

namespace life {

/// What a reader draws its cells on, in the drawing's own coordinates. `where` is always the text
/// that gave them. Drawing reports progress, and throws Cancelled or MemoryLimitError.
class CellSink {
 public:
  /// Sees each run in place of the canvas, to find the text that is at fault.
  using Inspector = std::function<void(const Run&, std::string_view where)>;

  CellSink(const Source& source, std::uint64_t memory_limit, Watch watch, Inspector inspector = {});

  void draw(const Run& run, std::string_view where);
  /// Up to 64 cells of a row in state 1, bit 0 at `start`. Not while the canvas is inspected.
  void draw_live(Cell start, Word cells, std::string_view where);
  [[nodiscard]] bool is_inspected() const { return inspector_ != nullptr; }
  [[nodiscard]] Pattern finish() &&;

  /// These are for a reader that builds its own tree.
  [[nodiscard]] const Watch& watch() const { return watch_; }
  [[nodiscard]] std::uint64_t memory_limit() const { return memory_limit_; }
  void report_progress(std::string_view where);

 private:
  const Source& source_;
  std::uint64_t memory_limit_;
  Watch watch_;
  Inspector inspector_;
  PatternBuilder builder_;
  std::size_t steps_ = 0;
};

}  // namespace life
