// The two plain steppers against the reference, and the transcript reader against any text.
// tests/cli/test_check.py has the print styles and the mistakes.
#include "classroom/transcript/check.h"

#include <fmt/format.h>

#include <set>

#include "classroom/program/cases.h"
#include "classroom/textbook.h"
#include "picture/text_board.h"
#include "rule/moore_rule.h"
#include "support/support.h"
#include "world/grid_text.h"

namespace life::check {
namespace {

World draw_world(Edges edges) {
  const Grid grid({draw(3, 20), draw(3, 20)}, edges);
  const Rule rule(BirthSurvival{static_cast<std::uint16_t>(draw(0, 511)),
                                static_cast<std::uint16_t>(draw(0, 511))});
  return {.pattern = random_states(grid.box(), 2, static_cast<std::uint64_t>(draw(0, 99))),
          .rule = rule,
          .grid = grid};
}

Board board_after(const World& world, int generations) {
  return {evolve(world, generations, {.engine = EngineKind::reference}).pattern,
          world.grid.frame()};
}

textbook::Grid array_of(const Board& board) {
  textbook::Grid cells;
  for (std::int64_t y = 0; y < board.size().height; ++y)
    cells.emplace_back(board.row(y).begin(), board.row(y).end());
  return cells;
}

TEST(Textbook, MatchesReference) {
  check_property([] {
    const World world = draw_world(draw(0, 1) == 0 ? Edges::dead : Edges::ring);
    textbook::Rules rules{
        .birth = {}, .survival = {}, .dead_ring = world.grid.edges() == Edges::ring};
    const BirthSurvival sets = world.rule.birth_survival().value_or(conway);
    for (int count = 0; count <= 8; ++count) {
      if (sets.lives(false, count)) rules.birth.insert(count);
      if (sets.lives(true, count)) rules.survival.insert(count);
    }
    textbook::Grid cells = array_of(board_after(world, 0));
    textbook::advance(cells, rules);
    require(cells == array_of(board_after(world, 1)), "the next generation");
  });
}

TEST(Check, AProgramWithNoMistakeMatchesReference) {
  check_property([] {
    const World world = draw_world(static_cast<Edges>(draw(0, 2)));
    require(Program(world.rule.table(), world.grid).step(board_after(world, 0)) ==
                board_after(world, 1),
            "the next generation");
  });
}

/// Adds each cell's place, state and number of live neighbours to those that have been met.
void add_situations(const Board& board, const Program& program, std::int64_t ring,
                    std::set<std::array<int, 4>>& met) {
  const auto side_of = [&](std::int64_t at, std::int64_t side) {
    return (at > ring ? 1 : 0) + (at == side - 1 - ring ? 1 : 0);
  };
  const Size size = board.size();
  for (Cell cell; cell.y < size.height; ++cell.y) {
    for (cell.x = 0; cell.x < size.width; ++cell.x) {
      if (program.computes(board, cell))
        met.insert({side_of(cell.x, size.width), side_of(cell.y, size.height), board[cell] ? 1 : 0,
                    neighbours_in(program.square_around(board, cell))});
    }
  }
}

// At a dead edge a cell has 5 neighbours, and in a corner 3.
TEST(Cases, BringCellsEverywhereToEveryCountOfNeighbours) {
  for (const auto& [edges, size] :
       {std::pair{Edges::ring, Size{10, 10}}, {Edges::dead, {9, 9}}, {Edges::wrap, {11, 8}}}) {
    const Program program(Rule().table(), Grid(size, edges));
    std::set<std::array<int, 4>> met;
    for (const Case& test : design_cases(MooreRule(), edges, std::array{size}, 1)) {
      Board board = test.start;
      for (std::int64_t step = 0; step < test.steps; ++step, board = program.step(board))
        add_situations(board, program, edges == Edges::ring ? 1 : 0, met);
    }
    EXPECT_EQ(met.size(), edges == Edges::wrap ? 2 * 9 * 9 : 2 * (9 + (4 * 6) + (4 * 4)))
        << name(edges);
  }
}

std::string draw_transcript(const World& world) {
  const BoardStyle style{.symbols = parse_symbols(std::array{"#.", "# ", "10", "*-"}.at(
                             static_cast<std::size_t>(draw(0, 3)))),
                         .spaced = draw(0, 1) == 0,
                         .border = draw(0, 1) == 0,
                         .numbers = draw(0, 1) == 0,
                         .zero = world.grid.origin()};
  std::string text;
  for (int generation = 0; generation < 4; ++generation) {
    text += fmt::format("Step {}\n", generation);
    draw_board(evolve(world, generation).pattern, world.grid.frame(), style,
               [&](std::string_view line) { text += line; });
  }
  return text;
}

// Under the sanitizers, this also finds reads past the end.
TEST(Check, SurvivesAnyDamageToATranscript) {
  check_property([] {
    std::string text = draw_transcript(draw_world(Edges::dead));
    const std::array pieces{"",   "\n", "\n\n\n", " ",       "#",    "####\n",  "|",   "0",
                            "12", "\t", "\x1b[",  "\x1b[2J", "\xff", "Row 1: ", "true"};
    for (auto edits = draw(0, 6); edits > 0; --edits) {
      const auto at = static_cast<std::size_t>(draw(0, std::ssize(text)));
      text.replace(at, static_cast<std::size_t>(draw(0, 40)),
                   pieces.at(static_cast<std::size_t>(draw(0, std::ssize(pieces) - 1))));
    }
    const board_text::SizeHint hint{
        .size = draw(0, 2) == 0 ? std::optional(Size{draw(1, 20), draw(1, 20)}) : std::nullopt};
    std::size_t boards = 0;
    const std::string error = error_of(
        [&] { boards = check_transcript(text, {.shape = hint}).transcript.boards.size(); });
    require((boards >= 2) == (error == "no error"), text);
  });
}

}  // namespace
}  // namespace life::check
