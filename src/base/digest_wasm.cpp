// The digests, from JavaScript and Boost.
#include <algorithm>
#include <boost/crc.hpp>

#include "base/digest.h"
#include "base/javascript.h"

namespace life {

using namespace javascript;

Sha256 sha256(std::string_view text) {
  Sha256 digest{};
  std::ranges::copy(bytes_of(codecs().call<Value>("sha256", view_of(text))), digest.begin());
  return digest;
}

std::string md5_hex(std::string_view text) {
  return codecs().call<std::string>("md5Hex", view_of(text));
}

std::uint32_t crc32_of(std::string_view text, std::uint32_t so_far) {
  // Boost starts from the remainder itself, of which a checksum is the reflected complement.
  boost::crc_32_type crc(__builtin_bitreverse32(~so_far));
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace life
