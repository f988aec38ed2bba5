#include "io/gzip.h"

#include <unistd.h>

#include "io/file_io.h"
#include "life/soup.h"
#include "support/support.h"

namespace life {
namespace {

namespace fs = std::filesystem;
using testing::StartsWith;

constexpr std::uint64_t plenty = 1 << 30;

std::string packed(std::string_view text) {
  std::string bytes;
  gzip::write_as_named(
      "f.gz", [&](std::string_view piece) { bytes += piece; },
      [&](const gzip::Sink& sink) { sink(text); });
  return bytes;
}
std::string refusal(std::string_view bytes) {
  return error_of([&] { static_cast<void>(parse_world(bytes, "f")); });
}

TEST(Gzip, ReadsJoinedAndPaddedFilesAsOne) {
  const std::string bytes = packed("bo$2b") + packed("") + packed("o$3o!") + std::string(9, '\0');
  EXPECT_EQ(parse_world(bytes, "f").world.pattern, picture(".O. ..O OOO"));
}

TEST(Gzip, NoticesACutAnywhere) {
  const std::string bytes = packed("0 1\n1 2\n2 0\n2 1\n2 2\n");
  for (std::size_t size = 2; size < bytes.size(); ++size) {
    EXPECT_THAT(refusal(bytes.substr(0, size)), StartsWith("f: this gzip file is cut off"));
  }
}

TEST(Gzip, NoticesDamage) {
  std::string bytes = packed("bo$2bo$3o!");
  EXPECT_THAT(refusal(bytes + "more"), StartsWith("f: this gzip file is corrupt"));
  bytes[13] ^= 1;
  EXPECT_THAT(refusal(bytes), StartsWith("f: this gzip file is corrupt"));
}

TEST(Gzip, KeepsToTheMemoryLimit) {
  const std::string text(3'000'000, 'b');
  EXPECT_EQ(gzip::unpack(packed(text), "f", text.size()), text);
  EXPECT_THROW(gzip::unpack(packed(text), "f", text.size() - 1), MemoryLimitError);
  EXPECT_THROW(gzip::unpack(packed(text) + packed("!"), "f", 1 << 20), MemoryLimitError);
}

TEST(Gzip, IsWrittenAroundTheFormatThatTheNameAsksFor) {
  const fs::path folder = fs::path(testing::TempDir()) / ("life-gzip-" + std::to_string(getpid()));
  fs::create_directory(folder);
  const World soup{.pattern = random_soup({0, 0, 900, 900}, 0.5, 1)};
  for (const auto& [name, format] : {std::pair{"a.rle.gz", Format::rle},
                                     {"a.MC.GZ", Format::macrocell},
                                     {"a.cells.gz", Format::cells},
                                     {"a.lif.gz", Format::life105},
                                     {"a.gz", Format::rle}}) {
    save_world(soup, folder / name);
    EXPECT_TRUE(gzip::is_packed(read_file(folder / name, plenty))) << name;
    const Loaded loaded = load_world(folder / name);
    EXPECT_EQ(loaded.format, format) << name;
    EXPECT_EQ(loaded.world, soup) << name;
  }
  fs::remove_all(folder);
}

}  // namespace
}  // namespace life
