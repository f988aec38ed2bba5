// What `life run` says about the generations that it reaches: for people, or as JSON or CSV.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/command.h"
#include "frontend/reports.h"
#include "picture/text_board.h"

namespace life::cli {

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

class RunReport {
 public:
  /// Throws for flags that are wrong. With `aside`, the report goes to standard error.
  RunReport(const ReportFlags& flags, int base, bool to_stderr);

  /// Throws if its boards could not be printed.
  void require_printable(const Grid& grid) const;

  /// Both come before `begin`. The second is for a run that has looked for a repeat.
  void describe(const Rule& rule, const Grid& grid, std::optional<std::uint64_t> seed);
  void set_cycle(const std::optional<Cycle>& cycle);
  /// Boards and CSV have no place for one.
  [[nodiscard]] bool shows_seed() const { return style_ == Style::text || style_ == Style::json; }

  void begin();
  /// `seconds` is the time spent advancing so far.
  void add(const Simulation& simulation, Seconds elapsed);
  /// A speed in cells is given only if `every_cell` of every generation was computed, once.
  void end(const Simulation& simulation, const Count& generations, Seconds elapsed,
           bool every_cell);
  /// Comes before `end`. It draws only in a report in words, at a terminal.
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
  Rule rule_;
  Grid grid_;
  std::optional<std::uint64_t> seed_;
  bool searched_ = false;
  std::optional<Cycle> cycle_;
  GenerationRecords records_;
  std::vector<std::string_view> columns_;
};

}  // namespace life::cli
