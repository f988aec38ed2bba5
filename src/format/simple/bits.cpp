#include "format/simple/bits.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/digest.h"
#include "base/text.h"
#include "format/codec.h"
#include "format/metadata.h"
#include "life/notation.h"
#include "pattern/quadtree.h"
#include "world/grid_text.h"

namespace life::bits {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as they stand");

constexpr std::int64_t format_version = 1;
using Checksum = std::uint32_t;

// Returns a row's checksum. It is seeded with the row's number and the heading's checksum, so that
// a row from another place or another file fails too.
Checksum checksum_of(const RowLayout& shape, std::int64_t row, std::string_view bytes) {
  return crc32_of(bytes, shape.heading_checksum ^ static_cast<Checksum>(row));
}

void write(const WorldToWrite& cells, const WriteOptions& /*options*/, TextSink& out) {
  const FileHeader heading(cells);
  const RowLayout& shape = heading.shape;
  out.put(heading.text);
  std::int64_t next = 0;
  std::string bytes;
  const auto put = [&](const BitRow& row) {
    bytes.clear();
    shape.append_row(next, row, bytes);
    ++next;
    out.set_progress(static_cast<double>(next) / static_cast<double>(shape.size.height));
    out.put(bytes);
  };
  const BitRow blank(shape.size.width, shape.planes);
  cells.for_each_piece([&](const Pattern& piece) {
    const Box live = piece.bounds().value_or(Bounds{}).to_box().value_or(Box{});
    const Box grid = cells.world.grid.box();
    if (!live.empty() && !grid.contains(live)) throw InputError("a cell lies outside the grid");
    for_each_bit_row(piece, {grid.x, live.y, grid.width, live.height}, shape.planes,
                     [&](std::int64_t y, const BitRow& row) {
                       while (next < live.y + y - grid.y) put(blank);
                       put(row);
                     });
  });
  while (next < shape.size.height) put(blank);
  out.put(trailer);
}

class BitsReader {
 public:
  BitsReader(const Source& source, CellSink& sink)
      : source_(source),
        rest_(source.text()),
        memory_limit_(sink.memory_limit()),
        watch_(sink.watch()) {}

  ParsedFile read() && {
    ParsedFile file;
    read_heading(file);
    grid_ = file.world.grid.box();
    if (Count(rest_.size()) != (Count(shape_.row_bytes()) * grid_.height) + trailer.size() ||
        !rest_.ends_with(trailer))
      source_.fail(rest_, "the file is cut off, or has grown: its size is not that of its grid");
    file.cells_in = [*this](Box region) { return cells_in(region); };
    return file;
  }

 private:
  std::string_view take_value(std::string_view key) {
    const std::string_view line = take_line(rest_);
    if (!line.starts_with(key)) source_.fail_expecting(line, in_quotes(trimmed(key)));
    return line.substr(key.size());
  }

  void read_heading(ParsedFile& file) {
    World& world = file.world;
    const std::string_view version = take_value(signature);
    if (to_number<std::int64_t>(version) != format_version)
      source_.fail(version, "this version of the bits format needs a later release of Lifeform");
    while (rest_.starts_with('#')) add_tagged_comment(world, take_line(rest_));
    const std::string_view rule = take_value("rule ");
    read_rule(source_, rule, file);
    if (!world.grid.is_finite()) source_.fail(rule, "the bits format needs a finite grid");
    read_generation(source_, take_value("generation "), world);
    std::string_view planes = take_value("planes ");
    shape_.size = world.grid.size();
    shape_.planes = static_cast<std::size_t>(source_.take_integer(planes, "the planes", 1, 8));
    shape_.heading_checksum = crc32_of(source_.text().substr(0, source_.offset(rest_)));
    const std::string_view checksum = take_value("crc32 ");
    if (checksum != fmt::format("{:08x}", shape_.heading_checksum))
      source_.fail(checksum, "the heading is damaged: it does not match this checksum");
    // Exactly one LF is skipped, because the first row's bytes may look like more of a line's end.
    rest_ = source_.text().substr(
        std::min(source_.offset(checksum) + checksum.size() + 1, source_.text().size()));
    shape_.heading_bytes = source_.offset(rest_);
  }

