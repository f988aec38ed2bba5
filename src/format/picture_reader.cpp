// From the rows of a typed board to its cells.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "format/codec.h"
#include "format/picture.h"
#include "format/remarks.h"

namespace life::typed_board {
namespace {

constexpr Text delimiters = ",;\t";
constexpr Text wrapping = " \t\r\n\"'[](){}";

bool marks_dead_cells(Text row) {
  for (; !row.empty(); row.remove_prefix(std::max<std::size_t>(symbol_at(row).text.size(), 1))) {
    if (const Symbol symbol = symbol_at(row); !symbol.text.empty() && !symbol.is_alive) return true;
  }
  return false;
}

class Reader {
 public:
  Reader(const Source& source, Canvas& canvas)
      : source_(source), canvas_(canvas), outline_(source.text()) {}

  Description read() && {
    if (outline_.rows.empty())
      source_.fail(source_.text(), "there is no board here: no line is a row of cells");
    for (const Text title : outline_.titles) add_comment(file_.world, without(title, "#!/,;\t "));
    if (!outline_.titles.empty())
      file_.notes.push_back(
          fmt::format("{} was taken as a title, not as cells", in_quotes(outline_.titles.back())));
    strip_row_numbers();
    has_dead_symbol_ = std::ranges::any_of(outline_.rows, marks_dead_cells);
    const auto is_blank = [](Text row) { return only_of(without_padding(row), ",;\t"); };
    if (has_dead_symbol_ && std::erase_if(outline_.rows, is_blank) > 0)
      file_.notes.emplace_back("blank lines were skipped, and all the rows read as one board");
    const bool is_delimited = std::ranges::any_of(outline_.rows, [&](Text row) {
      // A tab at either end is an indent, unless empty fields are the dead cells.
      return (has_dead_symbol_ ? without(row, "\t ") : row).find_first_of(delimiters) != npos;
    });
    if (!is_delimited) choose_spacing();
    for (const Text row : outline_.rows) {
      next_.x = 0;
      is_delimited ? read_fields(row) : read_characters(row);
      if (dead_.starts_with('0') && next_.x > 0 &&
          std::exchange(width_, next_.x).value_or(next_.x) != next_.x)
        source_.fail(row, "this row of 0s and 1s is not as long as the one before");
      file_.drawn_size = {std::max(file_.drawn_size.width, next_.x), ++next_.y};
    }
    read_size_and_remarks();
    if (source_.is_format_guessed() && width_ && *width_ % 2 == 0 &&
        outline_.rows.front().size() > static_cast<std::size_t>(*width_))
      file_.notes.push_back(
          fmt::format("the 0s and 1s were read as a board{}; --input-format pairs reads them as "
                      "rows and columns",
                      outline_.ruler.empty()
                          ? ""
                          : ", and " + in_quotes(outline_.ruler) + " as its column numbers"));
    return std::move(file_);
  }

 private:
  void read_size_and_remarks() {
    if (outline_.size && outline_.size->height == file_.drawn_size.height) {
      file_.board_size = outline_.size;
    } else if (!outline_.size_line.empty()) {
      file_.notes.push_back(fmt::format("{} was taken as a size, not as cells; the board has {}",
                                        in_quotes(outline_.size_line),
                                        counted(file_.drawn_size.height, "row")));
    }
    if (!outline_.remarks.empty() && !outline_.remarks.starts_with('#')) {
      file_.notes.push_back(fmt::format(
          "the board ends where its size says; the text from line {} on was kept as comments",
          source_.locate(outline_.remarks).line));
    }
    for (Text rest = outline_.remarks; !rest.empty();)
      add_comment(file_.world, without(take_line(rest), "#\t "));
  }

  // Numbers that count up from 0 or 1, where a ruler, a border or a 2 shows that they are not
  // cells.
  void strip_row_numbers() {
    std::vector<Text> rests;
    std::int64_t expected = 0;
    for (const Text padded : outline_.rows) {
      const Text row = without(padded, " \"");
      const Text digits = row.substr(0, row.find_first_not_of("0123456789"));
      if (rests.empty() && digits == "1") expected = 1;
      if (to_number<std::int64_t>(digits) != expected++ || digits.size() == row.size()) return;
      const Text rest =
          padded.substr(source_.offset(digits) - source_.offset(padded) + digits.size());
      const std::size_t mark = rest.find_first_not_of('"');
      rests.push_back(
          rest.substr(mark != npos && Text(",;\t:").find(rest[mark]) != npos ? mark + 1 : 0));
    }
    if (expected > 2 || outline_.has_corner || outline_.has_border)
      outline_.rows = std::move(rests);
  }

