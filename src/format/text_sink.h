#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "life/geometry.h"
#include "life/watch.h"

namespace life {

/// Gathers a writer's many small pieces into few large ones, and between those reports progress
/// and throws Cancelled if asked to stop.
class TextSink {
 public:
  /// `box` holds the rows that will be written.
  TextSink(std::function<void(std::string_view)> sink, Box box, Watch watch);

  void put(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= piece_size) flush();
  }
  void put_repeated(char symbol, std::int64_t count);
  /// Every line of `text` after `mark`, so that a line break cannot turn a comment into cells.
  void put_comment(std::string_view mark, std::string_view text);
  void set_progress(double fraction_done) { done_ = fraction_done; }
  void set_progress_to_row(std::int64_t y);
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
