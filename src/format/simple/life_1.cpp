// Life 1.05 and 1.06 (.lif), which both record where their cells are. The first has blocks of '.'
// and '*', each after a line "#P x y" that gives its corner; the second has an "x y" line for each
// live cell. As in Golly, one reader takes both.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "base/text.h"
#include "format/codec.h"
#include "format/informal/pairs.h"
#include "format/metadata.h"
#include "format/simple/plaintext.h"
#include "life/notation.h"
#include "pattern/quadtree.h"
#include "world/grid_text.h"

namespace life {
namespace {

// Returns the format that the first line such as "#Life 1.06" announces, if there is one.
std::optional<Format> announced_version(std::string_view lines) {
  while (!lines.empty()) {
    const std::string key = name_key(take_line(lines));
    if (key.starts_with("life105")) return Format::life105;
    if (key.starts_with("life106")) return Format::life106;
  }
  return std::nullopt;
}

// Without its first line, Life 1.05 is known by a position ("#P") or a rule ("#R") above the rows.
bool recognises_blocks(const TextToDetect& input, Evidence evidence) {
  if (evidence == Evidence::signature)
    return announced_version(input.hash_lines) == Format::life105;
  if (input.data_line.empty() || !only_of(input.data_line, plaintext_symbols)) return false;
  for (std::string_view rest = input.hash_lines; !rest.empty();) {
    const std::string_view line = without_padding(take_line(rest));
    if (has_tag(line, 'P') || (has_tag(line, 'R') && line.find('/') != std::string_view::npos))
      return true;
  }
  return false;
}

bool recognises_list(const TextToDetect& input, Evidence evidence) {
  return evidence == Evidence::signature && announced_version(input.hash_lines) == Format::life106;
}

class Life1Reader {
 public:
  Life1Reader(const Source& source, CellSink& sink) : source_(source), sink_(sink) {}

  ParsedFile read() && {
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const std::string_view padded = take_line(rest);
      const std::string_view line = without_padding(padded);
      if (line.empty()) continue;  // A blank line is not a row: an empty row is written as ".".
      if (line.starts_with('#')) {
        read_hash_line(line);
      } else if (is_digit(line.front()) || line.starts_with('-') || line.starts_with('+')) {
        sink_.draw({read_position(line)}, line);
      } else {
        read_row(line, padded);
      }
    }
    return std::move(file_);
  }

 private:
  void read_hash_line(std::string_view line) {
    if (has_tag(line, 'P')) {
      if (!tagged_value(line).empty()) next_row_ = read_position(tagged_value(line));
      indent_.reset();
    } else if (has_tag(line, 'R')) {
      read_rule(source_, tagged_value(line), file_);
    } else if (line == "#N") {
      file_.world.rule = Rule{};  // In Life 1.05, "#N" stands for the normal rule, B3/S23.
    } else if (has_tag(line, 'D')) {
      add_comment(file_.world, line.substr(2));
    } else if (!announced_version(line)) {
      add_tagged_comment(file_.world, line);
    }
  }

  // Reads "x y". Once a file gives a position, the drawing's coordinates are those of the plane.
  Cell read_position(std::string_view text) {
    file_.position = Cell{};
    const std::int64_t x = take_coordinate(text, "an x coordinate");
    if (text.starts_with(',')) text = trimmed(text.substr(1));
    const std::int64_t y = take_coordinate(text, "a y coordinate");
    if (!text.empty()) source_.fail_expecting(text, "the end of the line after x and y");
    return {x, y};
  }

  std::int64_t take_coordinate(std::string_view& text, std::string_view what) const {
    return source_.take_integer(text, what, -max_coordinate, max_coordinate);
  }

  void read_row(std::string_view row, std::string_view padded) {
    require_even_indent(source_, padded, row, indent_);
    if (!everywhere.contains(Box{next_row_.x, next_row_.y, std::ssize(row), 1})) {
      source_.fail(row, "this row reaches beyond 64-bit coordinates");
    }
    file_.drawn_size = {std::max<std::int64_t>(file_.drawn_size.width, std::ssize(row)),
                        next_row_.y + 1};
    for (Cell cell = next_row_; !row.empty(); row.remove_prefix(1), ++cell.x) {
      if (is_live_symbol(row.front())) {
        sink_.draw({cell}, row);
      } else if (row.front() != '.') {
        source_.fail_expecting(row, "'.' or '*'");
      }
    }
    ++next_row_.y;
  }

