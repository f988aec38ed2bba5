#include "core/soup_world.h"

#include <fmt/format.h>

#include <random>
#include <utility>

#include "core/platform.h"
#include "core/quadtree.h"
#include "life/error.h"
#include "life/soup.h"

namespace life {

std::uint64_t draw_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(device);
}

std::string Soup::comment() const {
  return fmt::format("From a random soup of density {} and seed {}.", density, seed);
}

World with_soup(World world, const Soup& soup, std::optional<std::uint64_t> memory) {
  const double needed = quadtree::bytes_for(soup.box.size(), 1);
  if (const std::uint64_t limit = platform::memory_limit(memory);
      needed > static_cast<double>(limit))
    throw MemoryLimitError(fmt::format("a {}x{} soup", soup.box.width, soup.box.height), needed,
                           limit);
  world.pattern = random_soup(soup.box, soup.density, soup.seed);
  world.comments = {soup.comment()};
  return world;
}

World refilled(World world, Soup soup, std::optional<std::uint64_t> memory) {
  soup.box = world.grid.is_finite() ? world.grid.box() : intersection(soup.box, world.grid.box());
  return with_soup(std::move(world), soup, memory);
}

}  // namespace life
