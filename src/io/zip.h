// Reading zip archives that are in memory. Nothing from an archive is ever written to disk.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life::zip {

/// Whether these bytes start as an archive does. Names are often wrong, so reading never goes by
/// them.
inline bool is_archive(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

/// A file or a folder in an archive.
struct Member {
  std::string path;
  std::uint64_t size = 0;  ///< The unpacked size that the archive states.
};

/// Returns an archive's members in order, or none if it is cut off or damaged.
std::optional<std::vector<Member>> members_of(std::string_view archive);
/// Returns the bytes of the member with this index, which are never more than its stated size.
/// Returns none if it is damaged, encrypted, or packed by another method than deflate.
std::optional<std::string> unpack(std::string_view archive, std::size_t index);

}  // namespace life::zip
