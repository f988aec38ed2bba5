// Finds which of 200 small soups takes the longest to settle, and prints it as RLE.
#include <life/files.h>
#include <life/identify.h>
#include <life/soup.h>

#include <exception>
#include <iostream>

int main() try {
  life::World best;
  life::Count lifetime;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const life::World soup{.pattern = life::random_soup({0, 0, 5, 5}, 0.5, seed)};
    const life::Identity identity = life::identify(soup);
    if (identity.kind != life::Fate::settles || identity.generation <= lifetime) continue;
    best = soup;
    lifetime = identity.generation;
  }
  best.comments = {"It settles at generation " + lifetime.to_string()};
  life::write_world(best, [](std::string_view text) { std::cout << text; });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
