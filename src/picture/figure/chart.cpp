#include "picture/figure/chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace life {
namespace {

constexpr int chart_width = 960;
constexpr int gap = 16;
constexpr int line_height = 26;
constexpr TextStyle plain{.scale = 2};
constexpr TextStyle centred{.scale = 2, .align = Align::centre};

/// Okabe and Ito's colours, which readers with any colour vision can tell apart. Further series use
/// darker versions of them.
constexpr std::array<Colour, 7> hues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                     0xe69f00, 0x56b4e9, 0x555555};
constexpr std::size_t series_inks = 3 * hues.size();

Ink ink_of(std::size_t series) { return static_cast<Ink>(1 + (series % series_inks)); }

Palette chart_palette() {
  Palette palette = palette_of(light_colours);
  palette[ink::line] = 0xe2e4e8;
  for (std::size_t series = 0; series < series_inks; ++series) {
    const std::size_t round = series / hues.size();
    palette[ink_of(series)] =
        blend(hues[series % hues.size()], 0, 0.35 * static_cast<double>(round));
  }
  return palette;
}

/// The range of an axis, with ticks at round numbers.
class AxisScale {
 public:
  AxisScale(double low, double high, bool counts_things)
      : low_(low), high_(high > low ? high : low + 1) {
    constexpr double max_ticks = 7;
    const double least = std::max((high_ - low_) / max_ticks, counts_things ? 1.0 : 0.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * power >= least * (1 - slack)) step_ = factor * power;
    }
  }

  void end_at_a_tick() { high_ = std::ceil((high_ / step_) - slack) * step_; }
  [[nodiscard]] double share_of(double value) const { return (value - low_) / (high_ - low_); }

  [[nodiscard]] std::vector<std::pair<double, std::string>> ticks() const {
    std::vector<std::pair<double, std::string>> found;
    for (auto n = std::llround(std::ceil((low_ / step_) - slack));
         static_cast<double>(n) <= (high_ / step_) + slack; ++n) {
      const double value = static_cast<double>(n) * step_;
      found.emplace_back(share_of(value), step_ >= 1 ? with_commas(std::llround(value))
                                                     : fmt::format("{:.10g}", value));
    }
    return found;
  }

 private:
  static constexpr double slack = 1e-9;

  double low_;
  double high_;
  double step_ = 1;
};

AxisScale x_scale(const Chart& chart) {
  double low = std::numeric_limits<double>::max();
  double high = 0;
  for (const Panel& panel : chart.panels) {
    for (const Series& series : panel.series) {
      for (const DataPoint& reading : series.readings) {
        low = std::min(low, reading.x);
        high = std::max(high, reading.x);
      }
    }
  }
  return {std::min(low, high), high, chart.counts_things};
}

AxisScale y_scale(const Panel& panel, bool counts_things) {
  double high = 0;
  for (const Series& series : panel.series) {
    for (const DataPoint& reading : series.readings)
      high = std::max(high, reading.y + reading.error);
  }
  AxisScale scale(0, high, counts_things);
  scale.end_at_a_tick();
  return scale;
}

std::string shortened(std::string_view text, int pixels) {
  std::string shown = printable(text);
  if (plain.width_of(shown) <= pixels) return shown;
  std::size_t end = 0;
  while (plain.width_of(shown.substr(0, end) + "....") <= pixels)
    end += first_character(std::string_view(shown).substr(end)).bytes;
  return shown.substr(0, end) + "...";
}

class ChartLayout {
 public:
  explicit ChartLayout(Chart chart)
      : chart_(std::move(chart)),
        x_(x_scale(chart_)),
        panel_height_(chart_.panels.size() == 1 ? 440 : 220) {
    for (const Panel& panel : chart_.panels) {
      for (const auto& [share, text] : y_scale(panel, chart_.counts_things).ticks())
        left_ = std::max(left_, (3 * gap) + plain.height() + plain.width_of(text));
    }
    lay_out_legend();
  }

  [[nodiscard]] Size size() const {
    const std::int64_t lines = 2 + std::ssize(chart_.notes);
    return {chart_width, frame_of(chart_.panels.size() - 1).bottom() + (lines * line_height) + gap};
  }

