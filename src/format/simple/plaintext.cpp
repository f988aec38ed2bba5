// Plaintext (.cells): "!" comments, then a line of '.' and 'O' for each row. Rows may be short,
// and an empty line is an empty row. Dblife is the same, with counts ("2.3O") and lines of commands
// for its editor ("5k10h@"), which as in Golly are empty rows.
#include "format/simple/plaintext.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "format/codec.h"
#include "format/metadata.h"

namespace life {
namespace {

bool is_editor_command(std::string_view line) {
  return only_of(line, "0123456789hjklyubn@") &&
         line.find_first_of("hjkl@") != std::string_view::npos;
}

// Whether a line is a row of plaintext, perhaps with the counts of dblife: "2.3O".
bool is_plaintext_row(std::string_view line) {
  const bool has_counts = only_of(line, "0123456789.O") && line.ends_with('O');
  return only_of(line, plaintext_symbols) || has_counts || is_editor_command(line);
}

// Whether the first rows have only plaintext's symbols. A "!" comment settles it at once, so that a
// fault further on gets this reader's precise error.
bool is_plaintext(std::string_view text) {
  std::string symbols;
  bool is_padded = false;
  for (int rows = 0; rows < 1000 && !text.empty(); ++rows) {
    const std::string_view padded = take_line(text);
    const std::string_view line = without_padding(padded);
    if (line.starts_with('!')) return true;
    if (!is_plaintext_row(line)) return false;
    is_padded |= !line.empty() && line.data() != padded.data();
    for (const char symbol : plaintext_symbols) {
      if (line.find(symbol) != std::string_view::npos && symbols.find(symbol) == std::string::npos)
        symbols += symbol;
    }
  }
  // Without a '.', the dead cells may be spaces or a second symbol, which makes it a typed board.
  return symbols.find('.') != std::string::npos || (symbols.size() <= 1 && !is_padded);
}

bool recognises(const TextToDetect& input, Evidence evidence) {
  if (evidence == Evidence::rows) return is_plaintext(trimmed(input.text));
  return evidence == Evidence::first_line &&
         (input.data_line.starts_with('!') || input.data_line.starts_with('.'));
}

// Draws row `y`, whose symbols may have counts before them, and returns its width.
std::int64_t draw_counted_row(const Source& source, std::string_view row, std::int64_t y,
                              CellSink& sink) {
  Cell next{0, y};
  for (; !row.empty(); row.remove_prefix(1)) {
    const std::string_view item = row;
    const std::int64_t count =
        is_digit(row.front()) ? source.take_integer(row, "a count", 1, max_coordinate - next.x) : 1;
    if (row.empty() || (row.front() != '.' && !is_live_symbol(row.front())))
      source.fail_expecting(row, "'.' or 'O'");
    if (is_live_symbol(row.front())) sink.draw({next, count}, item);
    next.x = std::min(next.x + count, max_coordinate);
  }
  return next.x;
}

ParsedFile read(const Source& source, CellSink& sink) {
  ParsedFile file;
  std::int64_t y = 0;
  bool begun = false;
  std::array<std::int64_t, 2> rows_by_parity{};
  std::optional<std::size_t> indent;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view padded = take_line(rest);
    const std::string_view line = without_padding(padded);
    begun |= !line.empty();
    if (line.starts_with('!')) {
      add_comment(file.world, line.substr(1));
      if (lower_case(trimmed(line.substr(1)).substr(0, 5)) == "rule:" && file.notes.empty()) {
        file.notes.push_back(in_quotes(line) + " is only a comment in plaintext");
        file.add_hint(std::nullopt, "sets the rule");
      }
      continue;
    }
    if (is_editor_command(line)) {
      if (file.notes.empty()) file.add_note("dblife's editor commands were ignored, as in Golly");
    } else if (!line.empty()) {
      require_even_indent(source, padded, line, indent);
      const std::int64_t width = draw_counted_row(source, line, y, sink);
      file.drawn_size = {std::max(file.drawn_size.width, width), y + 1};
      ++rows_by_parity.at(static_cast<std::size_t>(y % 2));
    }
    if (begun) ++y;
  }
  if (rows_by_parity[0] > 2 && rows_by_parity[1] == 0)
    file.add_note("every second line is blank, and was read as a row of dead cells");
  return file;
}

void write(const WorldToWrite& cells, const WriteOptions& /*options*/, TextSink& out) {
  const World& world = cells.world;
  const Box box = cells.box();
  write_comments(world, "!", out);
  if (box.empty()) {
    out.put(".\n");  // An empty file would not be a pattern.
    return;
  }
  Cell next = box.corner();
  const auto end_rows_before = [&](std::int64_t y) {
    for (; next.y < y; next = {box.x, next.y + 1}) {
      out.put_repeated('.', box.right() - next.x);
      out.put("\n");
      out.set_progress_to_row(next.y);
    }
  };
  cells.for_each_run([&](const Run& run) {
    end_rows_before(run.start.y);
    out.put_repeated('.', run.start.x - next.x);
    out.put_repeated('O', run.length);
    next.x = run.start.x + run.length;
  });
  end_rows_before(box.bottom());
}

}  // namespace

void require_even_indent(const Source& source, std::string_view padded, std::string_view row,
                         std::optional<std::size_t>& indent) {
  const std::size_t own = source.offset(row) - source.offset(padded);
  if (indent.value_or(own) != own)
    source.fail(padded, "this row is indented unlike the one before; draw dead cells as '.'");
  indent = own;
}

extern const Codec cells_codec{.recognises = recognises,
                               .read = read,
                               .write = write,
                               .keeps = {.comments = true},
                               .max_cells = 10'000'000'000,
                               .lists_dead_cells = true};

}  // namespace life
