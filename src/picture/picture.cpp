#include "picture/picture.h"

#include <fmt/format.h>

#include <utility>

#include "picture/gif.h"

namespace life {
namespace {

void write_animation(Film& film, const Sheet& sheet, const PictureOptions& options,
                     const ByteSink& sink) {
  constexpr std::int64_t most_pixels = 10'000'000'000;
  const auto [width, height] = sheet.size();
  if (width * height * film.frames() > most_pixels) {
    throw PictureSizeError(
        fmt::format("an animation of {} of {} x {} pixels is too large to be useful",
                    counted(film.frames(), "frame"), with_commas(width), with_commas(height)),
        true);
  }
  // A short loop would only flicker at the usual rate.
  const double usual_rate = film.frames() < 8 ? 4 : 12.5;
  GifWriter gif(sheet.size(), palette_of(options.style.colours),
                options.frames_a_second.value_or(usual_rate), sink);
  film.play(
      [&](std::int64_t /*frame*/, const Board& board) {
        gif.add(rasterise({.size = sheet.size(),
                           .draw = [&](Surface& surface) { sheet.draw(surface, 0, board); }}));
      },
      options.watch);
  gif.finish();
}

void write_still(Film& film, const Sheet& sheet, const PictureOptions& options,
                 const ByteSink& sink) {
  constexpr std::int64_t most_svg_cells = 2048L * 2048;
  if (options.format == ImageFormat::svg && sheet.blocks() > most_svg_cells) {
    throw PictureSizeError(
        fmt::format("an SVG of {} is too large to be useful", counted(sheet.blocks(), "cell")),
        true);
  }
  const auto draw = [&](Surface& surface) {
    film.play([&](std::int64_t frame, const Board& board) { sheet.draw(surface, frame, board); },
              options.watch);
  };
  write_image({sheet.size(), palette_of(options.style.colours), draw, film.first().name,
               film.first().comments},
              options.format, sink);
}

}  // namespace

PictureFacts write_picture(World start, PictureOptions options, const ByteSink& sink) {
  const bool is_animated = options.format == ImageFormat::gif;
  if (!is_animated) options.shots.frames = options.shots.frames.value_or(1);
  Film film(std::move(start), options.shots,
            {.generation_before = options.style.changes, .fixed_view = options.style.numbers},
            options.run, options.watch);
  const Sheet sheet(options.style, film.view(), film.first().grid, is_animated ? 1 : film.frames(),
                    film.last_generation());
  (is_animated ? write_animation : write_still)(film, sheet, options, sink);
  return {sheet.size(), film.frames(), film.loops()};
}

}  // namespace life
