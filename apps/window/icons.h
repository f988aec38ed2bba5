#pragma once

#include <QIcon>
#include <cstdint>

namespace life::window {

enum class IconKind : std::uint8_t {
  reset,
  back,
  play,
  pause,
  step,
  random,
  draw,
  erase,
  select,
  move,
  zoom_out,
  zoom_in,
  fit,
  follow,
  glider,
};

/// It is drawn anew whenever it is shown, so it suits any screen and either theme.
QIcon icon_of(IconKind kind);

}  // namespace life::window
