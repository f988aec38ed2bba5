// From a World to text, with a note for whatever the format cannot hold.
#include <fmt/core.h>

#include "core/text.h"
#include "format/codec.h"
#include "format/file_io.h"
#include "format/grid_text.h"
#include "format/gzip.h"
#include "format/remarks.h"
#include "life/files.h"
#include "life/notation.h"

namespace life {
namespace {

// Why the format cannot hold the pattern, if it cannot.
std::optional<std::string> obstacle(Format format, const Pattern& pattern, const Bounds& bounds) {
  const Codec& codec = codec_for(format);
  if (!codec.keeps.states && pattern.highest_state() > 1) {
    return fmt::format("the {} format has only two states, and this pattern has more",
                       name(format));
  }
  if (!codec.most_cells) return std::nullopt;
  if (!bounds.to_box()) {
    return fmt::format(
        "a pattern that reaches beyond 64-bit coordinates is too large for the {} "
        "format",
        name(format));
  }
  const Count cells = codec.lists_dead_cells ? bounds.width * bounds.height : pattern.population();
  if (cells <= *codec.most_cells) return std::nullopt;
  const std::string size = codec.lists_dead_cells
                               ? with_commas(bounds.width) + " x " + counted(bounds.height, "cell")
                               : counted(cells, "live cell");
  return fmt::format("a pattern of {} is too large for the {} format", size, name(format));
}

// Leaves out what reading would restore by default.
std::vector<std::string> left_out(const World& world, Box box, Keeps keeps) {
  std::vector<std::string> lost;
  if (!keeps.rule && world.rule != Rule{}) {
    lost.push_back(fmt::format("the rule ({})", to_string(world.rule)));
  }
  if (!keeps.rule && !world.grid.is_plane()) lost.push_back(describe(world.grid));
  if (!keeps.position && box.corner() != Cell{}) {
    lost.push_back(fmt::format("the position ({}, {})", box.x, box.y));
  }
  if (!keeps.generation && world.generation != 0) {
    lost.push_back(fmt::format("the generation ({})", with_commas(world.generation)));
  }
  if (!keeps.comments && !world.name.empty()) lost.emplace_back("the name");
  if (!keeps.comments && !world.comments.empty()) lost.emplace_back("the comments");
  return lost;
}

}  // namespace

bool can_hold(Format format, const Pattern& pattern) {
  return codec_for(format).write != nullptr &&
         !obstacle(format, pattern, pattern.bounds().value_or(Bounds{}));
}

std::vector<std::string> write_world(const World& world,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options) {
  const Format format = options.format.value_or(Format::rle);
  require_writable(format);
  const Bounds bounds = world.pattern.bounds().value_or(Bounds{});
  if (const auto problem = obstacle(format, world.pattern, bounds)) {
    const bool rle_would_do = !obstacle(Format::rle, world.pattern, bounds);
    throw InputError(
        fmt::format("{}; use {}macrocell (.mc)", *problem, rle_would_do ? "RLE or " : ""));
  }

  const Codec& codec = codec_for(format);
  const Box box = bounds.to_box().value_or(everywhere);
  TextSink out(sink, box, options.watch);
  codec.write(world, box, options, out);
  out.flush();

  std::vector<std::string> notes;
  if (const std::vector<std::string> lost = left_out(world, box, codec.keeps); !lost.empty()) {
    notes.push_back(fmt::format("the {} format left out {}; RLE would keep {}", name(format),
                                listed(lost, "and"), lost.size() == 1 ? "it" : "them"));
  }
  constexpr std::int64_t golly_reach = 1'000'000'000;
  constexpr Box editable{-golly_reach, -golly_reach, (2 * golly_reach) + 1, (2 * golly_reach) + 1};
  if (codec.most_cells && codec.keeps.position && format != Format::pairs &&
      !editable.contains(box))
    notes.emplace_back(
        "Golly may misplace cells beyond coordinates of 10^9 in this format; it reads macrocell "
        "(.mc) exactly");
  if (codec.keeps.rule) add_note_on_b0(world, notes);
  return notes;
}

std::vector<std::string> save_world(const World& world, const std::filesystem::path& path,
                                    const WriteOptions& options) {
  WriteOptions settled = options;
  if (!settled.format) settled.format = format_for(path);

  OutputFile file(path);
  const auto to_file = [&](std::string_view bytes) { file.write(bytes); };
  std::vector<std::string> notes;
  if (gzip::suffix_of(path).empty()) {
    notes = write_world(world, to_file, settled);
  } else {
    gzip::Packer packer(to_file);
    notes = write_world(world, [&](std::string_view text) { packer.write(text); }, settled);
    packer.finish();
  }
  file.commit();
  return notes;
}

}  // namespace life
