// The text that a reader works on, with errors that point into it, and helpers for its lines.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "life/error.h"

namespace life {

inline constexpr std::string_view byte_order_mark = "\ufeff";
inline constexpr std::string_view no_break_space = "\u00a0";

/// A text that is being read, and its file's name. Readers pass views of the text around, and any
/// such view is enough to place an error. Lines and columns are counted only when one is thrown.
class Source {
 public:
  /// Wraps bytes, which must outlive the source. They are UTF-8, unless a byte-order mark says that
  /// they are UTF-16. The mark is dropped, as is a code fence such as ``` around the text.
  Source(std::string_view bytes, std::string name, bool is_format_guessed = false);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Returns the bytes just as they were given, for a format that is not text.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  /// Returns what errors call the file.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Whether the format was detected. If the user named it, a reader need not point out other ways
  /// to read the text.
  [[nodiscard]] bool is_format_guessed() const { return is_format_guessed_; }

  /// Returns the number of bytes in the text before `part`, which must be a view of the text.
  [[nodiscard]] std::size_t offset(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  /// Returns the text from the start of `part` on.
  [[nodiscard]] std::string_view from(std::string_view part) const {
    return text_.substr(offset(part));
  }
  /// Returns the file, line and column at which `part` starts.
  [[nodiscard]] Location locate(std::string_view part) const;
  /// Throws ParseError for a problem at the start of `part`.
  [[noreturn]] void fail(std::string_view part, const std::string& problem) const;
  /// Throws ParseError at the start of `part`, with a problem that is formatted as by fmt::format.
  template <class... Values>
  [[noreturn]] void fail(std::string_view part, fmt::format_string<const Values&...> problem,
                         const Values&... values) const
    requires(sizeof...(Values) > 0)
  {
    fail(part, fmt::format(problem, values...));
  }
  /// Throws ParseError with "expected X, found Y", where Y is the first character of `part`.
  [[noreturn]] void fail_expecting(std::string_view part, std::string_view expected) const;

  /// Removes an integer, and the white space after it, from the front of `rest`, and returns it.
  /// Throws ParseError, which calls it `what`, if it is missing or is not from `least` to `most`.
  std::int64_t take_integer(std::string_view& rest, std::string_view what, std::int64_t least,
                            std::int64_t most) const;

  /// Returns `parse(part)`, and turns any InputError into a ParseError at `part`.
  template <class Parse>
  [[nodiscard]] auto parsed(std::string_view part, Parse parse) const {
    try {
      return parse(part);
    } catch (const InputError& error) {
      fail(part, error.what());
    }
  }

 private:
  // This holds the text if it was converted from UTF-16. Views of it survive a move of the Source.
  std::unique_ptr<std::string> decoded_;
  std::string_view bytes_;
  std::string_view text_;
  std::string name_;
  bool is_format_guessed_;
};

/// Takes the first line off `text`, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Returns a line without the white space at its ends, including the no-break spaces that web pages
/// indent with.
std::string_view without_padding(std::string_view line);

/// Returns a line of code, such as "grid = [[0, 1]," or "array([[0, 1],", from the bracket that
/// opens its data. Any other line is returned unchanged.
std::string_view without_assignment(std::string_view line);

}  // namespace life
