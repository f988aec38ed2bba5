// The ways in which boards might lie among a sheet's rows, the likeliest first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "analysis/check/sheet.h"

namespace life::check {

/// Cell x of a row is its mark `first + x * stride`.
struct ColumnFraming {
  std::int64_t first = 0;
  std::int64_t stride = 1;
  std::int64_t width = 0;
  /// `first` counts from the start of the line, rather than from the row number's end.
  bool by_line = false;
  bool operator==(const ColumnFraming&) const = default;

  /// Copies out a row's cells. Those that were trimmed away are left as they are.
  void read(const Row& row, std::span<std::uint8_t> cells) const;
};

/// `height` is that of the boards, which helps to guess a `width` that is not known.
std::vector<ColumnFraming> frame_columns(const Sheet& sheet, const std::optional<Ruler>& ruler,
                                         std::optional<std::int64_t> width, std::int64_t height);

struct RowFraming {
  std::int64_t height = 0;
  /// Each board's block and its first row there. Rows before or past the block are blank.
  std::vector<std::pair<const Block*, std::int64_t>> boards;
};

/// Throws InputError if the boards are of different heights.
std::vector<RowFraming> frame_rows(const Sheet& sheet, std::optional<std::int64_t> height);

}  // namespace life::check
