#include "engine/dense/kernel.h"

namespace life::dense {

GhostMasks::GhostMasks(const Layout& layout, bool sides_wrap)
    : top_lane(static_cast<int>(std::min<std::int64_t>(layout.lanes.parts(), word_bits)) - 1) {
  const std::int64_t long_count =
      layout.size.width - (layout.lanes.parts() * (layout.lanes.longest() - 1));
  for (std::size_t word = 0; word < layout.vector_words; ++word) {
    const std::size_t in_band = word % layout.band_words;
    const std::size_t first = word - in_band;
    const std::size_t last = first + layout.band_words - 1;
    east_word[word] = word == last ? first : word + 1;
    west_word[word] = word == first ? last : word - 1;
    east_within[word] = low_bits(top_lane);
    east_across[word] = word != last || sides_wrap ? Word{1} << top_lane : 0;
    west_across[word] = word != first || sides_wrap ? 1 : 0;
    long_lanes[word] = low_bits(long_count - (static_cast<std::int64_t>(in_band) * word_bits));
    used_lanes[word] = low_bits(top_lane + 1);
  }
}

}  // namespace life::dense