  // Where a symbol marks dead cells, spaces only keep cells apart. Otherwise they are dead cells.
  void choose_spacing() {
    std::size_t indent = npos;
    for (Text& row : outline_.rows) {
      if (const Text line = without_padding(row);
          line.size() > 1 && line.starts_with('|') && line.ends_with('|')) {
        row = line.substr(1, line.size() - 2);
        indent = 0;
      }
      if (!trimmed(row).empty()) indent = std::min(indent, row.find_first_not_of(' '));
    }
    if (has_dead_symbol_) return;
    const auto is_spaced = [](Text row) {
      for (std::size_t i = 0; i < row.size(); i += 2) {
        if (row[i] != ' ') return false;
      }
      return true;
    };
    const bool has_gaps =
        std::ranges::any_of(outline_.rows, [](Text row) { return trimmed(row).find(' ') != npos; });
    const bool is_all_ones =
        std::ranges::all_of(outline_.rows, [](Text row) { return only_of(row, "1 []"); });
    if (outline_.has_border && std::ranges::all_of(outline_.rows, is_spaced)) pitch_ = 2;
    has_dead_symbol_ = is_all_ones;
    for (Text& row : outline_.rows) row.remove_prefix(std::min(indent, row.size()));
    if (has_gaps && !is_all_ones) {
      file_.notes.emplace_back(pitch_ == 2 ? "every second space was read as a dead cell"
                                           : "each space was read as a dead cell; if they only "
                                             "keep cells apart, draw dead cells as '.'");
    }
  }

  void read_characters(Text row) {
    row = has_dead_symbol_ ? without(without_padding(row), wrapping) : row;
    for (std::int64_t column = 0; !row.empty(); ++column) {
      const std::size_t blank =
          row.starts_with(no_break_space) ? no_break_space.size() : std::size_t{row.front() == ' '};
      if (!has_dead_symbol_) next_.x = column / pitch_;
      row.remove_prefix(blank > 0 ? blank : put(row));
    }
  }

  // An empty field is a dead cell, unless it only follows the comma at the end of a line of code.
  void read_fields(Text row) {
    if (row.find_first_of("])}") != npos) row = without(row, " \t,;");
    const Text marks = row.find('\n') == npos ? delimiters : ",";  // Tabs indent JSON.
    for (std::size_t end = 0; end != npos; row.remove_prefix(end + 1)) {
      end = row.find_first_of(marks);
      const Text field = without(without_padding(row.substr(0, end)), wrapping);
      if (field.empty()) {
        ++next_.x;
      } else if (const std::size_t used = put(field); used < field.size()) {
        source_.fail_expecting(field.substr(used), "one cell in each field");
      }
    }
  }

  // Returns the length of the symbol.
  std::size_t put(Text rest) {
    const auto [symbol, is_alive] = symbol_at(rest);
    if (symbol.empty()) source_.fail_expecting(rest, "a cell, such as '*' or '-', or 1 or 0");
    Text& usual = is_alive ? live_ : dead_;
    if (usual.empty()) usual = symbol;
    if (symbol != usual && (lower_case(symbol.substr(0, 1)) != lower_case(usual.substr(0, 1)) ||
                            first_character(usual).bytes > 1)) {
      source_.fail(rest,
                   fmt::format("{} cells were drawn as {} until here, so {} is unclear",
                               is_alive ? "live" : "dead", in_quotes(usual), in_quotes(symbol)));
    }
    if (is_alive) canvas_.draw({next_}, rest);
    ++next_.x;
    return symbol.size();
  }

  const Source& source_;
  Canvas& canvas_;
  Outline outline_;
  Description file_;
  bool has_dead_symbol_ = false;
  std::int64_t pitch_ = 1;  // characters to a cell, where spaces are dead
  Text live_;
  Text dead_;
  Cell next_;
  std::optional<std::int64_t> width_;
};

Description read(const Source& source, Canvas& canvas) { return Reader(source, canvas).read(); }

}  // namespace

}  // namespace life::typed_board

const life::Codec life::picture_codec{.read = typed_board::read};
