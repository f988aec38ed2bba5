// The scanner of bitmaps, against the plain division of a list of cells.
#include "analysis/objects/group_scanner.h"

#include "life/soup.h"
#include "support/support.h"

namespace life::objects {
namespace {

std::vector<Cells> scan(GroupScanner& scanner, Box box, const Cells& cells) {
  scanner.reset(box);
  for (const Cell cell : cells) scanner.add(cell, std::array{Word{1}});
  std::vector<Cells> groups;
  while (const PackedGroup* group = scanner.next()) groups.push_back(group->cells());
  return groups;
}

TEST(GroupScanner, FindsTheSameGroupsAsAListOfCellsHas) {
  GroupScanner scanner;
  check_property([&] {
    const Box box{draw(-99, 99), draw(-99, 99), draw(1, 200), draw(1, 60)};
    const Cells cells = random_soup(box, 0.06, static_cast<std::uint64_t>(draw(0, 999))).cells();
    const std::vector<Cells> groups = scan(scanner, box, cells);
    require(scanner.is_finished() && groups == groups_of(cells), "the groups differ");
  });
}

TEST(GroupScanner, StopsAtAGroupThatIsTooWide) {
  Cells cells{{0, 0}};
  for (std::int64_t x = 0; x < 100; x += 2) cells.push_back({x, 5});
  GroupScanner scanner;
  EXPECT_THAT(scan(scanner, {0, 0, 100, 6}, cells), testing::ElementsAre(Cells{{0, 0}}));
  EXPECT_FALSE(scanner.is_finished());
}

}  // namespace
}  // namespace life::objects
