#include "analysis/check/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <tuple>
#include <utility>

#include "analysis/check/evidence.h"
#include "analysis/check/mistakes.h"
#include "core/text.h"
#include "life/error.h"

namespace life::check {
namespace {

std::vector<std::string> unchecked_in(const Verdict& verdict, const Evidence& evidence,
                                      const Expectations& expected) {
  std::vector<std::string> gaps;
  if (verdict.transcript.size_is_guessed)
    gaps.emplace_back(
        "the size, which the output does not show: it is a guess, and --grid sets it");
  if (verdict.transcript.ends_in_crash)
    gaps.emplace_back("what came after the last board, where the program seems to have crashed");
  if (verdict.fault) return gaps;
  const auto is_empty = [](const PrintedBoard& board) { return board.cells.empty(); };
  const auto kinds = expected.edges ? std::vector{Edges::dead, Edges::wrap} : std::vector<Edges>{};
  const auto also_fits = [&](Edges edges) {
    return edges != expected.edges && evidence.steps_are_right(edges);
  };
  if (std::ranges::all_of(verdict.transcript.boards, is_empty)) {
    gaps.emplace_back("the rule and the edges, as all boards are empty");
  } else if (verdict.edges.size() == 3) {
    gaps.emplace_back("the edges, as no cell ever reached one");
  } else if (verdict.edges.size() > 1 || std::ranges::any_of(kinds, also_fits)) {
    gaps.emplace_back("the edges, as another kind would have given the same boards");
  }
  if (!expected.start) gaps.emplace_back("the start, which is unknown (--start gives it)");
  if (!expected.boards) gaps.emplace_back("the number of boards (--boards gives it)");
  return gaps;
}

// With no cause to go by, the edges that hold out longest are probably the ones that were meant.
bool comes_earlier(const Fault& a, const Fault& b) {
  constexpr Cell none{max_coordinate, max_coordinate};
  return std::tuple(a.board, a.cell.value_or(none)) < std::tuple(b.board, b.cell.value_or(none));
}

Verdict judge(Transcript transcript, const Expectations& expected) {
  Verdict verdict;
  verdict.transcript = std::move(transcript);
  const Evidence evidence(verdict.transcript, expected);
  std::vector<Fault> faults;
  for (const Edges edges : evidence.allowed_edges()) {
    std::optional<Fault> fault = evidence.first_fault(edges);
    if (!fault || (!fault->square && evidence.steps_are_right(edges)))
      verdict.edges.push_back(edges);
    if (fault) faults.push_back(*std::move(fault));
  }
  if (faults.size() == evidence.allowed_edges().size()) {
    verdict.cause = find_cause(evidence);
    verdict.fault = verdict.cause ? *std::ranges::find(faults, verdict.cause->edges, &Fault::edges)
                                  : *std::ranges::max_element(faults, comes_earlier);
  }
  verdict.unchecked = unchecked_in(verdict, evidence, expected);
  return verdict;
}

// A program may print the next heading, find that all is dead, and stop. Otherwise it broke off.
void require_last_board(const Verdict& verdict, const Expectations& expected) {
  const std::string& heading = verdict.transcript.heading_without_board;
  if (verdict.fault || heading.empty()) return;
  if (Evidence(verdict.transcript, expected).dies_next(verdict.edges.front())) return;
  throw InputError(
      fmt::format("no board can be read under the last heading, {}", in_quotes(heading)));
}

// A reading under which the boards make sense is more likely to be the true one.
int sense(const Verdict& verdict) {
  if (!verdict.fault) return 2;
  return verdict.cause && !verdict.cause->found_rule ? 1 : 0;
}

}  // namespace

Verdict check_transcript(std::string_view text, const Expectations& expected) {
  std::optional<Verdict> best;
  std::exception_ptr first_refusal;  // the start may not fit a size that was guessed wrongly
  read_transcript(text, expected.hints, [&](Transcript reading) {
    // Taking the other symbol for the live one is a last resort, and only for a run that is right.
    const bool reversed = best && reading.symbols.alive != best->transcript.symbols.alive;
    if (reversed && sense(*best) > 0) return true;
    try {
      Verdict verdict = judge(std::move(reading), expected);
      if (!best || (reversed ? !verdict.fault : sense(verdict) > sense(*best)))
        best = std::move(verdict);
    } catch (const InputError&) {
      if (!first_refusal) first_refusal = std::current_exception();
    }
    return best && !best->fault;
  });
  if (!best) std::rethrow_exception(first_refusal);
  require_last_board(*best, expected);
  return *std::move(best);
}

}  // namespace life::check
