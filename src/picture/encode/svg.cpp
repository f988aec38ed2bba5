// The Surface that writes SVG elements as it is drawn on.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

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

  // Each ink gets a path, in units of a block, with one rectangle for each run of that ink.
  void paste(const Raster& raster, Cell corner, const ViewBox& view_box, Box place) override {
    // XML parsers refuse an attribute of many megabytes.
    constexpr std::size_t longest_path = 1 << 18;
    sink_(fmt::format("<svg {} viewBox=\"{} {} {} {}\" preserveAspectRatio=\"none\">\n",
                      attributes(place), view_box.corner.x, view_box.corner.y, view_box.size.x,
                      view_box.size.y));
    std::map<Ink, std::string> paths;
    for (int y = 0; y < raster.height; ++y) {
      const std::span<const Ink> row = raster.row(y);
      for (auto run = row.begin(); run != row.end();) {
        const auto end = std::find_if(run, row.end(), [&](Ink ink) { return ink != *run; });
        if (*run != ink::dead)
          paths[*run] += fmt::format("M{0} {1}h{2}v1h-{2}z", corner.x + (run - row.begin()),
                                     corner.y + y, end - run);
        run = end;
      }
      for (auto& [ink, path] : paths) {
        if (path.size() <= (y + 1 < raster.height ? longest_path : 0)) continue;
        sink_(fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", colour(ink), path));
        path.clear();
      }
    }
    sink_("</svg>\n");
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
  static std::string attributes(Box box) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", box.x, box.y, box.width,
                       box.height);
  }
  [[nodiscard]] std::string colour(Ink ink) const { return fmt::format("#{:06x}", palette_[ink]); }

  Box page_;
  const Palette& palette_;
  const ByteSink& sink_;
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
