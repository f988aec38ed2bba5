// Standard digests. Census soups are made with SHA-256, some apgcodes contain an MD5, and CRC-32 is
// a quick checksum for files.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace life {

using Sha256 = std::array<std::uint8_t, 32>;

/// Returns the SHA-256 digest of the text.
Sha256 sha256(std::string_view text);
/// Returns the MD5 digest of the text, as 32 lower-case hexadecimal digits.
std::string md5_hex(std::string_view text);
/// Returns the CRC-32 of the text. To checksum a text in pieces, pass the result for the earlier
/// pieces as `so_far`.
std::uint32_t crc32_of(std::string_view text, std::uint32_t so_far = 0);

}  // namespace life
