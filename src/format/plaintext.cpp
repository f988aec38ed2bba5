// Plaintext (.cells): "!" comments, then a line of '.' and 'O' for each row. Rows may be short,
// and an empty line is an empty row.
#include <algorithm>
#include <optional>

#include "format/codec.h"
#include "format/remarks.h"

namespace life {
namespace {

bool is_alive(char symbol) { return plaintext_symbols.find(symbol, 1) != std::string_view::npos; }

Description read(const Source& source, Canvas& canvas) {
  Description file;
  std::int64_t y = 0;
  bool begun = false;
  std::optional<std::size_t> indent;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view padded = take_line(rest);
    const std::string_view line = without_padding(padded);
    begun |= !line.empty();
    if (line.starts_with('!')) {
      add_comment(file.world, line.substr(1));
      continue;
    }
    if (!line.empty()) {
      // Uneven indents might be dead cells, and dropping those would change the pattern.
      const std::size_t this_indent = source.offset(line) - source.offset(padded);
      if (indent.value_or(this_indent) != this_indent) {
        source.fail(padded, "this row is indented unlike the one before; draw dead cells as '.'");
      }
      indent = this_indent;
      draw_plaintext_row(source, line, {0, y}, "'.' or 'O'", canvas);
      file.drawn_size = {std::max(file.drawn_size.width, std::ssize(line)), y + 1};
    }
    if (begun) ++y;
  }
  return file;
}

void write(const World& world, Box box, const WriteOptions& /*options*/, TextSink& out) {
  write_comments(world, "!", out);
  if (box.empty()) {
    out.put(".\n");  // an empty file would not be a pattern
    return;
  }
  Cell next = box.corner();
  const auto end_rows_before = [&](std::int64_t y) {
    for (; next.y < y; next = {box.x, next.y + 1}) {
      out.put_repeated('.', box.right() - next.x);
      out.put("\n");
      out.reached_row(next.y);
    }
  };
  world.pattern.for_each_run([&](const Run& run) {
    end_rows_before(run.start.y);
    out.put_repeated('.', run.start.x - next.x);
    out.put_repeated('O', run.length);
    next.x = run.start.x + run.length;
  });
  end_rows_before(box.bottom());
}

}  // namespace

void draw_plaintext_row(const Source& source, std::string_view row, Cell start,
                        std::string_view expected, Canvas& canvas) {
  for (Cell cell = start; !row.empty(); row.remove_prefix(1), ++cell.x) {
    if (is_alive(row.front())) {
      canvas.draw({cell}, row);
    } else if (row.front() != '.') {
      source.fail_expecting(row, expected);
    }
  }
}

const Codec cells_codec{.read = read,
                        .write = write,
                        .keeps = {.comments = true},
                        .most_cells = 10'000'000'000,
                        .lists_dead_cells = true};

}  // namespace life
