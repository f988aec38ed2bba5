// What the two console assignments, and the checker of their output, have in common.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/textbook.h"
#include "cli/classroom/questions.h"
#include "common/command.h"
#include "life/files.h"
#include "picture/text_board.h"

namespace life::cli {

/// As many generations as an `int` holds in the languages that these are set in.
inline constexpr std::int64_t most_generations = std::numeric_limits<std::int32_t>::max();

struct Assignment {
  std::string_view name;
  std::optional<Size> size;  ///< none: any square
  Edges edges;
  int base;                 ///< the number of the first row, column and board
  std::string_view boards;  ///< what its boards are called
  std::string_view example_extension;

  /// The text of one of the files in patterns/classroom/, by its name with or without extension.
  [[nodiscard]] std::optional<std::string_view> example(std::string_view wanted) const;
  [[nodiscard]] std::vector<std::string> example_names() const;
};

inline constexpr Assignment ten{"ten", Size{10, 10}, Edges::ring, 0, "Time step", ""};
inline constexpr Assignment lab{"lab", std::nullopt, Edges::dead, 1, "Generation", ".txt"};

/// The cells of an answer file or a file of pairs, which may end with a pair below the base, and
/// after that one more answer.
Pattern read_listed_cells(std::string_view text, const std::string& name, ReadOptions options);

/// Asks for pairs until one has a number below the assignment's base, and brings those cells to
/// life. One that cannot live gets a message. If `ends_freely`, an empty line or the end of input
/// ends the list too.
textbook::Grid ask_for_cells(Questions& questions, const Assignment& assignment, const Grid& grid,
                             bool ends_freely);

textbook::Grid to_array(const Pattern& pattern, const Grid& grid);
/// Prints a board under its heading.
void display(const textbook::Grid& cells, const Assignment& assignment, std::int64_t number,
             const BoardStyle& style);

Command ten_command();
Command lab_command();

}  // namespace life::cli
