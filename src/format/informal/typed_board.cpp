#include "format/informal/typed_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "format/board_text/blocks.h"
#include "format/board_text/columns.h"
#include "format/codec.h"
#include "format/informal/pairs.h"
#include "format/metadata.h"

namespace life::typed_board {
namespace {

using namespace board_text;

constexpr Text punctuation = " |,;:[]";

/// Returns the numbers of a line such as "10 20", "10x20" or "10". Any other line has none.
std::vector<int> sides_in(const Line& line) {
  std::string text(line.source.substr(0, 40));
  std::ranges::replace_if(text, [](char c) { return c == 'x' || c == ','; }, ' ');
  std::vector<int> sides;
  for (const Text word : words_of(text))
    sides.push_back(word[0] == '0' ? 0 : to_number<int>(word).value_or(0));
  // A lone 1 among tabs is a spreadsheet's row, whose dead cells are empty fields.
  const bool is_size = (sides.size() == 1 && sides[0] > (text.find('\t') == npos ? 0 : 1)) ||
                       (sides.size() == 2 && std::ranges::min(sides) > 1);
  return is_size ? sides : std::vector<int>{};
}

bool is_drawn_border(const Line& line) {
  return is_ruled(line.text) && only_of(line.text, " +-=_");
}

/// The parts of a text that holds one board.
struct Outline {
  explicit Outline(Text text) : page(Screen::ignoring_case(text), {}), rows(page.rows) {
    std::erase_if(rows, [](const Row& row) { return row.line->follows_prompt; });
    const auto is_above = [&](const Row& row) {
      return (row.is_ragged && !sides_in(*row.line).empty()) || trimmed(row.line->source).empty();
    };
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_above));
    if (rows.empty()) return;
    const std::span<const Line> all = page.screen.lines;
    above = {all.data(), rows.front().line};
    lines = all.subspan(above.size());
    find_size();
    while (trimmed(lines.back().source).empty()) lines = lines.first(lines.size() - 1);
    std::erase_if(rows, [&](const Row& row) { return row.line > &lines.back(); });
  }

  // Some courses give the rows first, and some the columns. The first row shows which it is.
  void find_size() {
    std::vector<int> sides;
    for (const Line& line : above) {
      const std::vector<int> more = sides_in(line);
      sides.insert(sides.end(), more.begin(), more.end());
      if (!more.empty()) size_line = line.source;
    }
    const auto width = std::ssize(rows.front().slots);
    if (sides.size() != 2 || std::ranges::count(sides, width) == 0) return;
    size = Size{width, sides[0] + sides[1] - width};
    const auto height = static_cast<std::size_t>(size->height);
    const auto is_followed = [&] { return rows[height].line == rows[height - 1].line + 1; };
    // After the last row that the size promises, only what is clearly a row is taken for one more.
    if (rows.size() < height || (rows.size() > height && is_followed() && !rows[height].is_ragged))
      return;
    lines = {lines.data(), rows[height - 1].line + 1};
  }

  [[nodiscard]] bool has_digits() const { return page.alphabet.dead == '0'; }

  Page page;
  std::vector<Row> rows;
  std::span<const Line> above;  ///< The titles, the size, column numbers and a border.
  std::span<const Line> lines;  ///< The lines from the first row up to any remarks.
  Text size_line;
  std::optional<Size> size;  ///< The size that is stated, if the first row has that width.
};

/// Draws the board, and refuses any line that it cannot account for.
class BoardReader {
 public:
  BoardReader(const Source& source, CellSink& sink)
      : source_(source), sink_(sink), outline_(source.text()), page_(outline_.page) {}

  ParsedFile read() && {
    if (outline_.rows.empty())
      source_.fail(source_.text(), "there is no board here: no line is a row of cells");
    refuse_unknown_symbols();
    read_titles();
    check_lines();
    draw(choose_columns());
    read_size_and_remarks();
    if (source_.is_format_guessed() && outline_.has_digits() && page_.shape.is_spaced &&
        page_.shape.length % 2 == 0) {
      const std::optional<ColumnNumbers>& numbers = page_.numbers.columns;
      note(fmt::format(
          "the 0s and 1s were read as a board{}",
          numbers ? ", and " + in_quotes(numbers->source) + " as its column numbers" : ""));
      file_.add_hint(Format::pairs, "reads them as rows and columns");
    }
    return std::move(file_);
  }

