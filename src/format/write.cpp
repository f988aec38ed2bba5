// From a World to text, with a note for whatever the format cannot hold.
#include <fmt/core.h>

#include "core/text.h"
#include "format/codec.h"
#include "format/file_io.h"
#include "format/grid_text.h"
#include "life/files.h"
#include "life/notation.h"

namespace life {
namespace {

// Leaves out what reading would restore by default.
std::vector<std::string> left_out(const World& world, Box box, Format format) {
  std::vector<std::string> lost;
  if (format == Format::rle) return lost;
  if (world.rule != Rule{}) lost.push_back(fmt::format("the rule ({})", to_string(world.rule)));
  if (!world.grid.is_plane()) lost.push_back(describe(world.grid));
  if (format == Format::cells && box.corner() != Cell{}) {
    lost.push_back(fmt::format("the position ({}, {})", box.x, box.y));
  }
  if (world.generation != 0) {
    lost.push_back(fmt::format("the generation ({})", with_commas(world.generation)));
  }
  return lost;
}

}  // namespace

std::vector<std::string> write_world(const World& world,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options) {
  if (options.format != Format::rle && world.pattern.highest_state() > 1) {
    throw InputError(
        fmt::format("the {} format has only two states, and this pattern has more; "
                    "use RLE",
                    name(options.format)));
  }
  const std::optional<Box> box = world.pattern.bounds().value_or(Bounds{}).to_box();
  if (!box) throw InputError("the pattern reaches beyond 64-bit coordinates");

  TextSink out(sink, *box, options.watch);
  codec_for(options.format).write(world, *box, options.base, out);
  out.flush();

  const std::vector<std::string> lost = left_out(world, *box, options.format);
  if (lost.empty()) return {};
  return {fmt::format("the {} format left out {}; RLE would keep {}", name(options.format),
                      listed(lost, "and"), lost.size() == 1 ? "it" : "them")};
}

std::vector<std::string> save_world(const World& world, const std::filesystem::path& path,
                                    const WriteOptions& options) {
  OutputFile file(path);
  auto notes = write_world(world, [&](std::string_view text) { file.write(text); }, options);
  file.commit();
  return notes;
}

}  // namespace life
