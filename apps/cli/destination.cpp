#include "destination.h"

#include <fmt/core.h>

#include "console.h"
#include "core/text.h"
#include "format/file_io.h"
#include "progress_bar.h"

namespace life::cli {
namespace {

std::filesystem::path path_of(const std::string& argument) {
  if (argument.empty()) throw InputError("the name of the output file is empty");
  return argument == "-" || argument == "/dev/stdout" ? "" : argument;
}

Format choose_format(const std::filesystem::path& path, const Flag& flag) {
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".mc" || extension == ".lif" || extension == ".gz") {
    throw InputError(
        fmt::format("writing {} files is not supported; use .rle, .cells or .pairs", extension));
  }
  if (const auto asked = flag.value(parse_format)) return *asked;
  if (const auto by_extension = format_for(path)) return *by_extension;
  if (path.empty() || is_special_file(path)) return Format::rle;
  throw InputError(
      fmt::format("cannot tell a format from the name {}; end it with .rle, .cells or "
                  ".pairs, or give --output-format",
                  in_quotes(path.string())));
}

}  // namespace

Destination::Destination(const std::string& argument, const Flag& format_flag, int base)
    : path_(path_of(argument)), format_(choose_format(path_, format_flag)), base_(base) {
  if (!is_standard_output()) OutputFile::check(path_);
}

std::optional<Destination> Destination::partial() const {
  if (is_standard_output() || is_special_file(path_)) return std::nullopt;
  Destination beside = *this;
  beside.path_.replace_extension(".partial" + path_.extension().string());
  return beside;
}

std::optional<Destination> Destination::fallback() const {
  if (format_ == Format::rle || !partial()) return std::nullopt;
  Destination beside = *this;
  beside.path_ += ".rle";
  beside.format_ = Format::rle;
  return beside;
}

void Destination::require_room_for(const Rule& rule) const {
  if (format_ == Format::rle || rule.states() == 2) return;
  throw InputError(fmt::format("the {} format has only two states, and the rule has {}; use RLE",
                               name(format_), rule.states()));
}

void Destination::save(const World& world, const std::stop_token& abandon) const {
  ProgressBar bar("Saving");
  const WriteOptions options{.format = format_, .base = base_, .watch = bar.watch(abandon)};
  const auto notes =
      is_standard_output() ? write_world(world, print, options) : save_world(world, path_, options);
  flush_output();
  note_all(notes);
}

}  // namespace life::cli
