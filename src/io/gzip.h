// Reading and writing gzip, which may wrap any format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "life/watch.h"

struct z_stream_s;  // NOLINT(readability-identifier-naming): this is zlib's name

namespace life::gzip {

/// Whether these bytes are compressed. Names are often wrong, so reading never goes by them.
bool is_packed(std::string_view bytes);
/// Returns the decompressed bytes. Throws InputError, which calls them `name`, if they are cut off
/// or damaged. It may also throw MemoryLimitError or Cancelled.
std::string unpack(std::string_view bytes, const std::string& name, std::uint64_t memory_limit,
                   const Watch& watch = {});

/// Returns a path's final ".gz" in the case that the path has it, or "" if there is none.
std::string suffix_of(const std::filesystem::path& path);
/// Returns a path without any final ".gz".
std::filesystem::path without_suffix(std::filesystem::path path);

/// Compresses text on its way to a sink.
class Compressor {
 public:
  explicit Compressor(std::function<void(std::string_view)> sink);

  /// Compresses more text. Some of it may stay in zlib's buffer until `finish`.
  void write(std::string_view text);
  /// Ends the gzip stream. Without this call, the output is incomplete.
  void finish();

 private:
  struct DeleteStream {
    void operator()(z_stream_s* stream) const;
  };

  void compress(std::string_view text, int flush);

  std::function<void(std::string_view)> sink_;
  std::unique_ptr<z_stream_s, DeleteStream> stream_;
};

/// Calls `write` with a sink that leads to `file`, and compresses what passes through it if `path`
/// ends in ".gz".
void write_as_named(const std::filesystem::path& path,
                    const std::function<void(std::string_view)>& file, const auto& write) {
  if (suffix_of(path).empty()) return write(file);
  Compressor compressor(file);
  write([&](std::string_view text) { compressor.write(text); });
  compressor.finish();
}

}  // namespace life::gzip
