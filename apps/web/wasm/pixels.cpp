#include "web/wasm/pixels.h"

#include <algorithm>

#include "picture/render.h"

namespace life::web {
namespace {

/// Returns a colour as an opaque pixel, whose bytes are red, green, blue and alpha.
constexpr std::uint32_t pixel_of(Colour colour) { return __builtin_bswap32((colour << 8) | 0xff); }

/// All that the picture of the cells depends on, if no clip is floating.
struct PictureKey {
  Pattern pattern;
  Rule rule;
  Grid grid;
  Viewport viewport;
  int looks_set = 0;
  bool operator==(const PictureKey&) const = default;
};

}  // namespace

Value picture_of(const Raster& raster, const Palette& palette, const Value& spare) {
  std::vector<std::uint32_t> pixel_for_ink(palette.size());
  std::ranges::transform(palette, pixel_for_ink.begin(), pixel_of);
  // The buffer is kept, because clearing a new one for each frame takes as long as filling it.
  static std::vector<std::uint32_t> pixels;
  pixels.resize(raster.inks.size());
  std::ranges::transform(raster.inks, pixels.begin(),
                         [table = pixel_for_ink.data()](Ink ink) { return table[ink]; });
  Value picture = to_javascript(Record().add("width", raster.width).add("height", raster.height));
  const std::size_t bytes = std::span(pixels).size_bytes();
  const bool fits = !spare.isNull() && spare["byteLength"].as<std::size_t>() == bytes;
  const Value buffer = fits ? spare : Value::global("ArrayBuffer").new_(bytes);
  Value::global("Uint32Array")
      .new_(buffer)
      .call<void>("set", javascript::view_of<std::uint32_t>(pixels));
  picture.set("pixels", buffer);
  return picture;
}

Value picture_of(const Session& shown, const Value& spare) {
  const World& world = shown.scene.frame().world;
  const Viewport& viewport = shown.scene.viewport();
  const std::optional<Editor::FloatingClip> floating = shown.editor.floating();
  static std::optional<PictureKey> last;
  const PictureKey key{world.pattern, world.rule, world.grid, viewport, shown.looks_set};
  if (!floating && key == last) return Value::null();
  last = floating ? std::nullopt : std::optional(key);

  Raster raster = render(world, viewport, shown.look.line_width);
  Palette palette = palette_of(shown.look.colours, world);
  if (floating) {
    const auto accent = static_cast<Ink>(palette.size());
    palette.push_back(shown.look.accent);
    const Raster clip = render({.pattern = floating->clip.cells, .rule = floating->clip.rule},
                               viewport.shifted(Cell{} - floating->box.corner()));
    std::ranges::transform(clip.inks, raster.inks, raster.inks.begin(),
                           [=](Ink over, Ink under) { return over == ink::dead ? under : accent; });
  }
  return picture_of(raster, palette, spare);
}

}  // namespace life::web
