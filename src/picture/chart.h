// Line charts, with labelled axes.
#pragma once

#include <string>
#include <vector>

#include "picture/image.h"

namespace life {

struct Reading {
  double x = 0;
  double y = 0;
  double error = 0;  ///< drawn as a bar, this far above and below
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
  bool counts_things = false;  ///< then no tick is at a fraction
};

Drawing drawing_of(Chart chart);

}  // namespace life
