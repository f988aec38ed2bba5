// From text to a World: read the drawing, settle the rule and grid, and place the one on the other.
// Whether the cells fit is known only at the end, so if they do not, the text is read once more to
// find the first that is at fault.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/codec.h"
#include "format/extreme_cells.h"
#include "format/informal/forum_post.h"
#include "format/part.h"
#include "format/remarks.h"
#include "format/rle/embedded_rule.h"
#include "io/file_io.h"
#include "io/gzip.h"
#include "life/files.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "rule/marks.h"
#include "rule/named_rules.h"
#include "system/memory.h"
#include "world/grid_text.h"
#include "world/rule_change.h"

namespace life {
namespace {

Bounds moved(Box box, Offset by) {
  return {Count(box.x) + by.dx, Count(box.y) + by.dy, box.width, box.height};
}

// Where the top-left cell of a drawing of this size goes, if it does not record a position.
Cell default_corner(Size drawn, const Grid& grid) {
  return {grid.size().width > 0 ? -(drawn.width / 2) : 0,
          grid.size().height > 0 ? -(drawn.height / 2) : 0};
}

// The text is in memory while its cells are read, so the two share a limit that the caller set.
std::uint64_t memory_beside(const Source& source, const ReadOptions& options) {
  const std::uint64_t limit = platform::memory_limit(options.memory);
  return options.memory ? limit - std::min<std::uint64_t>(limit, source.text().size()) : limit;
}

class Loader {
 public:
  Loader(const Source& source, const ReadOptions& options,
         const std::function<Box(const Grid&)>& part_of)
      : source_(source),
        options_(options),
        part_of_(part_of),
        memory_limit_(memory_beside(source, options)),
        format_(options.format ? *options.format : detect_format(source)) {}

  Loaded load() && {
    Pattern drawing = read_drawing();
    World& world = file_.world;
    if (!options_.keeps_marks || options_.rule.value_or(world.rule).runnable()) drop_marks(drawing);
    const Rule rule = options_.rule.value_or(world.rule);
    for (std::string& note :
         change_rule_and_grid(world, options_.keeps_marks ? rule : unmarked(rule), chosen_grid()))
      file_.notes.push_back(std::move(note));
    if (drawing.highest_state() >= world.rule.states()) fail_at_unknown_state();

    if (file_.tree) {
      require_room_for(*file_.tree);
      world.pattern = part_of_ ? drawing.clipped(part_of_(grid())) : drawing;
    } else if (const auto bounds = drawing.bounds()) {
      drawn_cells_ = bounds->to_box().value_or(everywhere);
      const Offset shift = choose_corner() - Cell{};
      if (!fits(shift)) fail_at_misfit(shift);
      world.pattern = part_of_ ? draw_part(shift) : drawing.translated(shift);
    }
    add_note_on_b0(world, file_.notes);
    return {std::move(world), format_, std::move(file_.notes), file_.has_dropped_marks};
  }

 private:
  [[nodiscard]] const Grid& grid() const { return file_.world.grid; }

  // Edges that are asked for without a size take the size that the file states for its board.
  [[nodiscard]] Grid chosen_grid() const {
    GridChange change = options_.grid;
    if (change.edges && !change.size && !change.grid) change.size = file_.board_size;
    return change.applied_to(grid());
  }

  // For a part, it is only a skeleton, as the rows that are wanted are not yet known.
  Pattern read_drawing() {
    ExtremeCells skeleton;
    Canvas::Inspector outline;
    if (part_of_) outline = [&](const Run& run, std::string_view /*where*/) { skeleton.add(run); };
    Canvas canvas(source_, memory_limit_, options_.watch, outline);
    file_ = codec_for(format_).read(source_, canvas);
    restore_ring(file_.world);
    // A file's own table comes before a built-in rule of the same name.
    if (embeds_definition_of(file_.world, file_.rule_name) &&
        find_named_rule(file_.rule_name) != nullptr)
      file_.world.rule = Rule::foreign(std::string(file_.rule_name));
    if (file_.cells_in) {
      const Box rows = part_of_ ? part_of_(chosen_grid()) : everywhere;
      file_.tree = {file_.cells_in(rows), source_.text(), source_.text()};
    }
    if (file_.tree) return file_.tree->pattern;
    return part_of_ ? skeleton.pattern() : std::move(canvas).finish();
  }

  [[nodiscard]] Pattern draw_part(Offset shift) const {
    const Box rows = part_of_(grid());
    PatternBuilder builder(memory_limit_);
    reread([&](const Run& run, std::string_view /*where*/) {
      const State state = drops_marks_ ? run.state % 2 : run.state;
      if (state != 0 && rows.contains(run.start + shift))
        builder.add({run.start + shift, run.length, state});
    });
    return std::move(builder).build();
  }