 private:
  void note(Text text) { file_.notes.emplace_back(text); }

  void refuse_unknown_symbols() const {
    for (const char symbol : {page_.alphabet.alive, page_.alphabet.dead}) {
      const bool is_known = symbol == page_.alphabet.alive
                                ? page_.look(symbol) > Look::neutral
                                : page_.look(symbol) < Look::neutral && !is_any_letter(symbol);
      for (const Row& row : is_known ? Rows{} : Rows(outline_.rows)) {
        if (row.line->text.find(symbol) != npos) refuse(*row.line, symbol);
      }
    }
  }

  void read_titles() {
    Text last;
    for (const Line& line : outline_.above) {
      if (line.follows_prompt || !sides_in(line).empty()) continue;
      if (&line == &outline_.above.back() || &line + 1 == &outline_.above.back()) check_title(line);
      if (std::ranges::none_of(line.text, is_any_letter)) continue;
      last = without_padding(line.source);
      add_comment(file_.world, without(last, "#!/,;\t "));
    }
    if (!last.empty()) note(fmt::format("{} was taken as a title, not as cells", in_quotes(last)));
  }

  /// Refuses a title that is a first row with a slip in it, such as "NaN,1,0".
  void check_title(const Line& line) const {
    const Row& row = outline_.rows.front();
    const auto cells =
        std::ranges::count_if(line.text, [&](char c) { return c != ' ' && is_cell(c); });
    const auto commas = [](Text text) { return std::ranges::count(text, ','); };
    const bool is_like_row = commas(row.line->text) > 0
                                 ? commas(line.text) == commas(row.line->text)
                                 : line.text.size() == row.line->text.size();
    if (line.kind != Line::Kind::column_numbers && !is_drawn_border(line) && is_like_row &&
        2 * cells >= std::ssize(row.slots))
      check_symbols(line);
  }

  [[nodiscard]] bool is_cell(char c) const {
    return c == page_.alphabet.alive || c == page_.alphabet.dead;
  }

  void check_symbols(const Line& line) const {
    for (const char c : line.text) {
      if (punctuation.find(c) == npos && !is_cell(c)) refuse(line, c);
    }
  }

  [[noreturn]] void refuse(const Line& line, char byte) const {
    const std::string symbol = page_.screen.spelt({&byte, 1});
    const Text place = line.source.substr(std::min(line.source.find(symbol), line.source.size()));
    const Look look = page_.look(byte);
    if (look == Look::neutral || line.kind == Line::Kind::words)
      source_.fail_expecting(place, "a cell, such as '*' or '-', or 1 or 0");
    const bool is_alive = look > Look::neutral;
    source_.fail(place,
                 fmt::format("{} cells are drawn as {} elsewhere, so {} is unclear",
                             is_alive ? "live" : "dead",
                             in_quotes(is_alive ? page_.symbols().alive : page_.symbols().dead),
                             in_quotes(symbol)));
  }

  void check_lines() {
    auto row = outline_.rows.begin();
    bool has_skipped = false;
    for (const Line& line : outline_.lines) {
      const bool is_row = row != outline_.rows.end() && row->line == &line;
      const bool is_blank = only_of(line.text, " ,;");
      const bool is_border =
          is_drawn_border(line) && (&line == &outline_.lines.back() || line.text.find('+') != npos);
      has_skipped |= !is_row && is_blank && row != outline_.rows.end();
      if (!is_row && (is_border || line.kind == Line::Kind::column_numbers)) continue;
      if (!is_row || row->is_ragged || row == outline_.rows.begin()) check_symbols(line);
      const bool may_be_short =
          !outline_.has_digits() && (page_.has_blank_cells() || page_.shape.frame.empty());
      if (is_row ? row->is_ragged && !may_be_short : !is_blank && !line.follows_prompt)
        source_.fail(line.source, "this row is not as long as the others");
      if (is_row) require_one_cell_in_each_field(*row++);
    }
    if (has_skipped) note("blank lines were skipped, and all the rows read as one board");
  }

