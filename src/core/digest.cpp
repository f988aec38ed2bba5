#include "core/digest.h"

#include <md5.h>
#include <sha2.h>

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

}  // namespace life
