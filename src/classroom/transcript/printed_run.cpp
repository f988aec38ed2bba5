#include "classroom/transcript/printed_run.h"

#include <algorithm>

#include "life/files.h"

namespace life::check {
namespace {

/// Returns the board with its outermost rows and columns cleared, if the program keeps those dead.
Board possible_part(const Board& board, const Program& program) {
  Board part = board;
  if (program.computes(board, {0, 0})) return part;  // The program has no ring.
  for (const Cell cell : board.live_cells()) part.set(cell, program.computes(board, cell));
  return part;
}

}  // namespace

PrintedRun::PrintedRun(const Transcript& transcript, const Expectations& expected)
    : boards_(std::span(transcript.boards)
                  .first(transcript.flaw ? transcript.flaw->board : transcript.boards.size())),
      rule_(expected.rule),
      allowed_edges_{Edges::dead, Edges::wrap, Edges::ring},
      turned_(expected.shape.size.value_or(size()) != size()),
      boards_wanted_(transcript.flaw ? std::nullopt : expected.boards),
      at_extinction_(expected.at_extinction) {
  const auto empty = std::ranges::find_if(boards_, &Board::empty, &PrintedBoard::cells);
  if (at_extinction_ == AtExtinction::must_stop && boards_wanted_ && empty != boards_.end())
    boards_wanted_ =
        std::min(*boards_wanted_, static_cast<std::size_t>(empty - boards_.begin()) + 1);
  if (std::min(size().width, size().height) < 3) allowed_edges_.pop_back();
  if (expected.edges) allowed_edges_ = {*expected.edges};
  if (!expected.start) return;
  const auto place_start = [&](Size frame) {
    start_ = expected.start(Grid(frame, allowed_edges_.front()));
  };
  try {
    place_start(expected.shape.size.value_or(size()));
  } catch (const MisfitError&) {
    if (expected.shape.size) throw;
    place_start({size().height, size().width});
    turned_ = true;
  }
}

std::vector<Edges> PrintedRun::edges_by_fit() const {
  std::vector<std::pair<std::size_t, Edges>> counts;
  for (const Edges edges : allowed_edges_) {
    const Program program = right_program(edges);
    // A start with cells on the outer ring was not meant for a dead ring.
    std::size_t wrong = possible_part(board(0), program) == board(0) ? 0 : SIZE_MAX / 2;
    for (std::size_t i = 1; i < count() && allowed_edges_.size() > 1; ++i)
      wrong += count_differences(board(i), program.step(board(i - 1)));
    counts.emplace_back(wrong, edges);
  }
  std::ranges::sort(counts);
  std::vector<Edges> sorted(counts.size());
  std::ranges::transform(counts, sorted.begin(), [](const auto& entry) { return entry.second; });
  return sorted;
}

std::size_t PrintedRun::first_unexplained(const Program& program) const {
  if (possible_part(board(0), program) != board(0)) return 0;
  std::size_t index = 1;
  while (index < count() && program.step(board(index - 1)) == board(index)) ++index;
  return index;
}

std::optional<Fault> PrintedRun::first_fault(Edges edges) const {
  const Program program = right_program(edges);
  Fault fault{.board = start_is_right() ? first_unexplained(program) : 0,
              .edges = edges,
              .is_turned = turned_};
  if (fault.board == count()) {
    if (count_is_right(edges)) return std::nullopt;
    fault.board = std::min(count(), boards_wanted_.value_or(0));
    return fault;
  }

  if (fault.board > 0) {
    fault.right = program.step(board(fault.board - 1));
  } else if (start_is_right()) {
    fault.right = possible_part(board(0), program);
  } else {
    fault.right = start_;
  }
  if (fault.right) {
    const std::vector<Cell> wrong = differences(board(fault.board), *fault.right);
    if (!wrong.empty()) fault.cell = wrong.front();
  }
  if (fault.cell && start_is_right()) {
    fault.on_ring = !program.computes(board(0), *fault.cell);
    // A cell of the ring has neighbours too, though they decide nothing.
    const Program counter = fault.on_ring ? right_program(Edges::dead) : program;
    if (fault.board > 0) fault.square = counter.square_around(board(fault.board - 1), *fault.cell);
  }
  return fault;
}

bool PrintedRun::dies_next(Edges edges) const {
  return right_program(edges).step(board(count() - 1)).empty();
}

bool PrintedRun::count_is_right(Edges edges) const {
  if (count() == boards_wanted_.value_or(count())) return true;
  return at_extinction_ != AtExtinction::goes_on && count() < boards_wanted_ && dies_next(edges);
}

}  // namespace life::check
