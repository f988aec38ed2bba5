#include "format/canvas.h"

#include <utility>

#include "life/error.h"

namespace life {

Canvas::Canvas(const Source& source, std::uint64_t memory_limit, Watch watch, Inspector inspector)
    : source_(source),
      memory_limit_(memory_limit),
      watch_(std::move(watch)),
      inspector_(std::move(inspector)),
      builder_(memory_limit) {}

void Canvas::draw(const Run& run, std::string_view where) {
  reached(where);
  if (is_inspected()) {
    inspector_(run, where);
  } else {
    builder_.add(run);
  }
}

void Canvas::draw_live(Cell start, Word cells, std::string_view where) {
  reached(where);
  builder_.add_live(start, cells);
}

Pattern Canvas::finish() && { return std::move(builder_).build(); }

void Canvas::reached(std::string_view where) {
  constexpr std::size_t steps_between_reports = 4096;
  if (++steps_ % steps_between_reports != 0) return;
  const auto size = static_cast<double>(source_.text().size());
  if (!watch_.proceed(static_cast<double>(source_.offset(where)) / size)) {
    throw Cancelled("reading was stopped");
  }
}

}  // namespace life
