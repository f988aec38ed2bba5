// Line charts, with labelled axes.
#pragma once

#include <string>
#include <vector>

#include "picture/encode/image.h"

namespace life {

/// One data point.
struct DataPoint {
  double x = 0;
  double y = 0;
  double error = 0;     ///< A bar reaches this far above and below the point.
  std::string label{};  ///< A point with a label is drawn hollow, with the label beside it.
};

/// The points that one line joins.
struct Series {
  std::string name;  ///< The name in the legend, which lists only the first panel's series.
  std::vector<DataPoint> readings;
};

/// One plot, with a y axis of its own.
struct Panel {
  std::string y_label;
  std::vector<Series> series;
};

/// A chart of one or more panels, which are stacked and share the x axis. Their y axes begin at 0.
struct Chart {
  std::string title;
  std::string x_label;
  std::vector<Panel> panels;
  bool counts_things = false;        ///< Whether all ticks must be at whole numbers.
  std::vector<std::string> notes{};  ///< Lines of up to 76 characters, under the x axis.
};

/// Lays out a chart, and returns it ready to be written as a file.
Drawing drawing_of(Chart chart);

}  // namespace life
