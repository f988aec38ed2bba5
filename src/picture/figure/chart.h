// Line charts, with labelled axes.
#pragma once

#include <string>
#include <vector>

#include "picture/encode/image.h"

namespace life {

struct Reading {
  double x = 0;
  double y = 0;
  double error = 0;     ///< A bar reaches this far above and below the point.
  std::string label{};  ///< A point with a label is drawn hollow, with the label beside it.
};

struct Series {
  std::string name;  ///< for the legend, which the first panel decides
  std::vector<Reading> readings;
};

struct Panel {
  std::string y_label;
  std::vector<Series> series;
};

/// Panels stand one above another, and share the x axis. Their y axes begin at 0.
struct Chart {
  std::string title;
  std::string x_label;
  std::vector<Panel> panels;
  bool counts_things = false;        ///< If it does, no tick is at a fraction.
  std::vector<std::string> notes{};  ///< Lines of up to 76 characters, under the x axis.
};

Drawing drawing_of(Chart chart);

}  // namespace life