  /// Refuses a row such as "0,1 1,0", which is more likely a list of pairs.
  void require_one_cell_in_each_field(const Row& row) const {
    const auto marks =
        std::ranges::count_if(row.line->text, [](char c) { return c == ',' || c == ';'; });
    if (!page_.has_blank_cells() && marks > 0 && marks + 1 < std::ssize(row.slots))
      source_.fail(row.line->source, "expected one cell in each field of this row");
  }

  // A lone board has few cells to go by, so spaces only part the cells if a frame or tabs say so.
  Columns choose_columns() {
    std::int64_t width = 0;
    std::int64_t indent = 0;
    for (const Row& row : outline_.rows)
      width = std::max<std::int64_t>(width, std::ssize(row.slots));
    if (!page_.has_blank_cells()) return {.width = width};
    const bool has_tabs = std::ranges::any_of(
        outline_.rows, [](const Row& row) { return trimmed(row.line->source).find('\t') != npos; });
    const bool has_frame = !page_.shape.frame.empty() || has_tabs || page_.alphabet.alive == '1';
    const std::array boards{Rows(outline_.rows)};
    const std::vector<Columns> layouts =
        has_frame ? find_columns(page_, boards, {}) : std::vector<Columns>{};
    if (!layouts.empty()) {
      const auto merit = [](const Columns& layout) {
        return std::tuple(layout.skips_border, layout.fit, -layout.pitch, layout.first);
      };
      Columns layout = std::ranges::min(layouts, {}, merit);
      if (layout.pitch == 2 && page_.shape.frame.find_first_of(",;") == npos)
        note("every second space was read as a dead cell");
      // A tab stands only between cells, so there is one more cell than there are whole tabs.
      const bool has_last_field = has_tabs && page_.shape.frame.empty() && layout.pitch > 1;
      layout.width = std::max(layout.width,
                              ((width - layout.first) / layout.pitch) + (has_last_field ? 1 : 0));
      return layout;
    }
    indent = width;
    bool has_gaps = false;
    for (const Row& row : outline_.rows) {
      if (row.has_live_slot())
        indent =
            std::min<std::int64_t>(indent, std::ranges::find(row.slots, 1) - row.slots.begin());
      has_gaps |= trimmed(row.line->text).find(' ') != npos;
    }
    if (has_gaps)
      note(
          "each space was read as a dead cell; if they only keep cells apart, draw dead cells as "
          "'.'");
    return {.first = indent, .width = width - indent};
  }

  void draw(const Columns& columns) {
    std::vector<std::uint8_t> cells;
    Size& size = file_.drawn_size;
    for (const Row& row : outline_.rows) {
      cells.assign(
          static_cast<std::size_t>(std::min<std::int64_t>(columns.width, std::ssize(row.slots))),
          0);
      columns.read(row, cells);
      require_all_read(row, columns);
      for (std::int64_t x = 0; x < std::ssize(cells); ++x) {
        if (cells[static_cast<std::size_t>(x)] != 0)
          sink_.draw({{x, size.height}}, row.line->source);
      }
      size = {columns.width, size.height + 1};
    }
  }

  /// Refuses a row with a live symbol that lies outside the columns, as that cell would be lost.
  void require_all_read(const Row& row, const Columns& columns) const {
    const std::int64_t end = columns.first + (columns.width * columns.pitch);
    for (std::int64_t slot = 0; slot < std::ssize(row.slots) && !columns.skips_border; ++slot) {
      const auto index = static_cast<std::size_t>(slot);
      const bool starts_cell = row.slots[index] != 0 && (slot == 0 || row.slots[index - 1] == 0);
      const std::int64_t place = slot + columns.shift_of(row);
      if (starts_cell &&
          (place < columns.first || place >= end || (place - columns.first) % columns.pitch != 0))
        source_.fail(row.line->source, "this row's cells do not line up with the others");
    }
  }

