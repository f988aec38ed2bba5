// Two standard digests. apgsearch's soups and codes are made with them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace life {

using Sha256 = std::array<std::uint8_t, 32>;

Sha256 sha256(std::string_view text);
std::string md5_hex(std::string_view text);

}  // namespace life
