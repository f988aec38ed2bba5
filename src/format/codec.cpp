#include "format/codec.h"

#include <array>

#include "base/names.h"
#include "base/text.h"
#include "io/gzip.h"

namespace life {
namespace {

constexpr auto format_names = std::to_array<Named<Format>>({
    {Format::rle, "rle"},
    {Format::macrocell, "mc", "macrocell"},
    {Format::cells, "cells", "plaintext"},
    {Format::life105, "life105", "lif"},
    {Format::life106, "life106"},
    {Format::pairs, "pairs"},
    {Format::bits, "bits"},
    {Format::mcell, "mcell", "mcl"},
    {Format::picture, "picture"},
    {Format::apgcode, "apgcode"},
});

constexpr auto extensions = std::to_array<Named<Format>>({
    {Format::rle, ".rle"},
    {Format::macrocell, ".mc"},
    {Format::cells, ".cells"},
    {Format::life105, ".lif"},
    {Format::life105, ".life"},
    {Format::pairs, ".pairs"},
    {Format::bits, ".bits"},
});

}  // namespace

std::string_view name(Format format) { return name_in(format_names, format); }

Format parse_format(std::string_view name) { return value_in(format_names, name, "a format"); }

std::optional<Format> format_for(const std::filesystem::path& path) {
  const std::string extension = lower_case(gzip::without_suffix(path).extension().string());
  for (const auto& known : extensions) {
    if (extension == known.name) return known.value;
  }
  return std::nullopt;
}

void require_writable(Format format) {
  if (codec_for(format).write != nullptr) return;
  throw InputError(fmt::format(
      "the {} format is only read; write rle, mc, cells, life105, life106, pairs or bits",
      name(format)));
}

bool keeps_everything(Format format) { return codec_for(format).keeps == everything; }

const Codec& codec_for(Format format) {
  switch (format) {
    case Format::macrocell: return macrocell_codec;
    case Format::cells: return cells_codec;
    case Format::life105: return life105_codec;
    case Format::life106: return life106_codec;
    case Format::pairs: return pairs_codec;
    case Format::bits: return bits_codec;
    case Format::mcell: return mcell_codec;
    case Format::picture: return picture_codec;
    case Format::apgcode: return apgcode_codec;
    case Format::rle: break;
  }
  return rle_codec;
}

}  // namespace life
