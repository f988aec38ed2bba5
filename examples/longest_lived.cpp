// Tries 200 random 5 x 5 starts ("soups"), finds the one that takes the longest to settle into
// objects that only repeat, and prints it in the RLE format.
#include <life/files.h>
#include <life/identify.h>
#include <life/soup.h>

#include <exception>
#include <iostream>

int main() try {
  life::World best;
  life::Count lifetime;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    // A world's rule and grid default to Conway's Life on the infinite plane.
    const life::World soup{.pattern = life::random_soup({0, 0, 5, 5}, 0.5, seed)};
    const life::Identity identity = life::identify(soup);
    // For a pattern that settles, `generation` is the generation at which it does.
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
