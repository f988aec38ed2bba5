// Each case is the best of many random soups: the one whose run meets the most *situations* that no
// earlier case met. A situation is a cell's state, its number of live neighbours, and whether it is
// in the middle, at one of the four edges, or in one of the four corners.
#include "classroom/program/cases.h"

#include <algorithm>
#include <bitset>

#include "life/soup.h"

namespace life::check {
namespace {

constexpr std::int64_t usual_steps = 4;
constexpr std::size_t places = 9;
constexpr std::size_t counts = 9;
using Situations = std::bitset<places * 2 * counts>;

Situations situations_in(const Case& test, const MooreRule& rule, const Grid& grid) {
  const Program program(rule.table(), grid);
  const Size inside = grid.size();
  const std::int64_t ring = (test.start.size().width - inside.width) / 2;
  const auto third = [](std::int64_t at, std::int64_t side) -> std::size_t {
    if (at == 0) return 0;
    return at == side - 1 ? 2 : 1;
  };
  Situations met;
  Board board = test.start;
  for (std::int64_t step = 0; step < test.steps && !board.empty();
       ++step, board = program.step(board)) {
    for (std::int64_t y = 0; y < inside.height; ++y) {
      for (std::int64_t x = 0; x < inside.width; ++x) {
        const unsigned square = program.square_around(board, {x + ring, y + ring});
        const std::size_t place = (3 * third(y, inside.height)) + third(x, inside.width);
        met.set((((2 * place) + (centre_of(square) ? 1 : 0)) * counts) +
                static_cast<std::size_t>(neighbours_in(square)));
      }
    }
  }
  return met;
}

/// Returns the best of many soups by this merit. Larger boards have fewer, to keep this quick.
Case best_soup(const Grid& grid, std::uint64_t round, double least_density, double most_density,
               const auto& merit) {
  const std::int64_t area = grid.size().width * grid.size().height;
  const auto tries = static_cast<std::uint64_t>(std::clamp<std::int64_t>(12'000 / area, 4, 120));
  Case best;
  std::size_t best_merit = 0;
  for (std::uint64_t i = 0; i < tries; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(tries - 1);
    const double density = least_density + (share * (most_density - least_density));
    const Pattern soup = random_soup(grid.box(), density, (round << 16) + i);
    Case next{Board(soup, grid.frame()), usual_steps};
    const std::size_t next_merit = merit(next);
    if (i > 0 && next_merit <= best_merit) continue;
    best = std::move(next);
    best_merit = next_merit;
  }
  return best;
}

/// A diagonal line loses its ends in each step. It is off the middle, so it is not its own
/// transpose.
Case dying_case(const Grid& grid) {
  Case test{Board(grid.frame().size()), usual_steps + 1};
  const Program program({}, grid);
  for (const Cell cell : {Cell{2, 1}, Cell{3, 2}, Cell{4, 3}}) {
    if (program.computes(test.start, cell)) test.start.set(cell, true);
  }
  return test;
}

}  // namespace

std::vector<Case> design_cases(const MooreRule& rule, Edges edges, std::span<const Size> sizes,
                               std::size_t endings) {
  constexpr std::size_t most_rounds = 60;
  constexpr std::size_t most_idle_rounds = 6;
  const Grid first_grid(sizes.front(), edges);
  // The first case has cells on every side, and so shows how a program prints its boards.
  const auto variety = [&](const Case& test) {
    return situations_in(test, rule, first_grid).count();
  };
  std::vector<Case> cases{best_soup(first_grid, 0, 0.35, 0.5, variety)};
  Situations met = situations_in(cases.front(), rule, first_grid);
  for (std::size_t round = 1, idle = 0; round < most_rounds && idle < most_idle_rounds; ++round) {
    const Grid grid(sizes[round % sizes.size()], edges);
    const auto gain = [&](const Case& test) {
      return (situations_in(test, rule, grid) & ~met).count();
    };
    const bool is_needed = cases.size() < std::max(sizes.size(), endings);
    Case next = best_soup(grid, round, 0.2, 0.9, gain);
    idle = gain(next) > 0 || is_needed ? 0 : idle + 1;
    if (idle > 0) continue;
    met |= situations_in(next, rule, grid);
    cases.push_back(std::move(next));
  }
  for (std::size_t i = 0; i < cases.size(); ++i) cases[i].ending = i % endings;
  cases.push_back({cases.front().start, 0});
  if (Case dying = dying_case(first_grid); !dying.start.empty()) cases.push_back(std::move(dying));
  return cases;
}

}  // namespace life::check
