// Reading and writing gzip, which may wrap any format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "life/watch.h"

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

/// A function that receives bytes, piece by piece.
using Sink = std::function<void(std::string_view)>;

/// Calls `write` with a sink that leads to `file`, and compresses what passes through it if `path`
/// ends in ".gz".
void write_as_named(const std::filesystem::path& path, const Sink& file,
                    const std::function<void(const Sink&)>& write);

}  // namespace life::gzip
