#include "format/cell_sink.h"

#include "life/error.h"

namespace life {

void CellSink::draw(const Run& run, std::string_view where) {
  report_progress(where);
  if (is_inspected()) {
    inspector_(run, where);
  } else {
    builder_.add(run);
  }
}

void CellSink::draw_live(Cell start, Word cells, std::string_view where) {
  report_progress(where);
  builder_.add_live(start, cells);
}

void CellSink::report_progress(std::string_view where) {
  constexpr std::size_t steps_between_reports = 4096;
  ++steps_;
  if (steps_ % steps_between_reports != 0) return;
  const auto size = static_cast<double>(source_.text().size());
  if (!watch_.proceed(static_cast<double>(source_.offset(where)) / size)) {
    throw Cancelled("reading was stopped");
  }
}

}  // namespace life
