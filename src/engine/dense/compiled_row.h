// Machine code, made at run time, that steps a folded row under one birth/survival rule.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include "base/bits.h"
#include "life/rule.h"
#include "life/simulation.h"

namespace life::dense {

/// Steps a row of a given length, as a few runs of columns. Threads may share it.
class CompiledRow {
 public:
  /// Returns none unless the instruction set is AVX2 or AVX-512, and the system lets code be made.
  static std::optional<CompiledRow> make(BirthSurvival rule, std::size_t columns, Simd simd);

  /// Writes the next generation of `row` over `above`. All three point to their western ghosts.
  void step(Word* above, const Word* row, const Word* below) const {
    alignas(64) std::array<Word, 8> passed_on;  // NOLINT(*-member-init): each run sets it
    const Word* received = above;
    std::size_t first = 0;
    for (; first < usual_words_; first += words_per_run_) {
      usual_run_(above + first, row + first, below + first, received, passed_on.data());
      received = passed_on.data();
    }
    last_run_(above + first, row + first, below + first, received, passed_on.data());
  }

 private:
  /// A compiled Circuit. See `Argument`.
  using Run = void (*)(Word*, const Word*, const Word*, const Word*, Word*);

  std::shared_ptr<const void> code_;
  Run usual_run_ = nullptr;
  Run last_run_ = nullptr;
  std::size_t words_per_run_ = 0;
  std::size_t usual_words_ = 0;  // The words of all the runs but the last.
};

}  // namespace life::dense
