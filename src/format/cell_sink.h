// The destination of the cells that a format's reader finds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>

#include "base/bits.h"
#include "format/source.h"
#include "life/watch.h"
#include "pattern/pattern_builder.h"

namespace life {

/// Collects a reader's cells, in the drawing's own coordinates. Each `where` is the view of the
/// source text that gave the cells, and places errors and measures progress. Drawing reports
/// progress, and throws Cancelled or MemoryLimitError.
class CellSink {
 public:
  /// A function that receives each run, with its text, instead of the run being stored.
  using Inspector = std::function<void(const Run&, std::string_view where)>;

  CellSink(const Source& source, std::uint64_t memory_limit, Watch watch, Inspector inspector)
      : source_(source),
        memory_limit_(memory_limit),
        watch_(std::move(watch)),
        inspector_(std::move(inspector)),
        builder_(memory_limit) {}

  /// Adds a run of cells. For one live cell, write `draw({Cell{x, y}}, where)`.
  void draw(const Run& run, std::string_view where);
  /// Adds up to 64 cells of a row in state 1, with bit 0 of `cells` at `start`. It must not be
  /// called if the sink `is_inspected()`.
  void draw_live(Cell start, Word cells, std::string_view where);
  /// Whether runs go to an inspector instead of being stored.
  [[nodiscard]] bool is_inspected() const { return inspector_ != nullptr; }
  /// Returns the cells that were drawn.
  [[nodiscard]] Pattern finish() && { return std::move(builder_).build(); }

  /// Returns the caller's Watch. This and the next two serve a reader that builds its own tree.
  [[nodiscard]] const Watch& watch() const { return watch_; }
  /// Returns the number of bytes that the cells may take.
  [[nodiscard]] std::uint64_t memory_limit() const { return memory_limit_; }
  /// Records that reading has reached `where`. Throws Cancelled if it has been asked to stop.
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
