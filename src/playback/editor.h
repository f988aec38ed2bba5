// Turns what is done with a pointer or the keys into edits. It keeps the selection, the cursor, and
// a clip that *floats* over the pattern until it is put down. What cannot be done throws
// InputError.
#pragma once

#include <cstdint>
#include <optional>

#include "playback/edits.h"
#include "playback/scene.h"

namespace life {

enum class Tool : std::uint8_t {
  draw,  ///< a stroke that begins on a live cell erases
  erase,
  select,
  move,
};

class Editor {
 public:
  Editor(Player& player, Scene& scene) : player_(player), scene_(scene) {}

  void press(Pixel at, Tool tool);
  /// Whether or not it is pressed. With no pixel, it has left the picture.
  void point(std::optional<Pixel> at);
  void release();

  /// Moves the cursor if there is one, or a floating clip, or else the view.
  void move(Offset by, bool selects);
  /// Puts down a floating clip, or shows the cursor, or flips the cell under it.
  void enter();
  /// Drops a floating clip, or the selection, or the cursor. Says whether there was one.
  void cancel();
  void cancel_all();

  void drop_clip() { clip_.reset(); }
  void deselect() { selection_.reset(); }
  void select_all();
  void erase_selection();
  /// The floating clip, or the selection, or else the whole pattern.
  void turn(Turn turn);
  /// A stamp goes on floating after it is put down.
  void pick_up(Clip clip, bool is_stamp);

  struct FloatingClip {
    Clip clip;
    Box box;
  };
  [[nodiscard]] std::optional<FloatingClip> floating() const;
  [[nodiscard]] std::optional<Box> selection() const;
  [[nodiscard]] std::optional<Cell> cursor() const { return cursor_; }
  /// The cell of the grid at the cursor, or else under the pointer.
  [[nodiscard]] std::optional<Cell> pointed_cell() const;
  /// Whether cells are large enough to send_view at.
  [[nodiscard]] bool can_draw() const;

 private:
  [[nodiscard]] const Grid& grid() const { return scene_.frame().world.grid; }
  [[nodiscard]] Cell nearest_cell(Pixel pixel) const;
  [[nodiscard]] Cell inside_grid(Cell cell) const;
  void put_down();

  Player& player_;
  Scene& scene_;
  std::optional<Pixel> pointer_;
  std::optional<Cell> cursor_;
  std::optional<Box> selection_;
  std::optional<Clip> clip_;
  bool is_stamp_ = false;

  std::optional<Tool> pressed_;
  Cell anchor_;  // where a selection began, or a stroke has got to
  std::uint64_t strokes_ = 0;
};

}  // namespace life
