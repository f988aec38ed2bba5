// Reading boards from text, step 3 of 4: which two symbols are the cells, and which lines are rows.
//
// Take the cells out of a row, and what is left is the same for every row. That is its *shape*.
// The symbols are the pair under which the most lines share one shape.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/non_copyable.h"
#include "format/board_text/numbers.h"
#include "format/board_text/screen.h"
#include "pattern/symbols.h"

namespace life::board_text {

/// How a symbol looks to a reader. Of two symbols, the one that looks later in this list is alive.
enum class Look : std::uint8_t { dead, usually_dead, neutral, usually_alive, alive };
/// Returns how a symbol looks, by custom.
Look look_of(char32_t symbol);

/// Whether a line is one symbol, over and over.
bool is_solid(Text text);

/// The bytes that stand for the cells in a Screen's lines.
struct CellBytes {
  char alive = '#';
  char dead = ' ';
};

/// What is left of a line when its cells are taken out.
struct Shape {
  std::string frame;  ///< What is not cells. It keeps its spaces only if dead cells are spaces.
  std::size_t length = 0;  ///< The number of slots, or 0 if that may differ between rows.
  bool is_spaced = false;  ///< Whether anything stands between visible cells.
  bool is_numbered = false;
  auto operator<=>(const Shape&) const = default;
};

/// A line that may be a row of cells.
struct Row {
  const Line* line = nullptr;
  /// A slot is 1 if it holds the live symbol. There is a slot for each cell or, if dead cells are
  /// spaces, for each column of the line.
  std::span<const std::uint8_t> slots;
  std::size_t column = 0;  ///< The column at which the slots begin.
  bool is_ragged = false;  ///< Whether it has a row's characters, but not a row's shape.

  [[nodiscard]] bool has_live_slot() const;
  /// Whether all of its slots are alike.
  [[nodiscard]] bool is_uniform() const;
};

/// A text's lines, and those of them that may be rows. It cannot be copied, as they point into it.
class Page : NonCopyable {
 public:
  /// Finds the rows, and the symbols too unless they are given. There are no rows if nothing looks
  /// like a board.
  Page(Screen shown, const std::optional<Symbols>& given);

  /// Whether dead cells are drawn as spaces.
  [[nodiscard]] bool has_blank_cells() const { return alphabet.dead == ' '; }
  /// Whether a row of dead cells is an empty line, and so looks like a line between two boards.
  [[nodiscard]] bool has_invisible_rows() const { return has_blank_cells() && shape == Shape{}; }
  /// Returns the live and the dead symbol, as UTF-8.
  [[nodiscard]] Symbols symbols() const;
  /// Returns how the symbol that this byte stands for looks.
  [[nodiscard]] Look look(char byte) const;
  /// Whether a line that is not a row starts with a row's worth of live and dead cells.
  [[nodiscard]] bool starts_with_row(const Line& line) const;

  Screen screen;
  Numbers numbers;
  CellBytes alphabet;
  Shape shape;
  bool is_trimmed = true;  ///< Whether no row ends in a space.
  std::vector<Row> rows;

 private:
  void find_rows();
  void compare_numbered_rows();

  std::vector<std::uint8_t> slots_;
};

}  // namespace life::board_text
