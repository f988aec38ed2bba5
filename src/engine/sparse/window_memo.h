// Remembers what recent windows became. A glider shows the same few hundred windows over and over,
// as do guns and oscillators, and looking one up is quicker than computing it.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/kernel/kernel_rule.h"
#include "engine/sparse/tiling.h"

namespace life::sparse {

/// A direct-mapped cache of steps, for one thread and a rule of two states. Chaos never repeats, so
/// while few windows are found, most batches of tiles go without it.
class WindowMemo {
 public:
  /// A window before and after a step. An unused entry is empty in both, which is a true step too.
  struct Entry {
    Square before;
    Square after;
  };

  /// Makes a memo that will take at most `bytes`.
  WindowMemo(const KernelRule& rule, Simd simd, std::uint64_t bytes) {
    // With AVX-512, a step of B3/S23 is as quick as a hit.
    if (rule.planes > 1 || (rule.kind == KernelRule::Kind::life && simd == Simd::avx512)) return;
    // A step that is looked up in a table costs so much that even a slow or rare hit pays.
    const bool is_costly = rule.kind == KernelRule::Kind::table;
    most_entries_ = std::bit_floor(
        std::min<std::size_t>(is_costly ? 16384 : 2048, clamped_size(bytes / sizeof(Entry))));
    least_hit_rate_ = is_costly && simd != Simd::avx512 ? 0.1 : 0.5;
  }

  /// Adds entries as the run goes on, so that a short one does not pay for many. Nothing else here
  /// can throw.
  void prepare() {
    constexpr std::uint64_t batches_without = 128;
    if (batches_ >= batches_without)
      entries_.resize(std::min(most_entries_, std::bit_floor(clamped_size(2 * batches_))));
  }
  /// Whether the next batch should use the memo. If so, `record` must be told how it did.
  bool takes_batch() {
    constexpr std::uint64_t trial_interval = 16;
    ++batches_;
    return !entries_.empty() && (hit_rate_ >= least_hit_rate_ || batches_ % trial_interval == 0);
  }
  /// Returns the one entry that may hold a window with this hash.
  [[nodiscard]] Entry& entry_for(Word hash) {
    return entries_[static_cast<std::size_t>(hash) & (entries_.size() - 1)];
  }
  void record(std::size_t hits, std::size_t windows) {
    constexpr double batches_averaged = 16;
    hit_rate_ +=
        ((static_cast<double>(hits) / static_cast<double>(windows)) - hit_rate_) / batches_averaged;
  }

 private:
  std::vector<Entry> entries_;
  std::size_t most_entries_ = 0;
  std::uint64_t batches_ = 0;
  double hit_rate_ = 0;
  double least_hit_rate_ = 0;
};

}  // namespace life::sparse
