// AddressSanitizer must see the misuse of the engines' memory, though that is mapped directly.
#include "system/poison.h"

#include "engine/hash/arena.h"
#include "engine/sparse/blocks.h"
#include "support/support.h"
#include "system/memory.h"

namespace life {
namespace {

class Poison : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_address_sanitizer) GTEST_SKIP() << "This needs the sanitize preset.";
  }
};

char touch(const void* place) { return *static_cast<const volatile char*>(place); }

void expect_report(const void* place) {  // NOLINT(*-cognitive-complexity): that is the macro's
  EXPECT_DEATH(touch(place), "AddressSanitizer: use-after-poison");
}

TEST_F(Poison, LiesOnBothSidesOfAPageBuffer) {
  for (const std::size_t size : {5U, 512U, 1U << 18}) {
    const platform::PageBuffer buffer(size);
    const std::span<Word> words = buffer.words();
    touch(&words.front());
    touch(&words.back());
    expect_report(words.data() + size);
    expect_report(words.data() - 1);
  }
}

TEST_F(Poison, CoversTheArenasUnusedRoomAndForgottenNodes) {
  using namespace hash;
  Arena arena(64 << 20, 1);
  arena.set_limits(1 << 20, 64 << 20);
  NodeId branch{};
  NodeId leaf{};
  for (int i = 0; i < 20'000; ++i) {
    branch = arena.add(Quad{}, 0);
    leaf = arena.add(Leaf{}, 0);
  }
  expect_report(&arena.branch(branch_id(static_cast<std::uint32_t>(arena.usage().branches))));
  expect_report(&arena.leaf(leaf_id(static_cast<std::uint32_t>(arena.usage().leaves))));
  arena.recall_allotments();
  arena.truncate({2, 2});
  touch(&arena.branch(branch_id(1)).future);
  expect_report(&arena.branch(branch));
  expect_report(&arena.leaf(leaf));
}

TEST_F(Poison, CoversSparseBlocksThatAreNotInUse) {
  sparse::Blocks blocks(Grid(), 1, {.memory = 1 << 20});
  sparse::Block& block = blocks.at({0, 0});
  expect_report(&block.plane(1));
  blocks.remove(block);
  expect_report(&block);
  touch(&blocks.at({0, 0}));
}

}  // namespace
}  // namespace life
