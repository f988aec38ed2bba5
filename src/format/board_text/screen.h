// Reading boards from text, step 1 of 4: the text as a terminal would show it.
//
// The later steps find cells by their columns, so each line is rewritten with one byte for each
// column. That also removes differences that say nothing about the board: escape codes, "true" for
// 1, "0.0" for 0, quotation marks, and the outer brackets of a printed array.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life::board_text {

using Text = std::string_view;
inline constexpr std::size_t npos = Text::npos;

/// One line of the screen.
struct Line {
  enum class Kind : std::uint8_t {
    symbols,         ///< The line may be a row of cells.
    words,           ///< The line is a prompt, a heading or a remark.
    column_numbers,  ///< The line numbers the columns.
  };

  Text source;               ///< The whole line, as it is in the file.
  Text text;                 ///< One byte for each column. Row numbers have been cut off.
  std::uint32_t number = 0;  ///< The line's number in the file, from 1.
  std::uint32_t indent = 0;  ///< How many columns were cut off with the row number.
  std::optional<int> row_number{};
  Kind kind = Kind::symbols;
  /// Whether the screen was cleared or an outer bracket opened, just before this line.
  bool starts_picture = false;
  /// When answers are piped in, nothing ends a prompt's line, and a board may start on it. So the
  /// rest of such a line is listed again, with this flag.
  bool follows_prompt = false;
};

/// All the lines of a text, rewritten with one byte for each column.
class Screen {
 public:
  /// The text must outlive the screen. No character of `cells` is taken for punctuation.
  explicit Screen(Text text, Text cells = {});

  /// Makes a screen on which x and o are in upper case, in lines that have no other letters.
  static Screen ignoring_case(Text text);

  /// Returns the byte that stands for a character in the lines.
  char byte_for(char32_t character);
  /// Returns lines' bytes as UTF-8.
  [[nodiscard]] std::string spelt(Text bytes) const;

  std::vector<Line> lines;
  bool ends_within_line = false;  ///< Whether the text stops without a line end.

 private:
  void add_source_line(Line line);
  void add_shown_line(Line line, std::string text);
  void add_rows(Line line, Text text);
  void add(Line line, std::string text);

  std::string cells_;
  std::deque<std::string> rewritten_;
  std::u32string letters_;  // These are the characters beyond ASCII, by their bytes.
  std::u32string symbols_;
};

/// Whether a byte of a line stands for a letter, in any script.
bool is_any_letter(char byte);
/// Returns the text without any of these characters at its ends.
Text without(Text text, Text ends);
/// Returns the text after a leading word "Row", or else all of it.
Text after_row_word(Text text);

}  // namespace life::board_text
