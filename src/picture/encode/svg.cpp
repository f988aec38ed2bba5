// The Surface that writes SVG elements as it is drawn on.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "picture/encode/image.h"

namespace life {
namespace {

class SvgSurface final : public Surface {
 public:
  SvgSurface(const Drawing& drawing, const ByteSink& sink)
      : page_(drawing.page()), palette_(drawing.palette), sink_(sink) {}

  [[nodiscard]] Box visible() const override { return page_; }

  void fill(Box box, Ink ink) override {
    sink_(fmt::format("<rect {} fill=\"{}\"/>\n", attributes(box), colour(ink)));
  }

  // Each run of one ink becomes a rectangle, in units of a block.
  void paste(const Raster& raster, Cell corner, const ViewBox& view_box, Box place) override {
    open_view(view_box, place, "");
    for (int y = 0; y < raster.height; ++y) {
      const std::span<const Ink> row = raster.row(y);
      for (auto run = row.begin(); run != row.end();) {
        const auto end = std::find_if(run, row.end(), [&](Ink ink) { return ink != *run; });
        if (*run != ink::dead)
          add_to_path(*run, fmt::format("M{0} {1}h{2}v1h-{2}z", corner.x + (run - row.begin()),
                                        corner.y + y, end - run));
        run = end;
      }
    }
    close_view();
  }

  // The unit is a twelfth of a cell, in which every corner of a hexagon is a whole number.
  void paste_slanted(const Raster& cells, const SlantedView& view, Box place) override {
    constexpr double units = 12;
    const bool has_lines = view.line_width > 0;
    open_view({{units * view.corner.x, units * view.corner.y},
               {units * static_cast<double>(place.width) / view.pitch.x,
                units * static_cast<double>(place.height) / view.pitch.y}},
              place,
              has_lines
                  ? fmt::format(R"( shape-rendering="auto" stroke="{}" stroke-width="{:.3g}")",
                                colour(ink::line), units * view.line_width / view.pitch.x)
                  : "");
    for (int y = 0; y < cells.height; ++y) {
      for (int x = 0; x < cells.width; ++x) {
        if (cells.at(x, y) == ink::dead && !has_lines) continue;
        const Point top = corners_of_hexagon({x, y}).front();
        add_to_path(cells.at(x, y), fmt::format("M{:.0f} {:.0f}l6 4v8l-6 4l-6-4v-8z", units * top.x,
                                                units * top.y));
      }
    }
    close_view();
  }

  void stroke(std::span<const Point> points, Ink ink) override {
    std::string list;
    for (const auto [x, y] : points)
      list += fmt::format("{}{:.1f},{:.1f}", list.empty() ? "" : " ", x, y);
    sink_(fmt::format(
        "<polyline fill=\"none\" stroke=\"{}\" stroke-width=\"2\" stroke-linejoin=\"round\" "
        "shape-rendering=\"auto\" points=\"{}\"/>\n",
        colour(ink), list));
  }

  void write(std::string_view text, Cell at, const TextStyle& text_style) override {
    constexpr std::array anchors{"start", "middle", "end"};
    sink_(fmt::format(
        "<text x=\"{}\" y=\"{}\" dy=\"0.35em\" font-size=\"{}\" text-anchor=\"{}\" "
        "fill=\"{}\"{}>{}</text>\n",
        at.x, at.y, text_style.height() + 1, anchors[static_cast<std::size_t>(text_style.align)],
        colour(text_style.ink),
        text_style.is_upward ? fmt::format(" transform=\"rotate(-90 {} {})\"", at.x, at.y) : "",
        xml_text(text)));
  }

 private:
  /// Begins an element that shows `view_box` in `place`, and is filled with a path for each ink.
  void open_view(const ViewBox& view_box, Box place, std::string_view more_attributes) {
    sink_(fmt::format("<svg {} viewBox=\"{} {} {} {}\" preserveAspectRatio=\"none\"{}>\n",
                      attributes(place), view_box.corner.x, view_box.corner.y, view_box.size.x,
                      view_box.size.y, more_attributes));
  }

  void add_to_path(Ink ink, std::string_view shape) {
    // XML parsers refuse an attribute of many megabytes.
    constexpr std::size_t longest_path = 1 << 18;
    paths_[ink] += shape;
    if (paths_[ink].size() > longest_path) write_paths();
  }

  void write_paths() {
    for (const auto& [ink, path] : std::exchange(paths_, {}))
      sink_(fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", colour(ink), path));
  }

  void close_view() {
    write_paths();
    sink_("</svg>\n");
  }

  static std::string attributes(Box box) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", box.x, box.y, box.width,
                       box.height);
  }
  [[nodiscard]] std::string colour(Ink ink) const { return fmt::format("#{:06x}", palette_[ink]); }

  Box page_;
  const Palette& palette_;
  const ByteSink& sink_;
  std::map<Ink, std::string> paths_;  // The shapes of the open view that are yet to be written.
};

}  // namespace

void write_svg(const Drawing& drawing, const ByteSink& sink) {
  const auto [width, height] = drawing.size;
  sink(
      fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
                  "viewBox=\"0 0 {0} {1}\" "
                  "role=\"img\" font-family=\"sans-serif\" shape-rendering=\"crispEdges\">\n",
                  width, height));
  if (!drawing.title.empty()) sink("<title>" + xml_text(drawing.title) + "</title>\n");
  std::string description;
  for (const std::string& line : drawing.description) description += xml_text(line) + '\n';
  if (!description.empty()) sink("<desc>" + description + "</desc>\n");
  SvgSurface surface(drawing, sink);
  surface.fill(drawing.page(), ink::dead);
  drawing.draw(surface);
  sink("</svg>\n");
}

}  // namespace life
