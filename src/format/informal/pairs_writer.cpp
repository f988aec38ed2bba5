// Writes the pairs format: a `row column` line for each live cell.
#include <fmt/format.h>

#include "format/informal/pairs.h"
#include "format/remarks.h"

namespace life {
namespace {

void write(const WorldToWrite& cells, const WriteOptions& options, TextSink& out) {
  const World& world = cells.world;
  const Box box = cells.box();
  write_comments(world, "# ", out);
  if (box.empty()) out.put("row column\n");  // An empty file would not be a pattern.
  const Cell zero = world.grid.origin() + Offset{-options.base, -options.base};
  cells.for_each_run([&](const Run& run) {
    const auto [column, row] = run.start - zero;
    out.set_progress_to_row(run.start.y);
    for (std::int64_t i = 0; i < run.length; ++i) out.put(fmt::format("{} {}\n", row, column + i));
  });
}

}  // namespace

extern const Codec pairs_codec{.recognises = pairs::recognises,
                               .read = pairs::read,
                               .write = write,
                               .keeps = {.position = true, .comments = true},
                               .max_cells = 1'000'000'000};

}  // namespace life
