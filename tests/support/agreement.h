// Compares an engine with a trusted one, on random rules and patterns.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/support.h"

namespace life {

/// The forms of the suffixes of all finite grids.
inline constexpr std::array finite_grids{
    ":P{0},{1}",    ":T{0},{1}",  ":T{0}+3,{1}",  ":T{0},{1}-2", ":K{0}*,{1}",
    ":K{0}*+1,{1}", ":K{0},{1}*", ":K{0},{1}*+1", ":C{0},{1}",   ":S{1}"};
/// The forms of the grids whose edges are dead or plainly joined. The first three allow B0.
inline constexpr std::array plain_grids{"",        ":T0,{1}",   ":T{0},0",  ":P0,{1}",
                                        ":P{0},0", ":P{0},{1}", ":T{0},{1}"};

/// Returns B3/S23 half of the time, and otherwise any birth/survival rule without B0. Call it
/// inside a property.
Rule draw_rule_for_plane();
/// Returns one element of a range. Call it, like the next three, inside a property.
auto draw_from(const auto& choices) {
  return choices[static_cast<std::size_t>(draw(0, std::ssize(choices) - 1))];
}
/// Returns one of the forms, such as ":T{0},{1}", with a random width and height put in.
std::string draw_grid_suffix(std::span<const char* const> forms, Size largest);
/// Returns some of the digits from 1 to `most`, of which the middle ones may have a letter.
std::string draw_set(int most, std::string_view letters = "");
/// Returns three numbers of generations, of which only the second can be long.
std::vector<std::int64_t> draw_steps(std::int64_t longest);
/// Returns one to three small soups within `room`, which often touch its edges. Call it inside a
/// property.
Pattern draw_patches(Box room);

/// Advances by each step in turn, on every instruction set. Returns a description of how the cells,
/// population or bounds first differ from those of the `oracle` engine, or "" if they never do.
std::string disagreement(const World& start, const std::vector<std::int64_t>& steps,
                         RunOptions options, EngineKind oracle = EngineKind::reference);
/// Fails the present property if there is a `disagreement`.
void require_agreement(const World& start, const std::vector<std::int64_t>& steps,
                       const RunOptions& options, EngineKind oracle = EngineKind::reference);

}  // namespace life
