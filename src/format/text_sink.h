// The destination of the text that a format's writer produces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "life/geometry.h"
#include "life/watch.h"

namespace life {

/// Buffers a writer's many small pieces of text into few large ones. Before passing each on, it
/// reports progress, and throws Cancelled if it has been asked to stop.
class TextSink {
 public:
  /// Sends the text to `sink`. Progress is measured against the rows of `box`.
  TextSink(std::function<void(std::string_view)> sink, Box box, Watch watch);

  /// Writes text as it is.
  void put(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= piece_size) flush();
  }
  /// Writes `count` copies of a symbol, without holding them all in memory.
  void put_repeated(char symbol, std::int64_t count);
  /// Writes a comment with `mark` before each of its lines, so that a line break cannot turn the
  /// rest of it into cells.
  void put_comment(std::string_view mark, std::string_view text);
  /// Sets the fraction of the work, from 0 to 1, that the next report gives.
  void set_progress(double fraction_done) { done_ = fraction_done; }
  /// Sets that fraction to the share of the box's rows that lie above row `y`.
  void set_progress_to_row(std::int64_t y);
  /// Reports progress, and passes the buffered text on.
  void flush();

 private:
  static constexpr std::size_t piece_size = std::size_t{1} << 16;

  std::function<void(std::string_view)> sink_;
  Box box_;
  Watch watch_;
  double done_ = 0;
  std::string buffer_;
};

}  // namespace life
