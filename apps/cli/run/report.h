// What `life run` says about the generations that it reaches: as text for people, as drawn boards,
// or as JSON or CSV.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/command.h"
#include "frontend/reports.h"
#include "picture/text_board.h"

namespace life::cli {

/// The flags that choose the style of a run's report.
struct ReportFlags {
  Flag json{"--json", "", "One JSON object a line"};
  Flag csv{"--csv", "", "Rows of generation,population,x,y,width,height"};
  Flag print{"--print", "", "Draw each reported board: the grid, or on the plane the bounding box"};
  Flag chars{"--chars", "XY", "The characters for live and dead cells (default '#.')"};
  Flag numbers{"--numbers", "", "Number the rows and columns"};
  Flag border{"--border", "", "Draw a border"};
  Flag spaced{"--spaced", "", "Put a space between cells"};
  Flag region{"--region", "X,Y,WxH", "Draw only this part"};

  FlagGroup group() {
    return {"Report", {&json, &csv, &print, &chars, &numbers, &border, &spaced, &region}};
  }
};

/// Prints the report of one run. Call `describe`, `begin`, `add` for each generation, and then
/// `end`.
class RunReport {
 public:
  /// Throws InputError for flags that are wrong. `base` is the number of a board's first row and
  /// column.
  RunReport(const ReportFlags& flags, int base, bool to_stderr);

  /// Throws InputError if the report is to draw boards, and those of this grid would be too large.
  void require_printable(const Grid& grid) const;

  /// Gives the report the run's rule and grid, and the seed of its soup if it has one.
  void describe(const Rule& rule, const Grid& grid, std::optional<std::uint64_t> seed);
  /// Gives the report the outcome of a search for a repeat. It comes between `describe` and
  /// `begin`.
  void set_cycle(const std::optional<Cycle>& cycle);
  /// Whether the report shows a soup's seed. Boards and CSV have no place for one.
  [[nodiscard]] bool shows_seed() const { return style_ == Style::text || style_ == Style::json; }

  /// Prints the report's heading, if its style has one.
  void begin();
  /// Reports the simulation's present generation. `elapsed` is the time spent on advancing so far.
  void add(const Simulation& simulation, Seconds elapsed);
  /// Prints the closing lines of a run that advanced by `generations`. They give a speed in cell
  /// updates only if `every_cell` of every generation was computed, once.
  void end(const Simulation& simulation, const Count& generations, Seconds elapsed,
           bool every_cell);
  /// Draws the board if the report is text, and goes to a terminal with room for it. It comes
  /// before `end`.
  void put_board_if_it_fits(const Simulation& simulation) const;

 private:
  enum class Style : std::uint8_t { text, boards, json, csv };

  void put(std::string_view text) const;
  void put_board(const Simulation& simulation, const Bounds& view) const;
  [[nodiscard]] Bounds view_of(const Simulation& simulation) const;

  Style style_ = Style::text;
  BoardStyle board_style_;
  std::optional<Box> region_;
  int base_;
  bool to_stderr_;
  std::string heading_;
  Grid grid_;
  bool searched_ = false;
  std::optional<Cycle> cycle_;
  GenerationRecords records_;
  std::vector<std::string_view> columns_;
};

}  // namespace life::cli
