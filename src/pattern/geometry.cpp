#include "life/geometry.h"

#include "base/names.h"

namespace life {
namespace {

constexpr auto transform_names = std::to_array<Named<Transform>>({
    {Transform::identity, "identity"},
    {Transform::rot90, "rot90", "rccw"},
    {Transform::rot180, "rot180", "flip"},
    {Transform::rot270, "rot270", "rcw"},
    {Transform::flip_x, "flip_x"},
    {Transform::flip_y, "flip_y"},
    {Transform::swap_xy, "swap_xy", "transpose"},
    {Transform::swap_xy_flip, "swap_xy_flip"},
});

}  // namespace

std::string_view name(Transform transform) { return name_in(transform_names, transform); }

Transform parse_transform(std::string_view name) {
  return value_in(transform_names, name, "a transform");
}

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
