// The facts about a transcript that the judge and the search for a cause both ask for.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "classroom/transcript/check.h"

namespace life::check {

/// The boards of a transcript up to any flaw, beside what was expected of it.
class PrintedRun {
 public:
  PrintedRun(const Transcript& transcript, const Expectations& expected);

  [[nodiscard]] const MooreRule& rule() const { return rule_; }
  [[nodiscard]] Size size() const { return board(0).size(); }
  /// Returns the number of boards.
  [[nodiscard]] std::size_t count() const { return boards_.size(); }
  [[nodiscard]] const Board& board(std::size_t index) const { return boards_[index].cells; }
  /// Returns the kinds of edge that the program may have.
  [[nodiscard]] const std::vector<Edges>& allowed_edges() const { return allowed_edges_; }
  /// Returns the allowed edges, from those under which the fewest cells are wrong.
  [[nodiscard]] std::vector<Edges> edges_by_fit() const;
  /// Returns the expected first board, if it is known. If `is_turned`, its size is the printed
  /// boards' with rows and columns swapped.
  [[nodiscard]] const std::optional<Board>& start() const { return start_; }
  /// Whether the boards have the expected width as their height, and the other way round.
  [[nodiscard]] bool is_turned() const { return turned_; }
  /// Whether the first board is the expected one, or none is expected.
  [[nodiscard]] bool start_is_right() const { return !turned_ && (!start_ || *start_ == board(0)); }
  /// Returns how many boards there should be, if that is known.
  [[nodiscard]] std::optional<std::size_t> boards_wanted() const { return boards_wanted_; }

  /// Returns a program that makes no mistake, for boards of this size.
  [[nodiscard]] Program right_program(Edges edges) const {
    return {rule_.table(), Grid(size(), edges)};
  }
  /// Returns the first board that the program would not have printed, or `count()` if there is
  /// none.
  [[nodiscard]] std::size_t first_unexplained(const Program& program) const;
  /// Whether the program would have printed every board, given the first.
  [[nodiscard]] bool is_explained_by(const Program& program) const {
    return first_unexplained(program) == count();
  }
  /// Whether each board follows from the one before, whatever the start and their number.
  [[nodiscard]] bool steps_are_right(Edges edges) const {
    return is_explained_by(right_program(edges));
  }

  /// Whether the second board is empty. Many mistakes cause that, so it points to none of them.
  [[nodiscard]] bool dies_at_once() const { return count() < 2 || board(1).empty(); }
  /// Whether the board after the last would be empty.
  [[nodiscard]] bool dies_next(Edges edges) const;
  /// Returns the first fault, if the run is judged by these edges.
  [[nodiscard]] std::optional<Fault> first_fault(Edges edges) const;

 private:
  [[nodiscard]] bool count_is_right(Edges edges) const;

  std::span<const PrintedBoard> boards_;
  MooreRule rule_;
  std::vector<Edges> allowed_edges_;
  std::optional<Board> start_;
  bool turned_;
  std::optional<std::size_t> boards_wanted_;
  AtExtinction at_extinction_;
};

}  // namespace life::check
