#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "classroom/transcript/check.h"

namespace life::check {

/// The boards of a transcript up to any flaw, beside what was expected of it.
class Evidence {
 public:
  Evidence(const Transcript& transcript, const Expectations& expected);

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] Size size() const { return board(0).size(); }
  [[nodiscard]] std::size_t count() const { return boards_.size(); }
  [[nodiscard]] const Board& board(std::size_t index) const { return boards_[index].cells; }
  [[nodiscard]] const std::vector<Edges>& allowed_edges() const { return allowed_edges_; }
  /// Returns the allowed edges, from those under which the fewest cells are wrong.
  [[nodiscard]] std::vector<Edges> edges_by_fit() const;
  /// Its size may be the boards' with rows and columns swapped.
  [[nodiscard]] const std::optional<Board>& start() const { return start_; }
  [[nodiscard]] bool is_turned() const { return turned_; }
  [[nodiscard]] bool start_is_right() const { return !turned_ && (!start_ || *start_ == board(0)); }
  [[nodiscard]] std::optional<std::size_t> boards_wanted() const { return boards_wanted_; }

  [[nodiscard]] Program right_program(Edges edges) const {
    return {rule_.table(), Grid(size(), edges)};
  }
  /// The first board that the program would not have printed; `count()` if there is none.
  [[nodiscard]] std::size_t first_unexplained(const Program& program) const;
  [[nodiscard]] bool is_explained_by(const Program& program) const {
    return first_unexplained(program) == count();
  }
  /// Whether each board follows from the one before, whatever the start and their number.
  [[nodiscard]] bool steps_are_right(Edges edges) const {
    return is_explained_by(right_program(edges));
  }

  /// Whether no later board has live cells. Many mistakes end so, and this then points to none.
  [[nodiscard]] bool dies_at_once() const { return count() < 2 || board(1).empty(); }
  /// Whether the board after the last would be empty.
  [[nodiscard]] bool dies_next(Edges edges) const;
  /// Judged by these edges.
  [[nodiscard]] std::optional<Fault> first_fault(Edges edges) const;

 private:
  [[nodiscard]] bool count_is_right(Edges edges) const;

  std::span<const PrintedBoard> boards_;
  Rule rule_;
  std::vector<Edges> allowed_edges_;
  std::optional<Board> start_;
  bool turned_;
  std::optional<std::size_t> boards_wanted_;
  AtExtinction at_extinction_;
};

}  // namespace life::check
