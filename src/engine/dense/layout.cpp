#include "engine/dense/layout.h"

#include <cstdlib>

#include "core/platform.h"

namespace life::dense {
namespace {

std::int64_t knob(const char* n, std::int64_t v) {
  const char* e = std::getenv(n);
  return e ? std::atol(e) : v;
}

// Longer rows spend less on their ends; shorter ones let more generations share the cache.
constexpr std::int64_t ideal_row_bytes = 2048;
// With less work than this in a generation, waiting for a thread costs more than it saves.
constexpr std::int64_t least_vectors_per_thread = 1024;
// A halo of depth d makes a band of h rows do about d / h more work.
constexpr std::int64_t band_rows_per_halo_row = 32;
constexpr std::int64_t deepest_halo = 32;

std::size_t choose_band_words(std::int64_t width, std::size_t vector_words) {
  const auto vector_bytes = static_cast<std::int64_t>(vector_words * sizeof(Word));
  const std::int64_t ideal_columns = knob("ROWB", ideal_row_bytes) / vector_bytes;
  std::size_t words = vector_words;
  while (words > 1 && width < static_cast<std::int64_t>(words) * word_bits * ideal_columns)
    words /= 2;
  return words;
}

}  // namespace

double Layout::bytes() const {
  const double row_bytes = (static_cast<double>(row_words()) * sizeof(Word)) + sizeof(Word*);
  return static_cast<double>(blocks()) * static_cast<double>(block_rows()) * row_bytes;
}

Layout plan_layout(const LayoutRequest& request) {
  const auto [width, height] = request.size;
  const std::size_t band_words = choose_band_words(width, request.vector_words);
  const std::size_t planes = request.states == 2 ? 1 : 1 + state_bits(request.states);
  const Cut lanes(width, std::min(width, static_cast<std::int64_t>(band_words) * word_bits));
  const auto bands_per_block = static_cast<std::int64_t>(request.vector_words / band_words);
  const auto row_bytes = (lanes.longest() + 2) *
                         static_cast<std::int64_t>(planes * request.vector_words * sizeof(Word));

  const std::int64_t rows = divide_up(height, bands_per_block);
  const std::int64_t useful_threads =
      std::min(rows * lanes.longest() / knob("LV", least_vectors_per_thread), rows / 8);
  const std::int64_t threads = std::clamp<std::int64_t>(useful_threads, 1, request.threads);
  const Cut bands(height, std::min(height, threads * bands_per_block * knob("BPT", 1)));

  const platform::Caches caches = platform::cache_sizes();
  const std::int64_t first_level_rows =
      static_cast<std::int64_t>(caches.first_level) * 3 / 4 / row_bytes;
  const std::int64_t second_level_rows =
      static_cast<std::int64_t>(caches.second_level) / 2 / row_bytes;

  // A wave of d generations spans 2d + 1 rows.
  std::int64_t depth =
      std::clamp<std::int64_t>(bands.shortest() / band_rows_per_halo_row, 2, deepest_halo);
  depth = std::min(depth, std::max<std::int64_t>(second_level_rows / 3, 4));
  depth = request.deep_halo ? std::min(knob("DEPTH", depth), bands.shortest()) : 1;
  const Schedule schedule{
      .tile_rows = knob("TILE", std::max<std::int64_t>(second_level_rows - (2 * depth), 8)),
      .fused_steps = knob("FUSE", std::max<std::int64_t>((first_level_rows - 1) / 2, 1)),
      .prefetch = knob("PF", bands.longest() > 2 * second_level_rows) != 0};
  return {.size = request.size,
          .vector_words = request.vector_words,
          .band_words = band_words,
          .planes = planes,
          .lanes = lanes,
          .bands = bands,
          .threads = static_cast<unsigned>(threads),
          .depth = depth,
          .schedule = schedule};
}

}  // namespace life::dense
