// Turns a text into a World: reads the drawing, settles the rule and grid, and places the cells. A
// bad cell shows up only after all have been read, so the text is then read again to find its
// place.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/text.h"
#include "format/codec.h"
#include "format/informal/forum_post.h"
#include "format/metadata.h"
#include "format/part.h"
#include "format/placement.h"
#include "io/file_io.h"
#include "io/gzip.h"
#include "life/files.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "rule/marks.h"
#include "rule/named_rules.h"
#include "system/memory.h"
#include "world/background_change.h"

namespace life {
namespace {

// The text is in memory while its cells are read, so the two share a limit that the caller set.
std::uint64_t memory_beside(const Source& source, const ReadOptions& options) {
  const std::uint64_t limit = platform::memory_limit(options.memory);
  return options.memory ? limit - std::min<std::uint64_t>(limit, source.text().size()) : limit;
}

// A small stand-in for a drawing that may be too large to hold: the leftmost, rightmost, top and
// bottom cell of each state. These have the same bounds and states as the whole drawing, which is
// all that placing it needs.
class ExtremeCells {
 public:
  // Takes one more run of the drawing into account.
  void add(const Run& run) {
    const Cell first = run.start;
    const Cell last = first + Offset{run.length - 1, 0};
    auto& [left, right, top, bottom] =
        extremes_.try_emplace(run.state, std::array{first, last, first, first}).first->second;
    if (first.x < left.x) left = first;
    if (last.x > right.x) right = last;
    if (first.y < top.y) top = first;
    if (first.y > bottom.y) bottom = first;
  }

  // Returns the extreme cells as a pattern.
  [[nodiscard]] Pattern pattern() const {
    PatternBuilder builder;
    for (const auto& [state, cells] : extremes_) {
      for (const Cell cell : cells) builder.add({cell, 1, state});
    }
    return std::move(builder).build();
  }

 private:
  std::map<State, std::array<Cell, 4>> extremes_;
};

// Reads one text, either whole or only the rows that `part_of` chooses.
class WorldLoader {
 public:
  WorldLoader(const Source& source, const ReadOptions& options,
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
      require_tree_fits(source_, file_, *file_.tree);
      world.pattern = part_of_ ? drawing.clipped(part_of_(grid())) : drawing;
    } else if (const auto bounds = drawing.bounds()) {
      const Offset shift = place_drawing(source_, file_, *bounds, options_.base,
                                         [this](const auto& inspector) { reread(inspector); });
      world.pattern = part_of_ ? draw_part(shift) : drawing.translated(shift);
    }
    add_note_on_b0(world, file_.notes);
    return {std::move(world), format_, std::move(file_.notes), file_.has_dropped_marks,
            std::move(file_.hints)};
  }

 private:
  [[nodiscard]] const Grid& grid() const { return file_.world.grid; }

  // Edges that are asked for without a size take the size that the file states for its board.
  [[nodiscard]] Grid chosen_grid() const {
    GridChange change = options_.grid;
    if (change.edges && !change.size && !change.grid) change.size = file_.board_size;
    return change.applied_to(grid());
  }

  // Returns the drawing. If only a part is wanted, it returns just the extreme cells, because the
  // rows to keep are not known until the drawing has been placed.
  Pattern read_drawing() {
    ExtremeCells extremes;
    CellSink::Inspector inspector;
    if (part_of_)
      inspector = [&](const Run& run, std::string_view /*where*/) { extremes.add(run); };
    CellSink sink(source_, memory_limit_, options_.watch, inspector);
    file_ = codec_for(format_).read(source_, sink);
    restore_ring(file_.world);
    // A rule table that the file embeds overrides a built-in rule of the same name.
    if (embeds_definition_of(file_.world, file_.rule_name) &&
        find_named_rule(file_.rule_name) != nullptr)
      file_.world.rule = Rule::foreign(std::string(file_.rule_name));
    if (file_.cells_in) {
      const Box rows = part_of_ ? part_of_(chosen_grid()) : everywhere;
      file_.tree = {file_.cells_in(rows), source_.text(), source_.text()};
    }
    if (file_.tree) return file_.tree->pattern;
    return part_of_ ? extremes.pattern() : std::move(sink).finish();
  }

  // Reads the text again, and returns the placed cells of the rows that are wanted.
  [[nodiscard]] Pattern draw_part(Offset shift) const {
    const Box rows = part_of_(grid());
    PatternBuilder builder(memory_limit_);
    reread([&](const Run& run, std::string_view /*where*/) {
      if (rows.contains(run.start + shift)) builder.add({run.start + shift, run.length, run.state});
    });
    return std::move(builder).build();
  }

  // Reduces a History or Super pattern to two states. Its odd states are alive, and its other
  // states are dead cells with marks. The exception is the wall, which affects its neighbours.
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
    file_.add_note("{} was read as {}: its live cells, without their history and marks",
                   to_string(marked), to_string(*plain));
  }

  // Reads the text once more. Once the marks have been dropped, the inspector does not see them.
  void reread(const CellSink::Inspector& inspector) const {
    CellSink sink(source_, memory_limit_, options_.watch, [&](Run run, std::string_view where) {
      if (drops_marks_) run.state %= 2;
      if (run.state != 0) inspector(run, where);
    });
    codec_for(format_).read(source_, sink);
  }

  // Throws ParseError at a cell whose state the rule does not have.
  void fail_at_unknown_state() const {
    const Rule& rule = file_.world.rule;
    const auto check = [&](State state, std::string_view where) {
      if (state < rule.states()) return;
      source_.fail(where, "state {} is not in the rule {}, whose states are 0 to {}", state,
                   to_string(rule), rule.states() - 1);
    };
    if (file_.tree) check(file_.tree->pattern.highest_state(), file_.tree->highest_state_text);
    reread([&](const Run& run, std::string_view where) { check(run.state, where); });
  }

  const Source& source_;
  const ReadOptions& options_;
  const std::function<Box(const Grid&)>& part_of_;  // This is empty if every row is wanted.
  std::uint64_t memory_limit_;
  Format format_;
  ParsedFile file_;
  bool drops_marks_ = false;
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

std::vector<std::string> Loaded::notes_with_hints(const SettingName& setting_name) const {
  std::vector<std::string> lines = notes;
  for (const ReadHint& hint : hints) {
    const std::string setting = setting_name(hint);
    if (setting.empty()) continue;
    std::string& line = lines.at(hint.note);
    line += fmt::format("{} {} {}", line == notes[hint.note] ? ";" : ", and", setting, hint.effect);
  }
  return lines;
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
    return WorldLoader(source, options, part_of).load();
  } catch (const MemoryLimitError&) {
    throw MemoryLimitError("the pattern, with its text,", platform::memory_limit(options.memory));
  } catch (const MisfitError&) {
    throw;
  } catch (const ParseError&) {
    const std::optional<std::string> excerpt =
        !options.format && may_be_post(source) ? pattern_in_post(source.text()) : std::nullopt;
    if (!excerpt) throw;
    const Source inner(*excerpt, name, true);
    Loaded loaded = WorldLoader(inner, options, part_of).load();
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
