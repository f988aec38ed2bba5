// The terminal. Only screen.cpp knows ncurses, whose macros take many ordinary names.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "io/file_io.h"
#include "life/world.h"
#include "picture/glyphs.h"
#include "terminal/wakeup_pipe.h"

namespace life::terminal {

/// A character, or one of these.
using Key = char32_t;
namespace key {
inline constexpr Key enter = '\n';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
inline constexpr Key left = 0x110000;  // past Unicode
inline constexpr Key right = left + 1;
inline constexpr Key up = left + 2;
inline constexpr Key down = left + 3;
inline constexpr Key home = left + 4;
inline constexpr Key end = left + 5;
constexpr Key control(char letter) { return static_cast<Key>(letter - 'a' + 1); }
}  // namespace key

/// In characters, from the top-left corner.
struct ScreenPosition {
  int column = 0;
  int row = 0;
};

struct Mouse {
  enum class Action : std::uint8_t { press_left, press_right, drag, release, wheel_up, wheel_down };
  Action action{};
  ScreenPosition at;
};

struct Paste {
  std::string text;
};

using Input = std::variant<Key, Mouse, Paste>;

/// Takes the terminal over, and gives it back as it was, also for the length of a Ctrl-Z.
class Screen {
 public:
  /// Throws InputError if the terminal cannot move its cursor, or has no keyboard.
  explicit Screen(const WakeupPipe& wakeup);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(Screen&&) = delete;
  ~Screen();

  [[nodiscard]] int columns() const { return size_.column; }
  [[nodiscard]] int rows() const { return size_.row; }
  [[nodiscard]] Alphabet alphabet() const { return alphabet_; }
  [[nodiscard]] bool has_colour() const { return has_colour_; }

  /// Sleeps until there is input, the bell rings or the size changes. Returns false if the terminal
  /// has gone.
  bool wait();
  std::optional<Input> next_input();

  /// From the top-left corner, in rows as wide as the screen. The world decides the colours.
  void put(std::span<const Glyph> glyphs, const World& world) const;
  /// In reverse video, padded or cut to `width` columns. Any text is safe.
  void put_bar(ScreenPosition at, std::string_view text, int width) const;
  /// Sends what has changed, and shows the terminal's cursor if it has a place.
  void show(std::optional<ScreenPosition> cursor);
  void repaint();

 private:
  void enter_full_screen();
  void update_size();

  const WakeupPipe& wakeup_;
  std::unique_ptr<std::FILE, CloseFile> own_keyboard_;  // if standard input is something else
  std::FILE* keyboard_ = stdin;
  Alphabet alphabet_ = Alphabet::ascii;
  bool has_colour_ = false;
  bool shows_cursor_ = false;
  ScreenPosition size_;
};

}  // namespace life::terminal
