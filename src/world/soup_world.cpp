#include "world/soup_world.h"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "life/soup.h"
#include "pattern/quadtree.h"
#include "system/memory.h"

namespace life {
namespace {

constexpr std::string_view comment_opening = "From a random soup of density ";

}  // namespace

std::uint64_t draw_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

std::string Soup::comment() const {
  return fmt::format("{}{} and seed {}.", comment_opening, density, seed);
}

std::optional<std::uint64_t> Soup::seed_in(std::string_view comment) {
  if (!comment.starts_with(comment_opening) || !comment.ends_with('.')) return std::nullopt;
  comment.remove_suffix(1);
  return to_number<std::uint64_t>(words_of(comment).back());
}

void require_room_for_soup(Size size, std::optional<std::uint64_t> memory) {
  const double needed = quadtree::bytes_for(size, 1);
  if (const std::uint64_t limit = platform::memory_limit(memory);
      needed > static_cast<double>(limit))
    throw MemoryLimitError(fmt::format("a {}x{} soup", size.width, size.height), needed, limit);
}

World with_soup(World world, const Soup& soup, std::optional<std::uint64_t> memory) {
  require_room_for_soup(soup.box.size(), memory);
  world.pattern = random_soup(soup.box, soup.density, soup.seed);
  world.comments = {soup.comment()};
  return world;
}

World refilled(World world, Soup soup, std::optional<std::uint64_t> memory) {
  soup.box = world.grid.is_finite() ? world.grid.box() : intersection(soup.box, world.grid.box());
  return with_soup(std::move(world), soup, memory);
}

}  // namespace life
