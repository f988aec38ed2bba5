// The editor, which turns what a user does with the pointer or the keys into edits.
#pragma once

#include <cstdint>
#include <optional>

#include "playback/edits.h"
#include "playback/scene.h"

namespace life {

/// What dragging the pointer does.
enum class Tool : std::uint8_t {
  draw,    ///< Draws with the pen. A stroke that begins on a cell in the pen's state erases.
  erase,   ///< Kills cells.
  select,  ///< Selects a rectangle.
  move,    ///< Pans the view.
};

/// Keeps the selection, the keyboard's cursor, and any *floating* clip: cells that follow the
/// pointer or the cursor until they are put down. An action that cannot be done throws InputError.
class Editor {
 public:
  Editor(Player& player, Scene& scene) : player_(player), scene_(scene) {}

  /// Begins a drag with a tool. If a clip is floating, the eraser drops it, and the pencil and the
  /// selection tool put it down.
  void press(Pixel at, Tool tool);
  /// Moves the pointer, whether or not it is pressed. No pixel means that it has left the picture.
  void point(std::optional<Pixel> at);
  /// Ends the drag, if there is one.
  void release();

  /// Returns the state that is drawn with. It is 1 unless the rule has the one that was chosen.
  [[nodiscard]] State pen() const;
  /// Chooses the state to draw with. Throws InputError if it is 0, or the rule lacks it.
  void set_pen(std::int64_t state);
  /// Chooses the next state, or with -1 the one before. The last is followed by state 1.
  void cycle_pen(int by);

  /// Handles an arrow key. It moves the cursor or a floating clip if there is one, and otherwise
  /// pans. If `selects`, it extends the selection.
  void move(Offset by, bool selects);
  /// Handles the Enter key. It puts down a floating clip, or else flips the cell at the cursor, or
  /// else shows the cursor.
  void enter();
  /// Handles the Esc key. It gives up a seek, or else drops the floating clip, or else the
  /// selection, or else the cursor.
  void cancel();
  /// Drops the floating clip, the selection and the cursor.
  void cancel_all();

  /// Discards the floating clip, without putting it down.
  void drop_clip() { clip_.reset(); }
  /// Removes the selection, and leaves its cells as they are.
  void deselect() { selection_.reset(); }
  /// Selects a finite grid, or on any other grid the pattern's bounding box.
  void select_all();
  /// Kills the selected cells.
  void erase_selection();
  /// Rotates or flips the floating clip, or else the selection, or else the whole pattern.
  void turn(Turn turn);
  /// Makes a clip float. A *stamp* goes on floating after it is put down, so it can be repeated.
  void pick_up(Clip clip, bool is_stamp);

  /// A floating clip, and the box in which it would be put down.
  struct FloatingClip {
    Clip clip;
    Box box;
  };
  /// Returns the floating clip, unless there is none or it no longer fits on the grid.
  [[nodiscard]] std::optional<FloatingClip> floating() const;
  /// Returns the part of the selection that lies within the grid, if there is any.
  [[nodiscard]] std::optional<Box> selection() const;
  /// Returns the cell at the keyboard's cursor, if the cursor is shown.
  [[nodiscard]] std::optional<Cell> cursor() const { return cursor_; }
  /// Returns the cell at the cursor, or else under the pointer, if that is a cell of the grid.
  [[nodiscard]] std::optional<Cell> pointed_cell() const;
  /// Whether cells are shown large enough to draw on.
  [[nodiscard]] bool can_draw() const;

 private:
  [[nodiscard]] const Grid& grid() const { return scene_.frame().world.grid; }
  [[nodiscard]] Cell nearest_cell(Pixel pixel) const;
  [[nodiscard]] Cell inside_grid(Cell cell) const;
  [[nodiscard]] int states() const;
  void put_down();

  Player& player_;
  Scene& scene_;
  std::optional<Pixel> pointer_;
  std::optional<Cell> cursor_;
  std::optional<Box> selection_;
  std::optional<Clip> clip_;
  bool is_stamp_ = false;
  State pen_ = 1;

  std::optional<Tool> pressed_;  // The tool of the drag that is under way.
  Cell anchor_;                  // Where the selection began, or where the stroke has got to.
  std::uint64_t strokes_ = 0;    // The number of the latest stroke, which is its `Change::gesture`.
};

}  // namespace life
