// Writes RLE as Golly does. The "#CXRLE" line comes first, because Golly looks for it there.
#include <fmt/format.h>

#include <array>

#include "format/metadata.h"
#include "format/rle/rle.h"
#include "format/rule_file/embedding.h"
#include "life/notation.h"
#include "rule/family.h"

namespace life::rle {
namespace {

// Writes items into lines of at most 70 characters, never splitting one.
class ItemWriter {
 public:
  ItemWriter(TextSink& out, bool two_states) : out_(&out), two_states_(two_states) {}

  void cells(std::int64_t count, State state) {
    if (two_states_ || state == 0) {
      const std::string_view dead = two_states_ ? "b" : ".";
      item(count, state == 0 ? dead : "o");
      return;
    }
    const int prefix = (state - 1) / state_letters;
    const std::array symbol{static_cast<char>('p' + prefix - 1),
                            static_cast<char>('A' + ((state - 1) % state_letters))};
    item(count, std::string_view(symbol.data(), 2).substr(prefix == 0 ? 1 : 0));
  }

  void item(std::int64_t count, std::string_view symbol) {
    if (count == 0) return;
    const fmt::format_int number(count);
    const std::string_view digits(number.data(), count > 1 ? number.size() : 0);
    if (line_.size() + digits.size() + symbol.size() > longest_line) end_line();
    for (const char c : digits) line_ += c;
    for (const char c : symbol) line_ += c;
  }

  void end_line() {
    line_ += '\n';
    out_->put(line_);
    line_.clear();
  }

 private:
  static constexpr std::size_t longest_line = 70;

  TextSink* out_;
  bool two_states_;
  std::string line_;
};

void write_position(const World& world, Box box, TextSink& out) {
  // A drawing that was never placed or run stays free to be centred on a grid later.
  if (world.grid.is_plane() && box.corner() == Cell{} && world.generation == 0) return;
  out.put(fmt::format("#CXRLE Pos={},{}", box.x, box.y));
  out.put(world.generation == 0 ? "\n" : fmt::format(" Gen={}\n", world.generation.to_string()));
}

/// Returns the cells' box. Under a Margolus rule it starts at the corner of a block, because
/// LifeViewer takes the first cell of a file for one.
Box written_box(const WorldToWrite& cells) {
  const Box box = cells.box();
  if (box.empty() || lattice_of(cells.world.rule) != Lattice::blocks) return box;
  const Parity parity = Parity::at(box.corner() - cells.world.grid.origin());
  return enclosing(box, moved(box, {parity.odd_column ? -1 : 0, parity.odd_row ? -1 : 0}));
}

}  // namespace

void write(const WorldToWrite& cells, const WriteOptions& /*options*/, TextSink& out) {
  const World& world = cells.world;
  const Box box = written_box(cells);
  write_position(world, box, out);
  write_tagged_comments(world, out, embedded_rules(world.comments).size());
  out.put(fmt::format("x = {}, y = {}, rule = {}\n", box.width, box.height,
                      to_string(world.rule, world.grid)));

  const bool known_to_have_more = world.rule.runnable() && world.rule.states() > 2;
  ItemWriter items(out, !known_to_have_more && cells.highest_state <= 1);
  Cell next = box.corner();
  cells.for_each_run([&](const Run& run) {
    if (run.start.y > next.y) {
      items.item(run.start.y - next.y, "$");
      next = {box.x, run.start.y};
      out.set_progress_to_row(next.y);
    }
    items.cells(run.start.x - next.x, 0);
    items.cells(run.length, run.state);
    next.x = run.start.x + run.length;
  });
  items.item(1, "!");
  items.end_line();
  for (const std::string& line : embedded_rules(world.comments)) out.put(line + '\n');
}

}  // namespace life::rle
