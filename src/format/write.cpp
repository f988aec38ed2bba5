// Turns a World into text or a file, with a note for whatever the format cannot hold.
#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "format/codec.h"
#include "format/metadata.h"
#include "format/rule_file/embedding.h"
#include "format/simple/bits.h"
#include "io/gzip.h"
#include "io/output_file.h"
#include "life/files.h"
#include "life/notation.h"
#include "pattern/pattern_edit.h"
#include "pattern/quadtree.h"
#include "world/grid_text.h"

namespace life {
namespace {

// Returns the reason why the format cannot hold the pattern, if there is one.
std::optional<std::string> why_cannot_hold(Format format, const WorldToWrite& cells) {
  const Bounds& bounds = cells.bounds;
  const Codec& codec = codec_for(format);
  if (!codec.keeps.states && cells.highest_state > 1) {
    return fmt::format("the {} format has only two states, and this pattern has more",
                       name(format));
  }
  if (!codec.max_cells) return std::nullopt;
  if (!bounds.to_box()) {
    return fmt::format(
        "a pattern that reaches beyond 64-bit coordinates is too large for the {} format",
        name(format));
  }
  const Count written = codec.lists_dead_cells ? bounds.width * bounds.height : cells.population;
  if (written <= *codec.max_cells) return std::nullopt;
  const std::string size = codec.lists_dead_cells
                               ? with_commas(bounds.width) + " x " + counted(bounds.height, "cell")
                               : counted(written, "live cell");
  return fmt::format("a pattern of {} is too large for the {} format", size, name(format));
}

// Lists what a format loses of this world. A value that reading restores by default is no loss.
std::vector<std::string> left_out(const World& world, Box box, Keeps keeps) {
  std::vector<std::string> lost;
  if (!keeps.rule && world.rule != Rule{}) {
    lost.push_back(fmt::format("the rule ({})", to_string(world.rule)));
  }
  if (!keeps.rule && world.background_alive())
    lost.emplace_back("the live background (so the cells that it shows are the dead ones)");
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

// Adds a note for each way in which Golly would refuse the file, or read it differently.
void add_notes_on_golly(const World& world, Box box, Format format,
                        std::vector<std::string>& notes) {
  const Codec& codec = codec_for(format);
  constexpr std::int64_t reach = 1'000'000'000;
  constexpr Box editable{-reach, -reach, (2 * reach) + 1, (2 * reach) + 1};
  if (codec.max_cells && codec.keeps.position && format != Format::pairs &&
      !editable.contains(box)) {
    notes.emplace_back(
        "Golly may misplace cells beyond coordinates of 10^9 in this format; it reads macrocell "
        "(.mc) exactly");
  }
  if (format != Format::rle && !world.rule.runnable() && !embedded_rules(world.comments).empty())
    notes.emplace_back("Golly finds the @RULE table only in an RLE file, and not in this format");
  if (format == Format::macrocell && World{.rule = world.rule}.background_blinks())
    notes.emplace_back(
        "Golly cannot open a macrocell file whose rule has B0 without S8; give it RLE");
  if (format == Format::macrocell && to_string(world.rule).starts_with("MAP"))
    notes.emplace_back("Golly 3.3 runs a MAP rule upside down in a macrocell file; give it RLE");
  if (codec.keeps.rule) add_note_on_b0(world, notes);
}

}  // namespace

WorldToWrite WorldToWrite::of(World whole) {
  const Pattern cells = std::exchange(whole.pattern, {});
  embed_rule(whole);
  return {std::move(whole), cells.bounds().value_or(Bounds{}), cells.population(),
          cells.highest_state(), [cells](const TakePiece& take) { take(cells); }};
}

Pattern WorldToWrite::gathered(std::uint64_t memory_limit) const {
  Pattern whole;
  for_each_piece([&](const Pattern& piece) {
    if (!whole.empty()) {
      const double needed = quadtree::bytes_for(box().size(), state_bits(world.rule.states()));
      if (needed > static_cast<double>(memory_limit))
        throw MemoryLimitError("gathering the cells for this format", needed, memory_limit);
    }
    whole = whole.empty() ? piece : overlaid(whole, piece);
  });
  return whole;
}

bool can_hold(Format format, const WorldToWrite& cells) {
  return codec_for(format).write != nullptr && !why_cannot_hold(format, cells);
}

std::vector<std::string> write_world(const WorldToWrite& cells,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options) {
  const World& world = cells.world;
  const Format format = options.format.value_or(Format::rle);
  require_writable(format);
  if (const auto problem = why_cannot_hold(format, cells)) {
    const bool rle_would_do = !why_cannot_hold(Format::rle, cells);
    throw InputError(
        fmt::format("{}; use {}macrocell (.mc)", *problem, rle_would_do ? "RLE or " : ""));
  }

  const Codec& codec = codec_for(format);
  const Box box = cells.box();
  TextSink out(sink, box, options.watch);
  codec.write(cells, options, out);
  out.flush();

  std::vector<std::string> notes;
  if (const std::vector<std::string> lost = left_out(world, box, codec.keeps); !lost.empty()) {
    notes.push_back(fmt::format("the {} format left out {}; RLE would keep {}", name(format),
                                listed(lost, "and"), lost.size() == 1 ? "it" : "them"));
  }
  add_notes_on_golly(world, box, format, notes);
  return notes;
}

std::vector<std::string> save_world(const WorldToWrite& cells, OutputClaim& claim,
                                    const WriteOptions& options) {
  const std::filesystem::path& path = claim.path();
  WriteOptions chosen = options;
  if (!chosen.format) chosen.format = format_for(path);

  // A cluster's processes can each write their own rows, but only into a plain file of bits.
  const bool is_shared = cells.fill_bits_file && chosen.format == Format::bits &&
                         gzip::suffix_of(path).empty() && !claim.is_stream();
  OutputFile file(claim, is_shared ? OutputFile::Draft::shared : OutputFile::Draft::hidden);
  std::vector<std::string> notes;
  if (is_shared) {
    file.write(bits::FileHeader(cells).text);
    cells.fill_bits_file(file.flushed_draft());
    add_note_on_b0(cells.world, notes);
  } else {
    gzip::write_as_named(
        path, [&](std::string_view bytes) { file.write(bytes); },
        [&](const auto& sink) { notes = write_world(cells, sink, chosen); });
  }
  file.commit();
  return notes;
}

bool can_hold(Format format, const Pattern& pattern) {
  return can_hold(format, WorldToWrite::of({.pattern = pattern}));
}

std::vector<std::string> write_world(const World& world,
                                     const std::function<void(std::string_view)>& sink,
                                     const WriteOptions& options) {
  return write_world(WorldToWrite::of(world), sink, options);
}

std::vector<std::string> save_world(const World& world, const std::filesystem::path& path,
                                    const WriteOptions& options) {
  OutputClaim claim(path);
  return save_world(WorldToWrite::of(world), claim, options);
}

}  // namespace life