  // In a History or Super rule the odd states are alive, and the rest is decoration, but for walls.
  void drop_marks(Pattern& drawing) {
    constexpr State wall = 6;
    const Rule marked =
        without_marks(file_.world.rule) ? file_.world.rule : options_.rule.value_or(Rule{});
    const std::optional<Rule> plain = without_marks(marked);
    if (!plain) return;
    if (within_states(drawing, wall + 1) != within_states(drawing, wall)) {
      const std::string problem = fmt::format(
          "this {} pattern has walls (state 6), which kill the cells beside them; that is not "
          "supported",
          to_string(marked));
      if (file_.tree) source_.fail(file_.tree->root_text, problem);
      reread([&](const Run& run, std::string_view where) {
        if (run.state == wall) source_.fail(where, problem);
      });
    }
    file_.has_dropped_marks |= drawing.highest_state() > 1;
    drawing = in_odd_states(drawing);
    file_.world.rule = *plain;
    drops_marks_ = true;
    file_.notes.push_back(
        fmt::format("{} was read as {}: its live cells, without their history and marks",
                    to_string(marked), to_string(*plain)));
  }

  // A tree is already in place, and on the plane it may reach beyond 64-bit coordinates.
  void require_room_for(const Tree& tree) {
    const std::optional<Bounds> bounds = grid().is_plane() ? std::nullopt : tree.pattern.bounds();
    if (!bounds) return;
    const std::optional<Box> box = bounds->to_box();
    if (box && grid().box().contains(*box)) return;
    drawn_cells_ = box.value_or(everywhere);
    throw MisfitError(source_.locate(tree.root_text), explain_misplaced(*bounds), fitting_size({}));
  }

  // Where the drawing's (0,0) goes.
  Cell choose_corner() {
    if (file_.position) return *file_.position;
    if (grid().is_finite() && file_.board_size == grid().frame().size())
      return grid().frame().corner();
    if (format_ == Format::pairs) return grid().origin() + Offset{-options_.base, -options_.base};

    // Golly's choice comes first: centred by the drawn size, or else in the grid's corner.
    const Size drawn = file_.drawn_size;
    const Box room = grid().box();
    const bool centred = drawn.width > 0 && drawn.height > 0 && drawn.width <= room.width &&
                         drawn.height <= room.height;
    const Cell corner = default_corner(centred ? drawn : room.size(), grid());
    if (fits(corner - Cell{})) return corner;

    const Cell by_cells =
        default_corner(drawn_cells_.size(), grid()) + (Cell{} - drawn_cells_.corner());
    if (fits(by_cells - Cell{})) {
      file_.notes.emplace_back(
          "as drawn, the pattern sticks out of the grid, so it was centred by "
          "its live cells");
    }
    return by_cells;
  }

  [[nodiscard]] bool fits(Offset shift) const { return fits(drawn_cells_, shift); }

  [[nodiscard]] bool fits(Box cells, Offset shift) const {
    const std::optional<Box> box = moved(cells, shift).to_box();
    return box && grid().box().contains(*box);
  }

  void reread(Canvas::Inspector inspector) const {
    Canvas canvas(source_, memory_limit_, options_.watch, std::move(inspector));
    codec_for(format_).read(source_, canvas);
  }

  void fail_at_unknown_state() const {
    const Rule& rule = file_.world.rule;
    const auto check = [&](State state, std::string_view where) {
      if (state < rule.states()) return;
      source_.fail(where, fmt::format("state {} is not in the rule {}, whose states are 0 to {}",
                                      state, to_string(rule), rule.states() - 1));
    };
    if (file_.tree) check(file_.tree->pattern.highest_state(), file_.tree->highest_state_text);
    reread([&](const Run& run, std::string_view where) { check(run.state, where); });
  }

  void fail_at_misfit(Offset shift) const {
    reread([&](const Run& run, std::string_view where) {
      if (drops_marks_ && run.state % 2 == 0) return;
      if (fits({run.start.x, run.start.y, run.length, 1}, shift)) return;
      if (grid().is_plane()) source_.fail(where, "this cell is beyond 64-bit coordinates");
      throw MisfitError(source_.locate(where), explain_misfit(run, shift), fitting_size(shift));
    });
  }

  [[nodiscard]] std::string explain_misplaced(const Bounds& cells) const {
    return fmt::format("at its recorded position ({}, {}), the {}x{} pattern does not fit {}",
                       cells.x.to_string(), cells.y.to_string(), cells.width.to_string(),
                       cells.height.to_string(), describe(grid()));
  }

