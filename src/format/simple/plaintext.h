// What plaintext shares with Life 1.05, whose blocks are drawn alike, and with detection.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "format/source.h"

namespace life {

/// The first is dead, and the rest alive.
inline constexpr std::string_view plaintext_symbols = ".Oo*X";

constexpr bool is_live_symbol(char symbol) {
  return plaintext_symbols.find(symbol, 1) != std::string_view::npos;
}

/// Uneven indents might be dead cells, and dropping those would change the pattern. `row` is
/// `padded` without its padding, and the first row sets `indent`.
void require_even_indent(const Source& source, std::string_view padded, std::string_view row,
                         std::optional<std::size_t>& indent);

}  // namespace life
