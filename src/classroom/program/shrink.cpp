#include "classroom/program/shrink.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace life::check {
namespace {

/// Returns a name that two attempts share if they fail in the same way: both have a wrong step, or
/// both have a wrong start, or else they have the same cause.
std::string_view kind_of_failure(const Attempt& attempt) {
  if (attempt.result != Attempt::Result::failed) return "";
  const std::optional<Fault> fault = attempt.verdict ? attempt.verdict->fault : std::nullopt;
  if (fault && fault->cell) return fault->board > 0 ? "step" : "start";
  return attempt.cause ? attempt.cause->key : "other";
}

Board board_of(Size size, std::span<const Cell> cells) {
  Board board(size);
  for (const Cell cell : cells) board.set(cell, true);
  return board;
}

class Shrinker {
 public:
  Shrinker(Attempt failure, const Specification& specification, const TryCase& try_case)
      : best_(std::move(failure)),
        kind_(kind_of_failure(best_)),
        specification_(specification),
        try_case_(try_case) {}

  Attempt shrink() && {
    try_start(best_.test.start, best_.test.steps, 0);
    start_at_the_fault();
    take_away_steps();
    keep_only_the_neighbours();
    take_away_cells();
    try_simplest_patterns();
    take_away_steps();
    take_smaller_size();
    return std::move(best_);
  }

 private:
  [[nodiscard]] const Board& start() const { return best_.test.start; }

  /// Keeps the case if it fails in the same way, and returns whether it did.
  bool try_start(const Board& board, std::int64_t steps, std::optional<std::size_t> ending = {}) {
    constexpr int most_runs = 300;
    constexpr Seconds patience(30);
    const Case test{board, steps, ending.value_or(best_.test.ending)};
    const bool is_same = std::tie(test.start, test.steps, test.ending) ==
                         std::tie(start(), best_.test.steps, best_.test.ending);
    if (is_same || board.empty() || runs_ == most_runs || stopwatch_.read() > patience)
      return false;
    ++runs_;
    Attempt next = try_case_(test);
    if (kind_of_failure(next) != kind_) return false;
    best_ = std::move(next);
    return true;
  }

  bool try_cells(std::span<const Cell> cells) {
    return try_start(board_of(start().size(), cells), best_.test.steps);
  }

  void start_at_the_fault() {
    if (kind_ != "step" || !best_.verdict) return;
    const std::size_t wrong = best_.verdict->fault.value_or(Fault{}).board;
    const std::vector<PrintedBoard>& boards = best_.verdict->transcript.boards;
    for (std::size_t back = 1; back <= std::min<std::size_t>(wrong, 2); ++back) {
      if (try_start(boards[wrong - back].cells, static_cast<std::int64_t>(back))) return;
    }
  }

  void take_away_steps() {
    if (!specification_.input.gives_steps()) return;
    for (std::int64_t steps = 0; steps < best_.test.steps && !try_start(start(), steps); ++steps) {
    }
  }

  void keep_only_the_neighbours() {
    if (kind_ != "step" || !best_.verdict) return;
    const std::optional<Fault>& fault = best_.verdict->fault;
    if (!fault || !fault->cell) return;
    std::vector<Cell> near = start().live_cells();
    std::erase_if(near, [centre = *fault->cell](Cell cell) {
      return std::max(std::abs(cell.x - centre.x), std::abs(cell.y - centre.y)) > 1;
    });
    try_cells(near);
  }

  // This is delta debugging: it takes away halves, then quarters, and at last single cells.
  void take_away_cells() {
    for (std::size_t chunk = start().live_cells().size() / 2; chunk > 0;) {
      bool has_shrunk = false;
      for (std::size_t first = 0; first < start().live_cells().size();) {
        std::vector<Cell> rest = start().live_cells();
        const auto gone = rest.begin() + static_cast<std::ptrdiff_t>(first);
        rest.erase(gone, std::ranges::next(gone, static_cast<std::ptrdiff_t>(chunk), rest.end()));
        const bool is_smaller = try_cells(rest);
        has_shrunk |= is_smaller;
        first += is_smaller ? 0 : chunk;
      }
      chunk = chunk == 1 && has_shrunk ? 1 : chunk / 2;
    }
  }

  // Taking cells away one by one can miss a smaller pattern elsewhere.
  void try_simplest_patterns() {
    const std::vector<std::vector<Cell>> patterns{{{2, 3}},
                                                  {{2, 3}, {3, 3}},
                                                  {{3, 2}, {3, 3}},
                                                  {{2, 3}, {3, 3}, {4, 3}},
                                                  {{3, 2}, {3, 3}, {3, 4}},
                                                  {{2, 2}, {3, 2}, {2, 3}},
                                                  {{3, 2}, {2, 3}, {3, 3}}};
    constexpr std::int64_t least_side = 6;
    if (std::min(start().size().width, start().size().height) < least_side) return;
    for (const std::vector<Cell>& cells : patterns) {
      if (cells.size() < start().live_cells().size() && try_cells(cells)) return;
    }
  }

  // The cells may need the edges that they are near, so they are tried by each corner in turn.
  void take_smaller_size() {
    const auto area = [](Size size) { return size.width * size.height; };
    const Size small = std::ranges::min(specification_.sizes, {}, area);
    const Size now = start().size();
    if (small == now) return;
    const Offset cut{small.width - now.width, small.height - now.height};
    for (const Offset move : {Offset{}, Offset{cut.dx, 0}, Offset{0, cut.dy}, cut}) {
      std::vector<Cell> cells = start().live_cells();
      for (Cell& cell : cells) cell = cell + move;
      const Program program({}, Grid(small, specification_.edges.value_or(Edges::dead)));
      const auto fits = [&, board = Board(small)](Cell cell) {
        return program.computes(board, cell);
      };
      if (std::ranges::all_of(cells, fits) && try_start(board_of(small, cells), best_.test.steps))
        return;
    }
  }

  Attempt best_;
  std::string_view kind_;
  const Specification& specification_;
  const TryCase& try_case_;
  int runs_ = 0;
  Stopwatch stopwatch_;
};

}  // namespace

Attempt shrink(Attempt failure, const Specification& specification, const TryCase& try_case) {
  return Shrinker(std::move(failure), specification, try_case).shrink();
}

}  // namespace life::check
