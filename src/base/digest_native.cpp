// The digests, from libmd and zlib.
#include "base/digest.h"

#include <md5.h>
#include <sha2.h>
#include <zlib.h>

#include <bit>
#include <vector>

namespace life {

Sha256 sha256(std::string_view text) {
  const std::vector<std::uint8_t> bytes(text.begin(), text.end());
  SHA2_CTX state;
  SHA256Init(&state);
  SHA256Update(&state, bytes.data(), bytes.size());
  Sha256 digest{};
  SHA256Final(digest.data(), &state);
  return digest;
}

std::string md5_hex(std::string_view text) {
  const std::vector<std::uint8_t> bytes(text.begin(), text.end());
  std::array<char, MD5_DIGEST_STRING_LENGTH> digits{};
  return MD5Data(bytes.data(), bytes.size(), digits.data());
}

std::uint32_t crc32_of(std::string_view text, std::uint32_t so_far) {
  return static_cast<std::uint32_t>(
      crc32_z(so_far, std::bit_cast<const Bytef*>(text.data()), text.size()));
}

}  // namespace life
