// What the two console assignments, and the checker of their output, have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/assignment/questions.h"
#include "classroom/textbook.h"
#include "life/files.h"
#include "picture/text_board.h"

namespace life::classroom {

/// The most generations that an assignment can ask for, which is what an `int` holds in Java or C.
inline constexpr std::int64_t most_generations = std::numeric_limits<std::int32_t>::max();

/// What sets one of the classic assignments apart from the other.
struct Assignment {
  std::string_view name;
  std::optional<Size> size;  ///< The size of its grid, or none if that can be any square.
  Edges edges;
  int base;                            ///< The number of the first row, column and board.
  std::string_view boards;             ///< The word in each board's heading, such as "Generation".
  std::string_view example_extension;  ///< How the names of its files in patterns/classroom/ end.

  /// Returns the text of one of its example files, whose extension may be left out.
  [[nodiscard]] std::optional<std::string_view> example(std::string_view wanted) const;
  /// Returns the names of its examples, without their extension.
  [[nodiscard]] std::vector<std::string> example_names() const;
};

inline constexpr Assignment ten{"ten", Size{10, 10}, Edges::ring, 0, "Time step", ""};
inline constexpr Assignment lab{"lab", std::nullopt, Edges::dead, 1, "Generation", ".txt"};

/// Reads the cells of an answer file or a file of pairs. The list may end with a pair below the
/// base, such as -1 -1, and one more answer may follow that.
Pattern read_listed_cells(std::string_view text, const std::string& name, ReadOptions options);

/// Asks for pairs until one has a number below the assignment's base, and brings those cells to
/// life. A cell that cannot live gets a message. If `ends_freely`, an empty line or the end of
/// input ends the list too.
textbook::Grid ask_for_cells(Questions& questions, const Assignment& assignment, const Grid& grid,
                             bool ends_freely);

/// Returns a pattern as the array of rows that the model answer works on.
textbook::Grid to_array(const Pattern& pattern, const Grid& grid);
/// Prints a board under its heading.
void display(const textbook::Grid& cells, const Assignment& assignment, std::int64_t number,
             const BoardStyle& style, const Console& console);

/// Runs the assignment on the 10 x 10 grid. Throws InputError if the input ends too soon.
void run_ten(const Console& console);

/// What the lab assignment needs from its front end, besides a console.
struct LabHooks {
  /// Returns the text of the file or example that the user named, or throws InputError.
  std::function<std::string(const std::string& name)> read_file;
  /// Returns the seed for a random fill. It is called only if there is one.
  std::function<std::uint64_t()> choose_seed;
};

/// Runs the assignment on an n x n grid. Throws InputError if the input ends too soon.
void run_lab(const Console& console, const LabHooks& hooks);

}  // namespace life::classroom
