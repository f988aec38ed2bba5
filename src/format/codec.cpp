#include "format/codec.h"

#include <array>

#include "core/names.h"
#include "core/text.h"

namespace life {
namespace {

constexpr auto format_names = std::to_array<Named<Format>>(
    {{Format::rle, "rle"}, {Format::cells, "cells", "plaintext"}, {Format::pairs, "pairs"}});

constexpr std::string_view name_label = "Name:";

}  // namespace

std::string_view name(Format format) { return name_in(format_names, format); }

Format parse_format(std::string_view name) { return value_in(format_names, name, "a format"); }

std::optional<Format> format_for(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  for (const auto& known : format_names) {
    if (extension == '.' + std::string(known.name)) return known.value;
  }
  return std::nullopt;
}

const Codec& codec_for(Format format) {
  switch (format) {
    case Format::cells: return cells_codec;
    case Format::pairs: return pairs_codec;
    case Format::rle: break;
  }
  return rle_codec;
}

Cell default_corner(Size drawn, const Grid& grid) {
  return {grid.size().width > 0 ? -(drawn.width / 2) : 0,
          grid.size().height > 0 ? -(drawn.height / 2) : 0};
}

void add_comment(World& world, std::string_view line) {
  if (line.starts_with(' ')) line.remove_prefix(1);
  if (line.starts_with(name_label) && world.name.empty()) {
    world.name = trimmed(line.substr(name_label.size()));
  } else {
    world.comments.emplace_back(line);
  }
}

void write_comments(const World& world, std::string_view mark, TextSink& out) {
  if (!world.name.empty()) out.put_marked(mark, std::string(name_label) + ' ' + world.name);
  for (const std::string& comment : world.comments) out.put_marked(mark, comment);
}

}  // namespace life
