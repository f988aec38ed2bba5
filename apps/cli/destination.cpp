#include "destination.h"

#include <fmt/format.h>

#include <algorithm>

#include "console.h"
#include "core/platform.h"
#include "core/text.h"
#include "format/bits.h"
#include "format/codec.h"
#include "format/file_io.h"
#include "format/gzip.h"
#include "progress_bar.h"

namespace life::cli {
namespace {

Format choose_format(const std::filesystem::path& path, const Flag& flag) {
  if (const auto asked = flag.value(parse_format)) {
    require_writable(*asked);
    return *asked;
  }
  if (const auto by_extension = format_for(path)) return *by_extension;
  if (path.empty() || is_special_file(path)) return Format::rle;
  throw InputError(
      fmt::format("cannot tell a format from the name {}; end it with .rle, .mc, .cells, .lif, "
                  ".pairs or .bits, and perhaps .gz, or give --output-format",
                  in_quotes(path.string())));
}

std::filesystem::path unused_name(const std::string& extension) {
  std::filesystem::path path = "result" + extension;
  std::error_code ignored;
  for (int copy = 2; exists(symlink_status(path, ignored)); ++copy) {
    path = fmt::format("result-{}{}", copy, extension);
  }
  return path;
}

// A stream may end on a terminal, even through a pipe. Text in an old encoding is safe in a pipe.
World safe_to_show(World world) {
  const auto is_control = [](char c) {
    return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f' || c == '\xc2';
  };
  const bool is_terminal = platform::terminal_size(stdout).has_value();
  const auto spell_out = [&](std::string& text) {
    if (is_terminal || std::ranges::any_of(text, is_control)) text = printable(text);
  };
  spell_out(world.name);
  std::ranges::for_each(world.comments, spell_out);
  return world;
}

}  // namespace

std::filesystem::path output_path(const std::string& argument) {
  if (argument.empty()) throw InputError("the name of the output file is empty");
  return argument == "-" || argument == "/dev/stdout" ? "" : argument;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code ignored;
  return weakly_canonical(absolute(a, ignored), ignored) ==
         weakly_canonical(absolute(b, ignored), ignored);
}

Destination::Destination(const std::string& argument, const Flag& format_flag,
                         const ReadOptions& shared)
    : path_(output_path(argument)),
      format_(choose_format(path_, format_flag)),
      base_(shared.base),
      memory_(shared.memory) {
  if (!is_standard_output()) {
    OutputFile::check(path_);
  } else if (format_ == Format::bits && platform::terminal_size(stdout)) {
    throw InputError(
        "standard output is a terminal, as it also is under mpirun, and that cannot take "
        "the bits format; name a file");
  }
}

bool Destination::is_stream() const { return is_standard_output() || is_special_file(path_); }

std::optional<Destination> Destination::partial() const {
  if (is_stream()) return std::nullopt;
  Destination beside = *this;
  beside.path_ = gzip::without_suffix(path_);
  beside.path_.replace_extension(".partial" + beside.path_.extension().string());
  beside.path_ += gzip::suffix_of(path_);
  return beside;
}

std::optional<Destination> Destination::fallback(const Outgoing& result) const {
  if ((keeps_everything() || is_stream()) && can_hold(format_, result)) return std::nullopt;
  Destination beside = *this;
  const Format roomiest = result.fill_bits_file ? Format::bits : Format::macrocell;
  beside.format_ = can_hold(Format::rle, result) ? Format::rle : roomiest;
  const std::string extension = fmt::format(".{}", name(beside.format_));
  beside.path_ = is_stream() ? unused_name(extension)
                             : gzip::without_suffix(path_) += extension + gzip::suffix_of(path_);
  return beside;
}

void Destination::require_room_for(const Rule& rule, const Grid& grid) const {
  if (format_ == Format::bits) bits::require_room_for(grid);
  if (codec_for(format_).keeps.states || rule.states() == 2) return;
  throw InputError(fmt::format(
      "the {} format has only two states, and the rule has {}; use RLE or macrocell (.mc)",
      name(format_), rule.states()));
}

void Destination::save(Outgoing cells, const std::stop_token& abandon) const {
  ProgressBar bar("Saving");
  const WriteOptions options{
      .format = format_, .base = base_, .memory = memory_, .watch = bar.watch(abandon)};
  if (is_stream()) cells.world = safe_to_show(cells.world);
  const auto notes =
      is_standard_output() ? write_world(cells, print, options) : save_world(cells, path_, options);
  flush_output();
  note_all(notes);
}

}  // namespace life::cli
