#include "life/geometry.h"

namespace life {

std::optional<Box> Bounds::to_box() const {
  const auto left = x.to_int64();
  const auto top = y.to_int64();
  const auto columns = width.to_int64();
  const auto rows = height.to_int64();
  if (!left || !top || !columns || !rows) return std::nullopt;
  if (x + width > everywhere.right() || y + height > everywhere.bottom()) return std::nullopt;
  if (*left < everywhere.x || *top < everywhere.y) return std::nullopt;
  return Box{*left, *top, *columns, *rows};
}

}  // namespace life
