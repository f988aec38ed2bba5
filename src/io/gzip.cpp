#include "io/gzip.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "io/gzip_stream.h"
#include "life/error.h"

namespace life::gzip {
namespace {

using namespace std::string_view_literals;

// Estimates the decompressed size. The last four bytes give it, unless the file is huge, joined or
// cut off, so the estimate is capped by the best ratio that deflate can reach.
std::uint64_t likely_size(std::string_view bytes) {
  constexpr std::uint64_t best_ratio = 1032;
  std::uint64_t size = 0;
  for (std::size_t back = 1; back <= std::min<std::size_t>(4, bytes.size()); ++back) {
    size = (size << 8) | static_cast<unsigned char>(bytes[bytes.size() - back]);
  }
  return std::min(size, bytes.size() * best_ratio);
}

[[noreturn]] void fail(const std::string& name, const std::string& problem) {
  throw InputError(fmt::format("{}: this gzip file {}; copy or download it again", name, problem));
}

}  // namespace

bool is_packed(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

std::string unpack(std::string_view bytes, const std::string& name, std::uint64_t memory_limit,
                   const Watch& watch) {
  std::string text;
  memory_limit = std::min<std::uint64_t>(memory_limit, text.max_size());
  text.reserve(static_cast<std::size_t>(std::min(likely_size(bytes), memory_limit)));
  const Sink append = [&](std::string_view piece) {
    if (!watch.proceed(0)) throw Cancelled("reading was stopped");
    // While its buffer grows, the text is in memory twice.
    if (text.size() + piece.size() > std::max<std::uint64_t>(text.capacity(), memory_limit / 2)) {
      throw MemoryLimitError("unpacking " + name, memory_limit);
    }
    text += piece;
  };
  std::size_t used = 0;
  do {  // Files that were joined end to end are read as one.
    const Inflated file = inflate_file(bytes.substr(used), append);
    used += file.used;
    if (file.outcome == Inflated::Outcome::cut_off)
      fail(name, "is cut off after " + counted(bytes.size(), "byte"));
    if (file.outcome == Inflated::Outcome::corrupt)
      fail(name, "is corrupt at or before byte " + with_commas(used));
  } while (!only_of(bytes.substr(used), "\0\r\n"sv));
  return text;
}

std::string suffix_of(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  return lower_case(extension) == ".gz" ? extension : "";
}

std::filesystem::path without_suffix(std::filesystem::path path) {
  if (!suffix_of(path).empty()) path.replace_extension();
  return path;
}

void write_as_named(const std::filesystem::path& path, const Sink& file,
                    const std::function<void(const Sink&)>& write) {
  if (suffix_of(path).empty()) {
    write(file);
  } else {
    deflate_file(file, write);
  }
}

}  // namespace life::gzip
