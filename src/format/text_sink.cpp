#include "format/text_sink.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "format/source.h"
#include "life/error.h"

namespace life {

TextSink::TextSink(std::function<void(std::string_view)> sink, Box box, Watch watch)
    : sink_(std::move(sink)), box_(box), watch_(std::move(watch)) {}

void TextSink::put_repeated(char symbol, std::int64_t count) {
  for (auto left = static_cast<std::size_t>(count); left > 0;) {
    const std::size_t now = std::min(left, piece_size);
    put(std::string(now, symbol));
    left -= now;
  }
}

void TextSink::put_marked(std::string_view mark, std::string_view text) {
  constexpr std::size_t longest = 19'000;  // Golly takes the rest of a longer line for cells
  for (bool more = true; more; more = !text.empty()) {
    std::string_view line = take_line(text);
    do {
      put(line.empty() ? trimmed(mark) : mark);
      put(line.substr(0, longest));
      put("\n");
      line.remove_prefix(std::min(longest, line.size()));
    } while (!line.empty());
  }
}

void TextSink::reached_row(std::int64_t y) {
  reached(static_cast<double>(y - box_.y) / static_cast<double>(box_.height));
}

void TextSink::flush() {
  if (!watch_.proceed(done_)) throw Cancelled("the save was abandoned");
  sink_(buffer_);
  buffer_.clear();
}

}  // namespace life