  void draw(Surface& surface) const {
    surface.write(shortened(chart_.title, chart_width - (2 * gap)), {chart_width / 2, line_height},
                  centred);
    for (std::size_t i = 0; i < legend_.size(); ++i) {
      const auto& [at, name] = legend_[i];
      surface.fill({at.x, at.y - 2, gap, 4}, ink_of(i));
      surface.write(name, at + Offset{gap + 6, 0}, plain);
    }
    for (std::size_t i = 0; i < chart_.panels.size(); ++i)
      draw_panel(surface, chart_.panels[i], frame_of(i));

    const Box last = frame_of(chart_.panels.size() - 1);
    for (const auto& [share, text] : x_.ticks())
      surface.write(text, {std::lround(place(last, share, 0).x), last.bottom() + gap + 2}, centred);
    std::int64_t y = last.bottom() + gap + line_height + 4;
    surface.write(chart_.x_label, {last.x + (last.width / 2), y}, centred);
    for (const std::string& note : chart_.notes) {
      y += line_height;
      surface.write(note, {chart_width / 2, y}, centred);
    }
  }

 private:
  void lay_out_legend() {
    Cell at{left_, top_};
    for (const Series& series : chart_.panels.front().series) {
      if (series.name.empty()) continue;
      const std::string name = shortened(series.name, chart_width / 2);
      const int width = plain.width_of(name) + (3 * gap);
      if (at.x + width > chart_width) at = {left_, at.y + line_height};
      legend_.emplace_back(at, name);
      at.x += width;
    }
    if (!legend_.empty()) top_ = at.y + line_height;
  }

  [[nodiscard]] Box frame_of(std::size_t panel) const {
    constexpr int right_margin = 64;  // This leaves room for half of the last tick's number.
    return {left_, top_ + (static_cast<std::int64_t>(panel) * (panel_height_ + (2 * gap))),
            chart_width - left_ - right_margin, panel_height_};
  }

  static Point place(Box frame, double across, double up) {
    return {static_cast<double>(frame.x) + (across * static_cast<double>(frame.width)),
            static_cast<double>(frame.bottom()) - (up * static_cast<double>(frame.height))};
  }

  void draw_panel(Surface& surface, const Panel& panel, Box frame) const {
    const AxisScale y = y_scale(panel, chart_.counts_things);
    for (const auto& [share, text] : x_.ticks())
      surface.fill({std::lround(place(frame, share, 0).x), frame.y, 1, frame.height}, ink::line);
    for (const auto& [share, text] : y.ticks()) {
      const std::int64_t height = std::lround(place(frame, 0, share).y);
      surface.fill({frame.x, height, frame.width, 1}, ink::line);
      surface.write(text, {frame.x - 10, height}, {.scale = 2, .align = Align::right});
    }
    surface.fill({frame.x, frame.y, 1, frame.height}, ink::label);
    surface.fill({frame.x, frame.bottom(), frame.width + 1, 1}, ink::label);
    surface.write(panel.y_label, {gap + (plain.height() / 2), frame.y + (frame.height / 2)},
                  {.scale = 2, .align = Align::centre, .is_upward = true});

    for (std::size_t i = 0; i < panel.series.size(); ++i)
      draw_series(surface, panel.series[i], y, frame, ink_of(i));
  }

  void draw_series(Surface& surface, const Series& series, const AxisScale& y, Box frame,
                   Ink ink) const {
    const auto point_at = [&](const DataPoint& reading, double above = 0) {
      return place(frame, x_.share_of(reading.x), y.share_of(std::max(reading.y + above, 0.0)));
    };
    std::vector<Point> line;
    for (const DataPoint& reading : series.readings) {
      line.push_back(point_at(reading));
      if (reading.error > 0) {
        surface.stroke(
            std::array{point_at(reading, -reading.error), point_at(reading, reading.error)}, ink);
      }
    }
    surface.stroke(line, ink);

    constexpr std::size_t max_marked = 40;
    for (const DataPoint& reading : series.readings) {
      const Point point = point_at(reading);
      const Cell centre{std::lround(point.x), std::lround(point.y)};
      const auto fill_square = [&](std::int64_t side, Ink filling) {
        surface.fill({centre.x - (side / 2), centre.y - (side / 2), side, side}, filling);
      };
      if (!reading.label.empty()) {
        fill_square(10, ink);
        fill_square(6, ink::dead);
        surface.write(reading.label, centre + Offset{8, -12}, {.scale = 2, .ink = ink});
      } else if (series.readings.size() <= max_marked) {
        fill_square(6, ink);
      }
    }
  }

  Chart chart_;
  AxisScale x_;
  int panel_height_;
  int left_ = 0;
  std::int64_t top_ = (2 * line_height) + 4;
  std::vector<std::pair<Cell, std::string>> legend_;
};

}  // namespace

Drawing drawing_of(Chart chart) {
  std::string title = chart.title;
  const ChartLayout layout(std::move(chart));
  return {.size = layout.size(),
          .palette = chart_palette(),
          .draw = [layout](Surface& surface) { layout.draw(surface); },
          .title = std::move(title)};
}

}  // namespace life
