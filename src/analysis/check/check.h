// Checks what a student's program printed, and if it is wrong, works out why.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/check/transcript.h"

namespace life::check {

/// What the program was meant to do.
struct Expectations {
  Hints hints{};
  Rule rule{};                   ///< of two states
  std::optional<Edges> edges{};  ///< unset: any one kind that explains the whole run
  /// The first board, for a grid of this size and with these edges. May throw InputError.
  std::function<Board(const Grid&)> start{};
  std::optional<std::size_t> boards{};
  bool stops_when_empty = false;  ///< fewer boards will do if the population dies out
};

/// The first board that is not as it should be.
struct Fault {
  std::size_t board = 0;
  Edges edges = Edges::dead;     ///< those that it was judged by
  std::optional<Board> right{};  ///< none if the board is missing or one too many
  std::optional<Cell> cell{};    ///< the first wrong one, in reading order
  /// What that cell saw on the board before, as an index into the rule's table.
  std::optional<unsigned> square{};
  bool on_ring = false;
};

/// A mistake that reproduces every printed board.
struct Cause {
  std::string_view key;  ///< "in_place_update"
  std::string explanation;
  Edges edges = Edges::dead;  ///< those that the program was aiming at
  std::optional<Rule> found_rule{};
  bool reproduces_all = true;  ///< or else it is only a hint
};

struct Verdict {
  Transcript transcript;
  std::vector<Edges> edges;  ///< the allowed kinds under which every board follows from the last
  std::optional<Fault> fault;
  std::optional<Cause> cause;
  std::vector<std::string> unchecked;
};

/// Throws InputError if the boards cannot be read, or there are fewer than two.
Verdict check_transcript(std::string_view text, const Expectations& expected);

}  // namespace life::check
