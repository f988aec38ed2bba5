// Reading zip archives through fflate, a library in JavaScript.
#include <array>
#include <bit>

#include "base/digest.h"
#include "base/javascript.h"
#include "io/zip.h"

namespace life::zip {

using namespace javascript;

std::optional<std::vector<Member>> members_of(std::string_view archive) {
  const auto listed = codecs().call<Value>("zipMembers", view_of(archive));
  if (listed.isNull()) return std::nullopt;
  std::vector<Member> members;
  for (const Value& member : emscripten::vecFromJSArray<Value>(listed)) {
    members.push_back({member["name"].as<std::string>(),
                       static_cast<std::uint64_t>(member["originalSize"].as<double>())});
  }
  return members;
}

std::optional<std::string> unpack(std::string_view archive, std::size_t index) {
  const auto unpacked = codecs().call<Value>("unzip", view_of(archive), index);
  if (unpacked.isNull()) return std::nullopt;
  std::string text = bytes_of(unpacked);
  // fflate neither checks nor gives a member's checksum. The right one must be somewhere in the
  // archive.
  const auto checksum = std::bit_cast<std::array<char, 4>>(crc32_of(text));
  if (archive.find({checksum.data(), checksum.size()}) == std::string_view::npos)
    return std::nullopt;
  return text;
}

}  // namespace life::zip
