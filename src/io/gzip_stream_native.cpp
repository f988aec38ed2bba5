// Compression through zlib.
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <new>
#include <utility>

#include "io/gzip_stream.h"

namespace life::gzip {
namespace {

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

}  // namespace

Inflated inflate_file(std::string_view bytes, const Sink& text) {
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> end_stream(&stream, inflateEnd);

  Piece buffer{};
  for (std::string_view rest = bytes;;) {
    const auto [status, piece] = run_zlib(inflate, stream, Z_NO_FLUSH, rest, buffer);
    const std::size_t used = bytes.size() - rest.size();
    if (status == Z_BUF_ERROR) return {Inflated::Outcome::cut_off, used};
    if (status != Z_OK && status != Z_STREAM_END) return {Inflated::Outcome::corrupt, used};
    text(piece);
    if (status == Z_STREAM_END) return {Inflated::Outcome::whole, used};
  }
}

void deflate_file(const Sink& file, const std::function<void(const Sink&)>& write) {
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
