#include "io/gzip.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <new>
#include <utility>

#include "base/text.h"
#include "life/error.h"

namespace life::gzip {
namespace {

using namespace std::string_view_literals;
using Piece = std::array<char, std::size_t{1} << 16>;

// Adding 16 to the window's size asks zlib for gzip's header and checksum instead of its own.
constexpr int gzip_window = MAX_WBITS + 16;

// Runs `inflate` or `deflate` once, and removes what it used from `input`. Returns its status, and
// the part of `buffer` that it filled.
std::pair<int, std::string_view> run_zlib(int (*work)(z_stream*, int), z_stream& stream, int flush,
                                          std::string_view& input, Piece& buffer) {
  const auto offered = static_cast<uInt>(std::min(input.size(), buffer.size()));
  stream.next_in = std::bit_cast<const Bytef*>(input.data());
  stream.avail_in = offered;
  stream.next_out = std::bit_cast<Bytef*>(buffer.data());
  stream.avail_out = static_cast<uInt>(buffer.size());
  const int status = work(&stream, flush);
  if (status == Z_MEM_ERROR) throw std::bad_alloc();
  input.remove_prefix(offered - stream.avail_in);
  return {status, {buffer.data(), buffer.size() - stream.avail_out}};
}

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
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> end_stream(&stream, inflateEnd);

  std::string text;
  memory_limit = std::min<std::uint64_t>(memory_limit, text.max_size());
  text.reserve(static_cast<std::size_t>(std::min(likely_size(bytes), memory_limit)));
  Piece buffer{};
  for (std::string_view rest = bytes; watch.proceed(0);) {
    const auto [status, piece] = run_zlib(inflate, stream, Z_NO_FLUSH, rest, buffer);
    if (status == Z_BUF_ERROR) fail(name, "is cut off after " + counted(bytes.size(), "byte"));
    if (status != Z_OK && status != Z_STREAM_END) {
      fail(name,
           fmt::format("is corrupt at or before byte {}", with_commas(bytes.size() - rest.size())));
    }
    // While its buffer grows, the text is in memory twice.
    if (text.size() + piece.size() > std::max<std::uint64_t>(text.capacity(), memory_limit / 2)) {
      throw MemoryLimitError("unpacking " + name, memory_limit);
    }
    text += piece;
    if (status != Z_STREAM_END) continue;
    if (only_of(rest, "\0\r\n"sv)) return text;
    inflateReset(&stream);  // Files that were joined end to end are read as one.
  }
  throw Cancelled("reading was stopped");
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
    return;
  }
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> end_stream(&stream, deflateEnd);

  Piece buffer{};
  const auto compress = [&](std::string_view text, int flush) {
    do {
      file(run_zlib(deflate, stream, flush, text, buffer).second);
    } while (!text.empty() || stream.avail_out == 0);
  };
  write([&](std::string_view text) { compress(text, Z_NO_FLUSH); });
  compress({}, Z_FINISH);
}

}  // namespace life::gzip
