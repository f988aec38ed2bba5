// This file also implements `to_string` of life/notation.h, since a rule's text may end in a grid.
#include "world/grid_text.h"

#include <fmt/format.h>

#include <array>

#include "base/names.h"
#include "base/text.h"
#include "life/error.h"
#include "life/notation.h"
#include "rule/families.h"

namespace life {
namespace {

constexpr auto edge_names = std::to_array<Named<Edges>>(
    {{Edges::dead, "dead"}, {Edges::wrap, "wrap", "torus"}, {Edges::ring, "ring"}});

// One side of a grid suffix, such as "10", "10*" (twisted), "10+3" (shifted) or "10*+1".
struct SuffixSide {
  std::int64_t length = 0;
  bool twisted = false;
  std::int64_t shift = 0;
};

[[noreturn]] void fail_malformed(std::string_view suffix) {
  throw InputError(
      fmt::format("{} is not a grid such as ':T100,80' (a torus) or ':P100,80' (dead edges)",
                  in_quotes(':' + std::string(suffix))));
}

std::optional<SuffixSide> parse_suffix_side(std::string_view text) {
  const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
  const bool twisted = text.substr(0, sign).ends_with('*');
  const auto length = to_number<std::int64_t>(text.substr(0, sign - (twisted ? 1 : 0)));
  const auto shift = sign < text.size() ? to_number<std::int64_t>(text.substr(sign)) : 0;
  if (!length || !shift) return std::nullopt;
  return SuffixSide{*length, twisted, *shift};
}

std::string side_text(std::int64_t length, Seam seam, bool klein) {
  return fmt::format("{}{}{}", length, klein && seam.join == Join::mirrored ? "*" : "",
                     seam.shift != 0 ? fmt::format("{:+}", seam.shift) : "");
}

// Reads what follows the colon in "B3/S23:T100,80". Throws InputError if that is no grid.
Grid parse_grid_suffix(std::string_view text) {
  if (text.empty()) fail_malformed(text);
  const char kind = lower_case(text).front();
  const auto sides = split(text.substr(1), ',');
  const auto across = parse_suffix_side(sides.front());
  const auto down = parse_suffix_side(sides.back());
  if (!across || !down || sides.size() > (kind == 's' ? 1U : 2U)) fail_malformed(text);
  const int twists = int{across->twisted} + int{sides.size() == 2 && down->twisted};
  if (twists > (kind == 'k' ? 1 : 0)) fail_malformed(text);

  const auto grid = [&](Join top_bottom, Join left_right) {
    return Grid({across->length, down->length}, {top_bottom, across->shift},
                {left_right, sides.size() == 2 ? down->shift : 0});
  };
  switch (kind) {
    case 'p': return grid(Join::none, Join::none);
    case 't': return grid(Join::straight, Join::straight);
    case 'c': return grid(Join::mirrored, Join::mirrored);
    case 's': return grid(Join::turned, Join::turned);
    case 'k':
      return across->twisted ? grid(Join::mirrored, Join::straight)
                             : grid(Join::straight, Join::mirrored);
    default: fail_malformed(text);
  }
}

}  // namespace

std::string grid_suffix(const Grid& grid) {
  if (grid.is_plane()) return "";
  const Join join = grid.top_bottom().join;
  if (join == Join::turned) return fmt::format(":S{}", grid.size().width);
  const bool klein = join != grid.left_right().join;
  char kind = 'P';
  if (join == Join::straight) kind = 'T';
  if (join == Join::mirrored) kind = 'C';
  return fmt::format(":{}{},{}", klein ? 'K' : kind,
                     side_text(grid.size().width, grid.top_bottom(), klein),
                     side_text(grid.size().height, grid.left_right(), klein));
}

RuleAndSuffix split_off_grid(std::string_view text) {
  const std::size_t colon = text.find(':');
  RuleAndSuffix parts{.rule = trimmed(text.substr(0, colon)), .grid = {}};
  if (colon != std::string_view::npos) {
    std::string suffix(text.substr(colon + 1));
    std::erase_if(suffix, is_space);
    if (!suffix.empty()) parts.grid = parse_grid_suffix(suffix);
  }
  return parts;
}

std::string to_string(const Rule& rule, const Grid& grid) {
  return spelling_of(rule) + grid_suffix(grid);
}

std::string_view name(Edges edges) { return name_in(edge_names, edges); }

Edges parse_edges(std::string_view name) { return value_in(edge_names, name, "a kind of edge"); }

std::string to_string(Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string describe(const Grid& grid) {
  if (grid.is_plane()) return "the infinite plane";
  const std::optional<Edges> edges = grid.edges();
  if (!grid.is_finite() || !edges) return "the grid " + grid_suffix(grid);
  const std::string size = to_string(grid.frame().size());
  if (edges == Edges::wrap) return fmt::format("the {} torus", size);
  return fmt::format("the {} grid with {}", size,
                     edges == Edges::ring ? "a dead ring" : "dead edges");
}

}  // namespace life
