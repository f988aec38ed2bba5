#include "cli/run/report.h"

#include <fmt/format.h>

#include "base/text.h"
#include "common/console.h"
#include "common/process.h"
#include "frontend/csv.h"
#include "frontend/json.h"
#include "frontend/value_parsers.h"
#include "life/notation.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

void require_printable_view(const Bounds& view) {
  try {
    require_printable(view);
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) + "; choose a part with --region X,Y,WxH");
  }
  if (!view.to_box()) throw InputError("a board beyond 64-bit coordinates cannot be printed");
}

std::string generation_line(const Simulation& simulation, bool background_alive) {
  std::string line =
      fmt::format("Generation {}: population {}", with_commas(simulation.generation()),
                  with_commas(simulation.population()));
  if (const auto box = simulation.bounds()) {
    line += fmt::format(", within {} x {} at ({}, {})", box->width.to_string(),
                        box->height.to_string(), box->x.to_string(), box->y.to_string());
  }
  if (background_alive) line += "; the background is alive, so these are the dead cells";
  return line + '\n';
}

std::string cycle_line(const std::optional<Cycle>& cycle, const Simulation& simulation,
                       const Count& generations) {
  if (!cycle) {
    return fmt::format("It does not repeat within {}; --max-generations looks further\n",
                       counted(generations, "generation"));
  }
  const std::string since = with_commas(cycle->settles_at);
  if (simulation.generation() == cycle->settles_at)
    return fmt::format("It is empty from generation {}\n", since);
  const auto [dx, dy] = cycle->shift;
  return fmt::format("It repeats from generation {} with period {}{}\n", since,
                     with_commas(cycle->period),
                     cycle->shift == Offset{} ? "" : fmt::format(", moving by ({}, {})", dx, dy));
}

std::string timing_line(const EngineInfo& info, const Count& generations, double seconds,
                        const std::optional<Count>& updates) {
  std::string line = fmt::format("{} in {:.3f} s on the {} engine",
                                 counted(generations, "generation"), seconds, name(info.engine));
  if (info.engine == EngineKind::reference) return line + '\n';
  line += fmt::format(" ({}, {})", name(info.simd), counted(info.threads, "thread"));
  if (updates && seconds > 0.01) {
    line +=
        fmt::format(": {:.1f} billion cell updates a second", updates->to_double() / seconds / 1e9);
  }
  return line + '\n';
}

}  // namespace

RunReport::RunReport(const ReportFlags& flags, int base, bool to_stderr)
    : board_style_{.symbols = flags.chars.value(parse_symbols).value_or(Symbols{}),
                   .spaced = bool{flags.spaced},
                   .border = bool{flags.border},
                   .numbers = bool{flags.numbers}},
      region_(flags.region.value(parse_region)),
      base_(base),
      to_stderr_(to_stderr) {
  reject_together(flags.json, flags.csv);
  reject_together(flags.json, flags.print);
  reject_together(flags.csv, flags.print);
  if (!flags.print) {
    reject_unused_flags({&flags.chars, &flags.numbers, &flags.border, &flags.spaced, &flags.region},
                        "without --print");
  }
  if (flags.json) style_ = Style::json;
  if (flags.csv) style_ = Style::csv;
  if (flags.print) style_ = Style::boards;
}

void RunReport::require_printable(const Grid& grid) const {
  if (style_ == Style::boards && (region_ || grid.is_finite())) {
    require_printable_view(Bounds::of(region_.value_or(grid.frame())));
  }
}

void RunReport::describe(const Rule& rule, const Grid& grid, std::optional<std::uint64_t> seed) {
  heading_ = fmt::format("{} on {}{}\n", to_string(rule), life::describe(grid),
                         seed ? fmt::format(", from a random start with seed {}", *seed) : "");
  records_ = GenerationRecords(rule, grid, seed);
  grid_ = grid;
  board_style_.zero = grid.origin() + Offset{-base_, -base_};
}

void RunReport::set_cycle(const std::optional<Cycle>& cycle) {
  records_.set_cycle(cycle);
  searched_ = true;
  cycle_ = cycle;
}

void RunReport::begin() {
  columns_ = records_.columns();
  if (style_ == Style::csv) put(csv_header(columns_));
  if (style_ == Style::text) put(heading_);
  flush_output();
}

void RunReport::add(const Simulation& simulation, Seconds elapsed) {
  if (style_ == Style::json) {
    put(json_line(records_.whole(simulation, elapsed)));
  } else if (style_ == Style::csv) {
    put(csv_row(records_.brief(simulation), columns_));
  } else {
    put(generation_line(simulation, records_.background_alive(simulation)));
    if (style_ == Style::boards) put_board(simulation, view_of(simulation));
  }
  flush_output();
}

void RunReport::end(const Simulation& simulation, const Count& generations, Seconds elapsed,
                    bool every_cell) {
  if (style_ == Style::json || style_ == Style::csv) return;
  if (searched_) put(cycle_line(cycle_, simulation, generations));
  if (style_ != Style::text) return;
  std::optional<Count> updates;
  if (every_cell) updates = generations * grid_.size().width * grid_.size().height;
  put(timing_line(simulation.info(), generations, elapsed.count(), updates));
}

void RunReport::put(std::string_view text) const {
  (to_stderr_ ? print_result_aside : print)(text);
}

void RunReport::put_board(const Simulation& simulation, const Bounds& view) const {
  require_printable_view(view);
  const Box box = view.to_box().value_or(Box{});
  draw_board(simulation.pattern(box), box, board_style_,
             [this](std::string_view line) { put(line); });
}

void RunReport::put_board_if_it_fits(const Simulation& simulation) const {
  constexpr int other_lines = 5;  // The rest of the report, and the prompts around it, take these.
  const std::optional<Size> screen = platform::terminal_size(stdout);
  if (!screen || to_stderr_ || style_ != Style::text) return;
  const Bounds view = view_of(simulation);
  if (view.to_box() && view.width <= screen->width && view.height + other_lines <= screen->height) {
    put_board(simulation, view);
  }
}

Bounds RunReport::view_of(const Simulation& simulation) const {
  if (region_ || grid_.is_finite()) return Bounds::of(region_.value_or(grid_.frame()));
  return simulation.bounds().value_or(Bounds{});
}

}  // namespace life::cli