  const Source& source_;
  CellSink& sink_;
  ParsedFile file_;
  Cell next_row_;
  std::optional<std::size_t> indent_;  // The indent of the rows of the current block.
};

ParsedFile read(const Source& source, CellSink& sink) { return Life1Reader(source, sink).read(); }

// Reads Life 1.06. If the user named the format, and the text has no "#" line at its start, the
// list may be written in any of the ways that the pairs format allows.
ParsedFile read_list(const Source& source, CellSink& sink) {
  const bool is_announced =
      source.is_format_guessed() || without_padding(source.text()).starts_with('#');
  return is_announced ? read(source, sink) : pairs::read_x_then_y(source, sink);
}

// Returns the line that gives the rule. The format spells a rule as "23/36", with survival first.
std::string rule_line(const Rule& rule, const Grid& grid) {
  if (rule == Rule{} && grid.is_plane()) return "#N\n";
  std::string text = to_string(rule);
  if (rule.runnable() && rule.birth_survival() && rule.states() == 2) {
    const auto sets = split(text, '/');
    text = fmt::format("{}/{}", sets[1].substr(1), sets[0].substr(1));
  }
  return fmt::format("#R {}{}\n", text, grid_suffix(grid));
}

// Writes the live part of a tile as one block, after its "#P" line.
void write_block(const Tile& tile, Cell corner, TextSink& out) {
  Word columns = 0;
  Word rows = 0;
  for (std::size_t y = 0; y < tile.size(); ++y) {
    columns |= tile[y];
    rows |= Word{tile[y] != 0} << y;
  }
  const int left = std::countr_zero(columns);
  const int top = std::countr_zero(rows);
  std::string text = fmt::format("#P {} {}\n", corner.x + left, corner.y + top);
  for (auto y = static_cast<std::size_t>(top); std::cmp_less(y, std::bit_width(rows)); ++y) {
    Word cells = tile[y] >> left;
    do {
      text += ".*"[cells & 1];
      cells >>= 1;
    } while (cells != 0);
    text += '\n';
  }
  out.put(text);
}

// Writes Life 1.05. One block for each 64 x 64 leaf of the quadtree keeps lines within the format's
// 80 characters, and skips empty space.
void write_blocks(const WorldToWrite& cells, const WriteOptions& /*options*/, TextSink& out) {
  const World& world = cells.world;
  const Box box = cells.box();
  using namespace quadtree;
  out.put("#Life 1.05\n");
  write_comments(world, "#D ", out);
  write_ring_comment(world.grid, "#D ", out);
  out.put(rule_line(world.rule, world.grid));

  // The pattern is shifted to start at a leaf's corner, so a small one is always a single block.
  const Offset into_leaf{floor_mod(box.x, leaf_side), floor_mod(box.y, leaf_side)};
  cells.for_each_piece([&](const Pattern& piece) {
    const Pattern aligned = piece.translated({-into_leaf.dx, -into_leaf.dy});
    for_each_strip(aligned, [&](std::span<const PlacedNode> strip) {
      out.set_progress_to_row(strip.front().corner.y + into_leaf.dy);
      for (const auto& [corner, leaf] : strip)
        write_block(planes_of(*leaf)[0], corner + into_leaf, out);
    });
  });
}

// Writes Life 1.06.
void write_coordinates(const WorldToWrite& cells, const WriteOptions& /*options*/, TextSink& out) {
  out.put("#Life 1.06\n");
  cells.for_each_run([&](const Run& run) {
    const auto [x, y] = run.start;
    out.set_progress_to_row(y);
    for (std::int64_t i = 0; i < run.length; ++i) out.put(fmt::format("{} {}\n", x + i, y));
  });
}

}  // namespace

extern const Codec life105_codec{.recognises = recognises_blocks,
                                 .read = read,
                                 .write = write_blocks,
                                 .keeps = {.rule = true, .position = true, .comments = true},
                                 .max_cells = 1'000'000'000};

extern const Codec life106_codec{.recognises = recognises_list,
                                 .read = read_list,
                                 .write = write_coordinates,
                                 .keeps = {.position = true},
                                 .max_cells = 1'000'000'000};

}  // namespace life