  void read_size_and_remarks() {
    if (outline_.size && outline_.size->height == file_.drawn_size.height) {
      file_.board_size = outline_.size;
    } else if (!outline_.size_line.empty()) {
      note(fmt::format("{} was taken as a size, not as cells; the board has {}",
                       in_quotes(outline_.size_line), counted(file_.drawn_size.height, "row")));
    }
    const Text last = outline_.lines.back().source;
    const Text remarks = trimmed(source_.from(last).substr(last.size()));
    if (!remarks.empty() && !remarks.starts_with('#')) {
      note(fmt::format(
          "the board ends where its size says; the text from line {} on was kept as comments",
          source_.locate(remarks).line));
    }
    for (Text rest = remarks; !rest.empty();)
      add_comment(file_.world, without(take_line(rest), "#\t "));
  }

  const Source& source_;
  CellSink& sink_;
  Outline outline_;
  const Page& page_;
  ParsedFile file_;
};

Text start_of(Text text) { return text.substr(0, std::size_t{1} << 16); }

/// Whether a line has numbers that no row of 0s and 1s has.
bool has_coordinates(const Line& line) {
  return line.kind == Line::Kind::symbols && !line.follows_prompt &&
         (line.text.find_first_of("23456789") != npos || line.text.find("-1") != npos);
}

ParsedFile read(const Source& source, CellSink& sink) { return BoardReader(source, sink).read(); }

/// Whether the start of a text is a board, rather than a list of pairs or anything else.
bool is_board(std::string_view text) {
  constexpr std::ptrdiff_t most_titles = 8;
  const Outline outline(start_of(text));
  const Page& page = outline.page;
  if (outline.rows.empty() || page.look(page.alphabet.alive) < Look::usually_alive) return false;
  const auto names_coordinates = [](const Line& line) {
    return pairs::names_coordinates(line.source);
  };
  if (std::ranges::count(outline.above, Line::Kind::words, &Line::kind) > most_titles ||
      std::ranges::any_of(outline.above, names_coordinates) ||
      names_coordinates(outline.lines.front()))
    return false;
  // With no live cell, the only dead ones may be the minus signs of a list such as "-3 4".
  if (std::ranges::none_of(outline.rows, &Row::has_live_slot) &&
      std::ranges::any_of(outline.lines, has_coordinates))
    return false;
  if (page.alphabet.alive != '1') return true;

  // What remains is to tell 0s and 1s from a list of pairs, such as "1 2 3 4" above "1 1 0 1".
  const auto is_pairs = [](const Row& row) { return pairs::has_two_to_a_group(row.line->source); };
  const auto has_other_numbers = [](const Line& line) {
    return has_coordinates(line) && sides_in(line).empty();
  };
  const bool are_all_pairs = std::ranges::all_of(outline.rows, is_pairs);
  if (std::ranges::any_of(outline.lines, has_coordinates) ||
      std::ranges::any_of(outline.above, has_other_numbers))
    return false;
  if (page.numbers.columns)
    return outline.rows.size() > 1 || page.numbers.columns->ends.size() % 2 != 0;
  if (page.numbers.on_left || page.numbers.on_right)
    return page.shape.frame.find_first_of("|:") != npos || page.shape.length >= 3;
  if (outline.size && outline.size->width > 2) return true;
  if (page.has_blank_cells() && text.find_first_of(",;\t") != npos && !are_all_pairs) return true;
  const bool has_empty_fields = std::ranges::any_of(outline.rows, [](const Row& row) {
    return row.line->text.find(" ,") != npos || row.line->text.find(" ;") != npos;
  });
  const Text first = trimmed(without_assignment(outline.rows.front().line->source));
  const bool is_nested = std::ranges::count_if(text.substr(0, 1000),
                                               [](char c) { return c == '[' || c == '{'; }) > 1 &&
                         !first.starts_with("[(") && text.find('(') >= text.find('[') &&
                         text.find("10") == npos && text.find("11") == npos;
  return !are_all_pairs || has_empty_fields || is_nested;
}

bool recognises(const TextToDetect& input, Evidence evidence) {
  return evidence == Evidence::rows && is_board(input.text);
}

}  // namespace

bool states_its_size(std::string_view text) { return Outline(start_of(text)).size.has_value(); }

}  // namespace life::typed_board

namespace life {
extern const Codec typed_board_codec{.recognises = typed_board::recognises,
                                     .read = typed_board::read};
}  // namespace life