  [[nodiscard]] Pattern cells_in(Box region) const {
    const Box rows = intersection(grid_, {grid_.x, region.y, grid_.width, region.height});
    const double needed = quadtree::bytes_for(rows.size(), shape_.planes);
    if (needed > static_cast<double>(memory_limit_))
      throw MemoryLimitError("the pattern", needed, memory_limit_);
    return pattern_from_rows(rows, shape_.planes, [&](std::int64_t y, BitRow& cells) {
      if (!watch_.proceed(static_cast<double>(y) / static_cast<double>(rows.height)))
        throw Cancelled("reading was stopped");
      read_row(rows.y - grid_.y + y, cells);
    });
  }

  void read_row(std::int64_t row, BitRow& cells) const {
    const std::string_view record =
        source_.text().substr(static_cast<std::size_t>(shape_.offset_of(row)), shape_.row_bytes());
    const std::string_view bytes = record.substr(0, record.size() - sizeof(Checksum));
    Checksum recorded = 0;
    std::memcpy(&recorded, &record[bytes.size()], sizeof recorded);
    if (recorded != checksum_of(shape_, row, bytes))
      source_.fail(rest_, "row {} is damaged: it does not match its checksum", row);
    const std::size_t each = bytes.size() / shape_.planes;
    for (std::size_t plane = 0; plane < shape_.planes; ++plane)
      std::memcpy(cells[plane].data(), &bytes[plane * each], each);
  }

  const Source& source_;
  std::string_view rest_;
  std::uint64_t memory_limit_;
  Watch watch_;
  RowLayout shape_;
  Box grid_;
};

bool recognises(const TextToDetect& input, Evidence /*evidence*/) {
  return input.text.starts_with(signature);
}

ParsedFile read(const Source& source, CellSink& sink) { return BitsReader(source, sink).read(); }

}  // namespace

std::size_t RowLayout::row_bytes() const {
  return (planes * words_for(size.width) * sizeof(Word)) + sizeof(Checksum);
}

void RowLayout::append_row(std::int64_t row, const BitRow& cells, std::string& bytes) const {
  const std::size_t start = bytes.size();
  for (std::size_t plane = 0; plane < planes; ++plane)
    bytes.append(std::bit_cast<const char*>(cells[plane].data()), cells[plane].size_bytes());
  const Checksum checksum = checksum_of(*this, row, std::string_view(bytes).substr(start));
  bytes.append(std::bit_cast<const char*>(&checksum), sizeof checksum);
}

FileHeader::FileHeader(const WorldToWrite& cells) {
  const World& world = cells.world;
  require_room_for(world.grid);
  shape.size = world.grid.size();
  shape.planes = state_bits(std::max(world.rule.states(), cells.highest_state + 1));
  TextSink out([&](std::string_view piece) { text += piece; }, {}, {});
  out.put(fmt::format("{}{}\n", signature, format_version));
  write_tagged_comments(world, out);
  out.put(fmt::format("rule {}\ngeneration {}\nplanes {}\n", to_string(world.rule, world.grid),
                      world.generation.to_string(), shape.planes));
  out.flush();
  shape.heading_checksum = crc32_of(text);
  text += fmt::format("crc32 {:08x}\n", shape.heading_checksum);
  shape.heading_bytes = text.size();
}

void require_room_for(const Grid& grid) {
  constexpr std::int64_t max_cells = std::int64_t{1} << 50;
  if (!grid.is_finite() || grid.size().width * grid.size().height > max_cells) {
    throw InputError(fmt::format(
        "the bits format holds every cell of a finite grid, and cannot hold {}; use RLE or "
        "macrocell (.mc)",
        describe(grid)));
  }
}

}  // namespace life::bits

namespace life {

extern const Codec bits_codec{
    .recognises = bits::recognises, .read = bits::read, .write = bits::write, .keeps = everything};

}  // namespace life
