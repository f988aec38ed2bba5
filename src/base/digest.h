// Standard digests. apgsearch's soups and codes are made with two of them, and the third is a
// quick checksum for files.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace life {

using Sha256 = std::array<std::uint8_t, 32>;

Sha256 sha256(std::string_view text);
std::string md5_hex(std::string_view text);
/// The CRC-32 of a text that follows one whose CRC-32 is `so_far`.
std::uint32_t crc32_of(std::string_view text, std::uint32_t so_far = 0);

}  // namespace life