  [[nodiscard]] std::string explain_misfit(const Run& run, Offset shift) const {
    if (file_.position) return explain_misplaced(moved(drawn_cells_, shift));
    if (format_ != Format::pairs) {
      return fmt::format("the {} pattern does not fit {}", to_string(drawn_cells_.size()),
                         describe(grid()));
    }
    const std::string size =
        grid().is_finite() ? to_string(grid().frame().size()) : grid_suffix(grid());
    const Cell cell = run.start + shift;
    const bool row_is_out = cell.y < grid().box().y || cell.y >= grid().box().bottom();
    const std::int64_t number = row_is_out ? run.start.y : run.start.x;
    const std::string what = fmt::format("{} {}", row_is_out ? "row" : "column", number);
    if (grid().frame().contains(cell)) {
      return fmt::format("{} is on the dead ring of the {} grid", what, size);
    }
    return fmt::format(
        "{} is outside the {} grid{}", what, size,
        number < options_.base ? fmt::format(", which starts at {}", options_.base) : "");
  }

  // Never smaller than the present grid, and square if that is.
  [[nodiscard]] std::optional<Size> fitting_size(Offset shift) const {
    if (!grid().is_finite()) return std::nullopt;
    const Box frame = grid().frame();
    const std::int64_t ring = grid().box().x - frame.x;
    const auto side = [&](const Count& first, std::int64_t length, std::int64_t edge) -> Count {
      if (format_ == Format::pairs) {
        return first < edge + ring ? Count(max_coordinate) : first + length - edge + ring;
      }
      return (file_.position ? std::max(first * -2, ((first + length) * 2) - 1) : length) +
             (2 * ring);
    };
    Count width = std::max<Count>(
        frame.width, side(Count(drawn_cells_.x) + shift.dx, drawn_cells_.width, frame.x));
    Count height = std::max<Count>(
        frame.height, side(Count(drawn_cells_.y) + shift.dy, drawn_cells_.height, frame.y));
    if (frame.width == frame.height) width = height = std::max(width, height);
    if (std::max(width, height) > Grid::max_side) return std::nullopt;
    return Size{width.to_int64().value_or(0), height.to_int64().value_or(0)};
  }

  const Source& source_;
  const ReadOptions& options_;
  const std::function<Box(const Grid&)>& part_of_;  // unset for the whole
  std::uint64_t memory_limit_;
  Format format_;
  ParsedFile file_;
  bool drops_marks_ = false;
  Box drawn_cells_;  // the bounding box, in the drawing's coordinates
};

}  // namespace

Grid GridChange::applied_to(const Grid& original) const {
  const Grid start = grid.value_or(original);
  if (!size && !edges) return start;
  if (!size && !start.is_finite())
    throw InputError("edges need a finite grid, but no size was given");
  const Size frame = size.value_or(start.frame().size());
  if (const std::optional<Edges> kind = edges ? edges : start.edges()) return {frame, *kind};
  if (start.is_plane()) return {frame, Edges::dead};
  return {frame, start.top_bottom(), start.left_right()};
}

Loaded parse_part(std::string_view text, const std::string& name, const ReadOptions& options,
                  const std::function<Box(const Grid&)>& part_of) {
  std::string unpacked;
  if (gzip::is_packed(text)) {
    unpacked = gzip::unpack(text, name, platform::memory_limit(options.memory), options.watch);
    text = unpacked;
  }
  const Source source(text, name, !options.format);
  try {
    return Loader(source, options, part_of).load();
  } catch (const MemoryLimitError&) {
    throw MemoryLimitError("the pattern, with its text,", platform::memory_limit(options.memory));
  } catch (const MisfitError&) {
    throw;
  } catch (const ParseError&) {
    const std::optional<std::string> excerpt =
        !options.format && may_be_post(source) ? pattern_in_post(source.text()) : std::nullopt;
    if (!excerpt) throw;
    const Source inner(*excerpt, name, true);
    Loaded loaded = Loader(inner, options, part_of).load();
    loaded.notes.push_back(fmt::format("this was read as a post, whose pattern starts on line {}",
                                       inner.locate(trimmed(inner.text())).line));
    return loaded;
  }
}

Loaded parse_world(std::string_view text, const std::string& name, const ReadOptions& options) {
  return parse_part(text, name, options, {});
}

Loaded load_world(const std::filesystem::path& path, const ReadOptions& options) {
  return parse_world(read_file(path, platform::memory_limit(options.memory)), path.string(),
                     options);
}

}  // namespace life
