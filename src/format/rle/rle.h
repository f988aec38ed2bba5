// RLE (run-length encoding), the most common pattern format: what its reader and writer share.
// MCell's cells are written in nearly the same way, so its reader parses items with this too.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "format/codec.h"

namespace life::rle {

/// The number of letters for states. States 1 to 24 are 'A' to 'X', and higher states are the same
/// letters after a prefix from 'p' to 'y'.
inline constexpr int state_letters = 24;

/// Whether a character is one of the letters for states, 'A' to 'X'.
constexpr bool is_state_letter(char c) { return c >= 'A' && c < 'A' + state_letters; }

/// The item that is being read, such as "12pA": perhaps a count, perhaps a state's prefix, and then
/// the symbol that ends it. It is kept between characters, as a line may end within it.
class Item {
 public:
  /// Starts with no item open. A count or coordinate above `limit` will be refused.
  Item(const Source& source, std::int64_t limit) : source_(source), limit_(limit) {}

  [[nodiscard]] bool has_count() const { return count_.has_value(); }
  [[nodiscard]] bool has_prefix() const { return prefix_ != 0; }
  /// Whether part of an item has been read, but not the symbol that ends it.
  [[nodiscard]] bool is_open() const { return has_count() || has_prefix(); }
  /// Returns the text from the item's first character on, for placing errors.
  [[nodiscard]] std::string_view text() const { return text_; }

  /// Records where a new item starts.
  void begin_at(std::string_view text) { text_ = text; }
  /// Appends a digit to the item's count.
  void add_digit(char symbol) {
    const std::int64_t count = count_.value_or(0);
    const int digit = symbol - '0';
    if (count > (limit_ - digit) / 10) source_.fail(text_, "this count is too large");
    count_ = (count * 10) + digit;
  }
  /// Sets the state's prefix by its number: 1 stands for the first prefix letter.
  void set_prefix(int prefix) { prefix_ = prefix; }

  /// Returns the state that a letter stands for, after this item's prefix.
  [[nodiscard]] State state_of(char letter) const {
    const int state = (prefix_ * state_letters) + (letter - 'A' + 1);
    if (state >= Rule::max_states) source_.fail(text_, "there is no state above 255");
    return static_cast<State>(state);
  }

  /// Ends the item, and returns the coordinate moved on by its count.
  std::int64_t finish_and_advance(std::int64_t coordinate) {
    const std::int64_t count = std::exchange(count_, std::nullopt).value_or(1);
    prefix_ = 0;
    if (count == 0) source_.fail(text_, "a count cannot be 0");
    if (count > limit_ - coordinate) source_.fail(text_, "the pattern is too large from here");
    return coordinate + count;
  }

 private:
  const Source& source_;
  std::int64_t limit_;
  std::string_view text_;
  std::optional<std::int64_t> count_;
  int prefix_ = 0;
};

/// Whether a line starts as RLE's header does, with "x =".
bool is_header(std::string_view line);

/// The `Codec::write` of RLE.
void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out);

}  // namespace life::rle
