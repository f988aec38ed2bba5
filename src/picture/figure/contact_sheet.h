// Boards on a page: how large the cells are, and where the boards, numbers and labels go.
#pragma once

#include <cstdint>
#include <optional>

#include "life/error.h"
#include "life/world.h"
#include "picture/encode/surface.h"
#include "picture/palette.h"
#include "picture/viewport.h"

namespace life {

/// What is not set is chosen to suit the pattern.
struct SheetStyle {
  std::optional<int> cell_size{};
  std::optional<Size> size{};  ///< of the whole picture; with a height of 0, of its longer side
  std::optional<std::int64_t> boards_across{};
  Colours colours = light_colours;
  std::optional<bool> lines{};
  std::optional<bool> labels{};  ///< the generation, under each board
  bool numbers = false;          ///< of rows and columns
  int base = 0;
  bool changes = false;  ///< births and deaths get colours
};

/// A sheet would have more pixels than anything can show, or too few for what was asked.
class SheetSizeError : public InputError {
 public:
  using InputError::InputError;
};

/// A generation to be drawn.
struct PictureFrame {
  /// If the generation before is not known, no cell counts as changed.
  [[nodiscard]] const Pattern& cells_before() const { return before ? *before : world.pattern; }

  World world;
  std::optional<Pattern> before{};  ///< The generation before, if changes are shown.
  Point drift{};                    ///< The cells by which the view has moved.
};

class ContactSheet {
 public:
  /// Throws SheetSizeError.
  ContactSheet(const SheetStyle& style, Bounds view, const Grid& grid, std::int64_t boards,
               Count last_generation);

  [[nodiscard]] Size size() const { return size_; }
  /// On all boards together.
  [[nodiscard]] std::int64_t blocks() const { return blocks_.width * blocks_.height * boards_; }
  void draw(Surface& surface, std::int64_t place, const PictureFrame& board) const;
  /// For a sheet of one board: a box that holds every pixel in which two drawings of it differ.
  [[nodiscard]] Box changed_part(const PictureFrame& before, const PictureFrame& after) const;

 private:
  void choose_scale();
  void zoom_out(Size room);
  void set_margins();
  [[nodiscard]] Size page_for(Size board) const;
  [[nodiscard]] Size room_for_a_board(Size page) const;
  [[nodiscard]] Box box_of_board(std::int64_t place) const;
  [[nodiscard]] Box changed_blocks(const PictureFrame& before, const PictureFrame& after) const;
  void draw_cells(Surface& surface, Box place, const PictureFrame& board, Offset scrolled) const;
  [[nodiscard]] Raster shade(const PictureFrame& board, Box blocks) const;
  void draw_lines(Surface& surface, Box place, Offset scrolled) const;
  void draw_numbers(Surface& surface, Box place) const;
  [[nodiscard]] Cell label_centre(Box place) const;
  [[nodiscard]] std::string label_for(const Count& generation) const;

  SheetStyle style_;
  Bounds view_;
  Cell zero_;  // the cell whose row and column are numbered 0
  std::int64_t boards_;
  Size arrangement_;  // boards across and down
  Count last_generation_;

  std::int64_t cell_size_ = 0;  // 0 when zoomed out
  std::size_t level_ = 0;
  Size blocks_;
  Size board_;  // from here on, in pixels
  TextStyle text_style_;
  Offset numbers_room_;
  Size label_room_;
  std::int64_t gap_ = 0;
  Size size_;
};

}  // namespace life
