#include "format/text_sink.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/source.h"
#include "life/error.h"

namespace life {
namespace {

/// Returns how many bytes of a comment go on its first line, without cutting a character in two.
/// Golly takes the rest of a line for cells after 10,000 bytes in macrocell, and 20,000 elsewhere.
std::size_t fitting_length(std::string_view comment) {
  constexpr std::size_t longest = 9900;
  if (comment.size() <= longest) return comment.size();
  std::size_t length = 0;
  while (length < longest) length += first_character(comment.substr(length)).bytes;
  return length;
}

}  // namespace

TextSink::TextSink(std::function<void(std::string_view)> sink, Box box, Watch watch)
    : sink_(std::move(sink)), box_(box), watch_(std::move(watch)) {}

void TextSink::put_repeated(char symbol, std::int64_t count) {
  for (constexpr auto most = std::int64_t{piece_size}; count > 0; count -= most)
    put(std::string(static_cast<std::size_t>(std::min(count, most)), symbol));
}

void TextSink::put_comment(std::string_view mark, std::string_view text) {
  do {
    std::string_view line = take_line(text);
    do {
      put(line.empty() ? trimmed(mark) : mark);
      const std::size_t length = fitting_length(line);
      put(line.substr(0, length));
      put("\n");
      line.remove_prefix(length);
    } while (!line.empty());
  } while (!text.empty());
}

void TextSink::set_progress_to_row(std::int64_t y) {
  set_progress(static_cast<double>(y - box_.y) / static_cast<double>(box_.height));
}

void TextSink::flush() {
  if (!watch_.proceed(done_)) throw Cancelled("the save was abandoned");
  sink_(buffer_);
  buffer_.clear();
}

}  // namespace life
