// What a Life program printed: its boards under one reading, and what stands around them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/transcript/board.h"
#include "format/board_text/readings.h"

namespace life::check {

/// One board of a transcript, and where it was found.
struct PrintedBoard {
  Board cells;
  std::size_t line = 0;
  std::string heading{};  ///< The heading, such as "Generation 3", if it has one.
  /// Whether the text before it suggests that another run starts here.
  bool may_start_run = false;
};

/// Something other than a cell that is wrong with the output.
struct Flaw {
  std::size_t board = 0;  ///< The first board that it spoils, which may be one past the last.
  std::string_view key;   ///< The likely cause: "wrong_shape", "cut_off" or "crashed".
  std::string description;
};

/// All that a program printed, under one reading.
struct Transcript {
  std::vector<PrintedBoard> boards;  ///< These have one size, even if one was printed with another.
  Symbols symbols;
  std::optional<Flaw> flaw{};
  /// The student's numbers for the first row and column, where they were printed.
  std::optional<std::int64_t> first_row{};
  std::optional<std::int64_t> first_column{};
  /// Each kind of line that was not read as cells, in words.
  std::vector<std::string> set_aside{};
  std::vector<std::string> remarks{};   ///< What looks odd, but is no mistake in Life.
  std::string heading_without_board{};  ///< The next board's heading, if that ends the output.

  [[nodiscard]] Size size() const { return boards.front().cells.size(); }
};

/// Returns at most `most` of a reading's boards, and any flaw in their shapes. Throws InputError if
/// the shapes are so uneven that the reading itself is in doubt.
Transcript read_boards(const board_text::Page& page, const board_text::Reading& reading,
                       std::size_t most);
/// Adds what the lines around the boards say. The transcript must have all of the reading's boards.
void read_surroundings(const board_text::Page& page, const board_text::Reading& reading,
                       Transcript& transcript);

/// Whether a line is one that a language's runtime prints when a program crashes.
bool tells_of_crash(std::string_view line);

}  // namespace life::check
