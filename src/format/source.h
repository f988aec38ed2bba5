#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "life/error.h"

namespace life {

inline constexpr std::string_view byte_order_mark = "\ufeff";
inline constexpr std::string_view no_break_space = "\u00a0";

/// A text that is being read, and its name. Readers pass views of it around, and any such view
/// is enough to say where an error is: lines and columns are counted only when one is thrown.
class Source {
 public:
  /// The bytes are UTF-8, unless a byte-order mark says that they are UTF-16. The mark and a code
  /// fence are dropped. The bytes must outlive the source.
  Source(std::string_view bytes, std::string name, bool is_format_guessed = false);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  Source(Source&&) = delete;
  Source& operator=(Source&&) = delete;
  ~Source() = default;

  [[nodiscard]] std::string_view text() const { return text_; }

  /// If not, the user has said what it is, and needs no note on what else it might be.
  [[nodiscard]] bool is_format_guessed() const { return is_format_guessed_; }

  /// How far into the text a view of it starts.
  [[nodiscard]] std::size_t offset(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  /// The text from the start of `part` on.
  [[nodiscard]] std::string_view from(std::string_view part) const {
    return text_.substr(offset(part));
  }
  [[nodiscard]] Location locate(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, const std::string& problem) const;
  /// "expected X, found Y", where Y is the first character of `part`.
  [[noreturn]] void fail_expecting(std::string_view part, std::string_view expected) const;

  /// Takes a number, and the white space after it, off `rest`. Errors call it `what`.
  std::int64_t take_integer(std::string_view& rest, std::string_view what, std::int64_t least,
                            std::int64_t most) const;

  /// The value of `parse(part)`, with any InputError placed at `part`.
  template <class Parse>
  auto parsed(std::string_view part, Parse parse) const {
    try {
      return parse(part);
    } catch (const InputError& error) {
      fail(part, error.what());
    }
  }

 private:
  std::string decoded_;
  std::string_view text_;
  std::string name_;
  bool is_format_guessed_;
};

/// Takes the first line off `text`, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Like `trimmed`, but also drops the no-break spaces that web pages indent with.
std::string_view without_padding(std::string_view line);

/// A line of code, such as "grid = [[0, 1]," or "array([[0, 1],", from its first bracket of data.
std::string_view without_assignment(std::string_view line);

}  // namespace life
