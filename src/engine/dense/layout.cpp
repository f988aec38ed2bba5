// Chooses a layout. The figures here were tuned by measurement; none of them affects the cells.
#include "engine/dense/layout.h"

#include "engine/dense/kernel.h"
#include "system/cpu.h"

namespace life::dense {
namespace {

// Longer rows spend less on their ends; shorter ones let more generations share the cache.
constexpr std::size_t ideal_row_bytes = 2048;
// With less work than this in a generation, waiting for a thread costs more than it saves.
constexpr std::int64_t min_vectors_per_thread = 1024;
// A halo of depth d makes a band of h rows do about d / h more work.
constexpr std::int64_t band_rows_per_halo_row = 32;
constexpr std::int64_t shallowest_halo = 4;
constexpr std::int64_t deepest_halo = 32;
// On a very wide grid, a wave that spills into the last cache beats more passes over memory.
constexpr std::int64_t halo_worth_spilling = 16;
// Spare blocks let a fast core help a slow one, but only tall ones are worth their halos.
constexpr std::int64_t min_rows_of_spare_block = 2048;
constexpr std::int64_t min_rows_of_inner_block = 64;
constexpr std::int64_t max_blocks_per_thread = 8;

std::size_t choose_band_words(std::int64_t width, std::size_t vector_words) {
  const std::size_t ideal_columns = ideal_row_bytes / (vector_words * sizeof(Word));
  std::size_t words = vector_words;
  while (words > 1 && words_for(width) < words * ideal_columns) words /= 2;
  return words;
}

void choose_bands(Layout& layout, const LayoutRequest& request) {
  const std::int64_t rows = divide_up(layout.size.height, layout.bands_per_block());
  const std::int64_t useful_threads = std::min(
      rows * layout.lanes.longest() / min_vectors_per_thread, rows / (2 * shallowest_halo));
  const std::int64_t threads = std::clamp<std::int64_t>(useful_threads, 1, request.threads);
  std::int64_t blocks_each = std::clamp<std::int64_t>(rows / threads / min_rows_of_spare_block, 1,
                                                      threads > 1 ? max_blocks_per_thread : 1);
  if (request.is_traded) {
    // Half of these blocks are stepped while the outer rows are being sent.
    const std::int64_t wanted = threads == 1 ? 4 : 2;
    blocks_each = std::max(blocks_each, std::min(wanted, rows / threads / min_rows_of_inner_block));
  }
  layout.threads = static_cast<unsigned>(threads);
  layout.bands = {layout.size.height,
                  std::min(layout.size.height, threads * blocks_each * layout.bands_per_block())};
}

// A wave of d generations spans 3d rows.
void choose_schedule(Layout& layout, std::int64_t max_depth) {
  const auto rows_in = [&](std::size_t bytes) {
    return static_cast<std::int64_t>(bytes / (layout.row_words() * sizeof(Word)));
  };
  const platform::Caches caches = platform::cache_sizes();
  const std::int64_t near_rows = rows_in(caches.first_level * 3 / 4);
  const std::int64_t far_rows = rows_in(caches.second_level / 2);
  const std::int64_t band_rows = layout.bands.shortest();

  const std::int64_t wanted =
      std::min(band_rows / band_rows_per_halo_row, std::max(far_rows / 3, halo_worth_spilling));
  layout.depth =
      std::min({std::clamp(wanted, shallowest_halo, deepest_halo), band_rows, max_depth});
  layout.schedule = {
      .tile_rows = std::max(far_rows - (Schedule::lag * layout.depth), 2 * shallowest_halo),
      .fused_steps = std::max<std::int64_t>((near_rows - 1) / Schedule::lag, 1),
      .prefetch = band_rows > 2 * far_rows};
}

}  // namespace

double Layout::bytes() const {
  const auto real = [](auto count) { return static_cast<double>(count); };
  const double rows_and_pointers = real(block_rows()) * real(row_words() + 1);
  const double borders = 4 * real(depth) * real(strand_words());
  return real(blocks()) * (rows_and_pointers + borders) * sizeof(Word);
}

Layout plan_layout(const LayoutRequest& request) {
  const std::int64_t width = request.size.width;
  const std::size_t band_words = choose_band_words(width, request.vector_words);
  Layout layout{
      .size = request.size,
      .vector_words = request.vector_words,
      .band_words = band_words,
      .planes = state_bits(request.states) + (request.states == 2 || request.has_marks ? 0 : 1),
      .has_marks = request.has_marks,
      .lanes = {width, std::min(width, static_cast<std::int64_t>(band_words) * word_bits)}};
  choose_bands(layout, request);
  choose_schedule(layout, request.max_depth);
  return layout;
}

void clear_band(const Layout& layout, Word* plane) {
  for (std::size_t word = 0; word < layout.band_words; ++word) {
    for (std::size_t slot = 0; slot < layout.columns() + 2; ++slot) {
      plane[(slot * layout.vector_words) + word] = 0;
    }
  }
}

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
