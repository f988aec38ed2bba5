// Asking questions on a console, and reading their answers, which are typed or piped in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/assignment/console.h"
#include "life/error.h"

namespace life::classroom {

/// Answers are words, one or several to a line. A prompt is shown when the next line is needed.
class Questions {
 public:
  explicit Questions(const Console& console) : console_(console) {}

  /// Returns the next word as `parse` reads it. If that throws InputError, the user is told why and
  /// asked again.
  template <class Parse>
  auto ask(std::string_view prompt, Parse parse) {
    return until_right(parse, [&] { return word(prompt); });
  }
  /// Does as `ask` does, for the rest of the present line or else the next line, which may be
  /// empty.
  template <class Parse>
  auto ask_line(std::string_view prompt, Parse parse) {
    return until_right(parse, [&] { return line(prompt); });
  }
  std::int64_t ask_number(std::string_view prompt, std::int64_t least, std::int64_t most);
  bool ask_yes_or_no(std::string_view prompt);
  /// Waits for the next line, or for the end of input.
  void wait_for_enter(std::string_view prompt);

  /// Whether the present line has more on it.
  [[nodiscard]] bool has_more() const;
  /// Reads a line if the present one is used up. Returns false at the end of input.
  bool fill(std::string_view prompt);
  /// Takes the next word of the present line, if any. `separators` part words as spaces do.
  std::optional<std::string> take_word(std::string_view separators = {});
  /// Returns how many words the present line still has.
  [[nodiscard]] std::size_t words_left(std::string_view separators) const;

  /// Says what was wrong with an answer. Throws InputError once that has gone on absurdly long.
  void complain(const std::string& message);
  /// Throws the InputError for input that ends too soon.
  [[noreturn]] static void fail_at_end();

 private:
  // The end of input throws too, and is no wrong answer, so `read` stays outside the `try`.
  template <class Parse, class Read>
  auto until_right(Parse parse, Read read) {
    while (true) {
      const std::string answer = read();
      try {
        return parse(std::string_view(answer));
      } catch (const InputError& error) {
        complain(error.what());
        if (console_.is_typed) rest_ = {};  // "six by six" is one wrong answer, and not three.
      }
    }
  }
  std::string word(std::string_view prompt);
  std::string line(std::string_view prompt);

  const Console& console_;
  bool ended_ = false;
  std::string line_;
  std::string_view rest_;  // This is the part of `line_` that is not yet taken.
  std::size_t complaints_ = 0;
};

/// Reads a whole number of any size, and clamps it to the range of coordinates.
std::optional<std::int64_t> to_whole_number(std::string_view word);

}  // namespace life::classroom
