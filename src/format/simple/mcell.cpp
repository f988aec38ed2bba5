// MCell (.mcl), which is only read. Each line has a tag: "#GAME" names a family and "#RULE" a rule
// of it, "#BOARD 60x40" and "#WRAP 1" give the grid, and the "#L" lines join into RLE with no "!".
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/codec.h"
#include "format/metadata.h"
#include "format/rle/rle.h"
#include "rule/families.h"

namespace life {
namespace {

class McellReader {
 public:
  McellReader(const Source& source, CellSink& sink)
      : source_(source), sink_(sink), item_(source, Grid::max_side) {}

  ParsedFile read() && {
    for (std::string_view rest = source_.text(); !rest.empty();) {
      const std::string_view line = without_padding(take_line(rest));
      if (line.empty()) continue;
      if (!line.starts_with('#')) source_.fail_expecting(line, "a tag such as '#L'");
      const std::string_view tag(line.begin(), std::ranges::find_if(line, is_space));
      read_tagged(lower_case(tag), without_padding(line.substr(tag.size())), line);
    }
    if (item_.is_open()) source_.fail(item_.text(), "the file is cut off: this count has no cell");
    if (!has_cells_) choose_rule();
    file_.takes_unknown_states_as_alive = true;
    if (board_) place_on(*board_);
    return std::move(file_);
  }

 private:
  void read_tagged(const std::string& tag, std::string_view value, std::string_view line) {
    if (tag == "#l") {
      if (!has_cells_) choose_rule();
      has_cells_ = true;
      for (; !value.empty(); value.remove_prefix(1)) read_symbol(value);
    } else if (tag == "#d") {
      add_comment(file_.world, line.substr(tag.size()));
    } else if (tag == "#game") {
      game_ = value;
    } else if ((tag == "#rule" || tag == "#golly") && !rule_) {
      if (has_cells_) source_.fail(line, "the rule must come before the cells");
      rule_ = value;
      is_for_golly_ = tag == "#golly";
    } else if (tag == "#board") {
      const std::int64_t width = source_.take_integer(value, "the width", 1, Grid::max_side);
      if (!value.starts_with('x')) source_.fail_expecting(value, "'x'");
      value = trimmed(value.substr(1));
      board_ = Size{width, source_.take_integer(value, "the height", 1, Grid::max_side)};
    } else if (tag == "#wrap") {
      wraps_ = source_.take_integer(value, "0 or 1", 0, 1) == 1;
    }
  }

  void read_symbol(std::string_view rest) {
    const char symbol = rest.front();
    if (is_space(symbol)) return;
    if (!item_.is_open()) item_.begin_at(rest);
    if (rle::is_state_letter(symbol)) {
      put_cells(item_.state_of(symbol));
    } else if (item_.has_prefix()) {
      source_.fail_expecting(rest, "a letter from 'A' to 'X'");
    } else if (is_digit(symbol)) {
      item_.add_digit(symbol);
    } else if (symbol >= 'a' && symbol <= 'j') {
      item_.set_prefix(symbol - 'a' + 1);
    } else if (symbol == '.') {
      put_cells(0);
    } else if (symbol == '$') {
      next_ = {0, item_.finish_and_advance(next_.y)};
    } else {
      source_.fail_expecting(rest, "'.', '$' or a letter");
    }
  }

  void put_cells(State state) {
    const Cell start = next_;
    next_.x = item_.finish_and_advance(start.x);
    if (state == 0) return;
    sink_.draw({start, next_.x - start.x, state}, item_.text());
    live_corner_ = {std::min(live_corner_.x, start.x), std::min(live_corner_.y, start.y)};
    file_.drawn_size = {std::max(file_.drawn_size.width, next_.x), next_.y + 1};
  }

  // Sets the rule from the "#GAME" and "#RULE" lines. MCell gives some rules as lists of numbers.
  void choose_rule() {
    const std::string game = name_key(game_);
    const bool is_spelt_as_ours =
        game.empty() || game == "life" || game == "generations" || game == "largerthanlife";
    if (rule_ == "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1") return;  // This list is B3/S23.
    if (rule_ == "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2") {
      file_.world.rule = parse_rule_without_grid("LifeHistory");
    } else if (is_for_golly_ || is_spelt_as_ours) {
      if (rule_) read_rule(source_, *rule_, file_);
    } else {
      // Another game's rule is not parsed, because its numbers could be mistaken for a rule of
      // ours.
      file_.world.rule = Rule::foreign("MCell-" + game.substr(0, 40));
      file_.world.comments.push_back(fmt::format("MCell's {} rule: {}", game_, rule_.value_or("")));
    }
  }

  // Sets the grid and the position. As in Golly, the margin is the one that would centre the live
  // cells, and any dead margin of the drawing is added to it.
  void place_on(Size board) {
    const Grid grid(board, wraps_ ? Edges::wrap : Edges::dead);
    file_.world.grid = grid;
    const Size live{file_.drawn_size.width - live_corner_.x,
                    file_.drawn_size.height - live_corner_.y};
    if (live.width <= 0) return;
    file_.position = grid.origin() + Offset{(board.width + 1 - live.width) / 2,
                                            (board.height + 1 - live.height) / 2};
  }

  const Source& source_;
  CellSink& sink_;
  ParsedFile file_;
  std::string_view game_;
  std::optional<std::string_view> rule_;
  bool is_for_golly_ = false;
  std::optional<Size> board_;
  bool wraps_ = false;
  bool has_cells_ = false;

  Cell next_;
  // The top-left corner of the live cells' bounding box.
  Cell live_corner_{Grid::max_side, Grid::max_side};
  rle::Item item_;
};

bool recognises(const TextToDetect& input, Evidence /*evidence*/) {
  return name_key(without_padding(input.text).substr(0, 6)) == "mcell";
}

ParsedFile read(const Source& source, CellSink& sink) { return McellReader(source, sink).read(); }

}  // namespace

extern const Codec mcell_codec{.recognises = recognises, .read = read};

}  // namespace life
