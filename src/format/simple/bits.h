// The bits format, Lifeform's own for full, finite grids, which docs/formats.md specifies. Every
// row has the same size and its own checksum, so a process can read or write rows without the
// others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "format/world_to_write.h"
#include "pattern/bit_rows.h"

namespace life::bits {

/// The start of a file's first line. The format's version follows it.
inline constexpr std::string_view signature = "#Lifeform bits ";
/// The last bytes of a file, which show that it is complete.
inline constexpr std::string_view trailer = "end\n";

/// Where the rows of one file lie, and how each is encoded. Rows count from 0 at the grid's top.
struct RowLayout {
  /// Returns the number of bytes in a row, including its checksum.
  [[nodiscard]] std::size_t row_bytes() const;
  /// Returns the position in the file at which a row starts.
  [[nodiscard]] std::uint64_t offset_of(std::int64_t row) const {
    return heading_bytes + (static_cast<std::uint64_t>(row) * row_bytes());
  }
  /// Appends a row's cells and their checksum to `bytes`.
  void append_row(std::int64_t row, const BitRow& cells, std::string& bytes) const;

  Size size;               ///< The size of the grid.
  std::size_t planes = 1;  ///< The number of bits in a cell's state.
  std::uint64_t heading_bytes = 0;
  std::uint32_t heading_checksum = 0;
};

/// The lines of text that come before the rows, and the layout of the rows that they describe.
struct FileHeader {
  /// Makes the heading for a world. Throws InputError as `require_room_for` does.
  explicit FileHeader(const WorldToWrite& cells);

  std::string text;
  RowLayout shape;
};

/// Throws InputError unless a grid is finite, and small enough for the format.
void require_room_for(const Grid& grid);

}  // namespace life::bits
