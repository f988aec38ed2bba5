// Our own format for full, finite grids, which docs/formats.md specifies. Every row has the same
// size and a checksum of its own, so any process can read or write any rows without the others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "format/world_to_write.h"
#include "pattern/bit_rows.h"

namespace life::bits {

inline constexpr std::string_view signature = "#Lifeform bits ";
inline constexpr std::string_view trailer = "end\n";

/// Where the rows of one file lie, and how each is spelt. Rows count from the grid's top.
struct Shape {
  [[nodiscard]] std::size_t row_bytes() const;
  [[nodiscard]] std::uint64_t offset_of(std::int64_t row) const {
    return heading_bytes + (static_cast<std::uint64_t>(row) * row_bytes());
  }
  void append_row(std::int64_t row, const BitRow& cells, std::string& bytes) const;

  Size size;
  std::size_t planes = 1;
  std::uint64_t heading_bytes = 0;
  std::uint32_t heading_checksum = 0;
};

struct Heading {
  /// Throws InputError unless the grid is finite, and small enough.
  explicit Heading(const WorldToWrite& cells);

  std::string text;
  Shape shape;
};

/// Throws what Heading would.
void require_room_for(const Grid& grid);

}  // namespace life::bits
