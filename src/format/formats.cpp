#include "format/formats.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "format/codec.h"
#include "io/gzip.h"

namespace life {

// Each codec is defined in the file that implements its format.
extern const Codec rle_codec;
extern const Codec macrocell_codec;
extern const Codec cells_codec;
extern const Codec life105_codec;
extern const Codec life106_codec;
extern const Codec pairs_codec;
extern const Codec bits_codec;
extern const Codec mcell_codec;
extern const Codec typed_board_codec;
extern const Codec apgcode_codec;
extern const Codec image_codec;

namespace {

// The columns are the value, name, aliases, title, extensions and codec. Formats are shown to users
// in this order, and detection prefers the earlier of two that have equally strong evidence.
std::vector<FormatInfo> table_rows(FormatUse use) {
  using enum Format;
  std::vector<FormatInfo> rows{
      {rle, "rle", {}, "RLE", {".rle"}, &rle_codec},
      {macrocell, "mc", {"macrocell"}, "Macrocell, for huge patterns", {".mc"}, &macrocell_codec},
      {cells, "cells", {"plaintext"}, "Plaintext", {".cells"}, &cells_codec},
      {life105, "life105", {"lif"}, "Life 1.05", {".lif", ".life"}, &life105_codec},
      {life106, "life106", {}, "Life 1.06", {".lif"}, &life106_codec},
      {pairs, "pairs", {}, "Row and column pairs", {".pairs"}, &pairs_codec},
      {bits, "bits", {}, "Bits, for full finite grids", {".bits"}, &bits_codec},
      {mcell, "mcell", {"mcl"}, "MCell", {".mcl"}, &mcell_codec},
      {picture, "picture", {}, "Typed board", {".txt", ".csv"}, &typed_board_codec},
      {apgcode, "apgcode", {}, "Apgcode", {}, &apgcode_codec},
      {image,
       "image",
       {"png", "gif", "pbm", "ppm"},
       "Image",
       {".png", ".gif", ".pbm", ".pgm", ".ppm"},
       &image_codec},
  };
  if (use == FormatUse::write)
    std::erase_if(rows, [](const FormatInfo& row) { return row.codec->write == nullptr; });
  return rows;
}

}  // namespace

std::span<const FormatInfo> formats(FormatUse use) {
  static const std::vector<FormatInfo> all = table_rows(FormatUse::read);
  static const std::vector<FormatInfo> writable = table_rows(FormatUse::write);
  return use == FormatUse::read ? all : writable;
}

const FormatInfo& format_info(Format format) {
  const std::span<const FormatInfo> rows = formats(FormatUse::read);
  const auto row = std::ranges::find(rows, format, &FormatInfo::format);
  if (row == rows.end()) throw InputError("this format has no row in the table of formats");
  return *row;
}

const Codec& codec_for(Format format) { return *format_info(format).codec; }

std::string_view name(Format format) { return format_info(format).name; }

Format parse_format(std::string_view name) {
  const auto matches = [&](std::string_view known) { return name_key(known) == name_key(name); };
  for (const FormatInfo& row : formats(FormatUse::read)) {
    if (matches(row.name) || std::ranges::any_of(row.aliases, matches)) return row.format;
  }
  throw InputError(fmt::format("{} is not a format; use {}", in_quotes(name),
                               listed_format_names(FormatUse::read)));
}

std::optional<Format> format_for(const std::filesystem::path& path) {
  const std::string extension = lower_case(gzip::without_suffix(path).extension().string());
  for (const FormatInfo& row : formats(FormatUse::write)) {
    if (std::ranges::count(row.extensions, extension) > 0) return row.format;
  }
  return std::nullopt;
}

std::vector<std::string> format_names(FormatUse use) {
  std::vector<std::string> names;
  for (const FormatInfo& row : formats(use)) names.emplace_back(row.name);
  return names;
}

std::string listed_format_names(FormatUse use) { return listed(format_names(use), "or"); }

std::string listed_save_extensions() {
  std::vector<std::string> extensions;
  for (const FormatInfo& row : formats(FormatUse::write)) {
    const std::string_view first = row.extensions.at(0);
    if (std::ranges::count(extensions, first) == 0) extensions.emplace_back(first);
  }
  return listed(extensions, "or");
}

void require_writable(Format format) {
  if (codec_for(format).write != nullptr) return;
  throw InputError(fmt::format("the {} format is only read; write {}", name(format),
                               listed_format_names(FormatUse::write)));
}

bool keeps_everything(Format format) { return codec_for(format).keeps == everything; }

}  // namespace life
