// Plaintext (.cells): "!" comments, then a line of '.' and 'O' for each row. Rows may be short,
// and an empty line is an empty row.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/text.h"
#include "format/codec.h"

namespace life {
namespace {

// A picture of more cells than this is of no use to anyone, and would fill a disk.
constexpr double largest_picture = 1e10;

bool is_alive(char symbol) { return plaintext_symbols.find(symbol, 1) != std::string_view::npos; }

void read_row(const Source& source, std::string_view row, std::int64_t y, const RunSink& sink) {
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (is_alive(row[x])) {
      sink({{static_cast<std::int64_t>(x), y}}, row.substr(x));
    } else if (row[x] != '.') {
      source.fail_expecting(row.substr(x), "'.' or 'O'");
    }
  }
}

Description read(const Source& source, const RunSink& sink) {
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
      read_row(source, line, y, sink);
      file.drawn_size = {std::max(file.drawn_size.width, std::ssize(line)), y + 1};
    }
    if (begun) ++y;
  }
  return file;
}

void write(const World& world, Box box, int /*base*/, TextSink& out) {
  if (static_cast<double>(box.width) * static_cast<double>(box.height) > largest_picture) {
    throw InputError(fmt::format("a pattern of {} x {} cells is too large for plaintext; use RLE",
                                 with_commas(box.width), with_commas(box.height)));
  }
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

const Codec cells_codec{.read = read, .write = write};

}  // namespace life
