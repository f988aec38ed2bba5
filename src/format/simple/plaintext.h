// What the plaintext format shares with Life 1.05, whose blocks have the same kind of rows.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "format/source.h"

namespace life {

/// The symbols that a row may have. The first is a dead cell, and the rest are live ones.
inline constexpr std::string_view plaintext_symbols = ".Oo*X";

/// Whether a symbol stands for a live cell.
constexpr bool is_live_symbol(char symbol) {
  return plaintext_symbols.find(symbol, 1) != std::string_view::npos;
}

/// Throws ParseError if a row is indented unlike those before it, because the spaces might be dead
/// cells, and dropping them would change the pattern. `row` is `padded` without its padding. The
/// first row sets `indent`.
void require_even_indent(const Source& source, std::string_view padded, std::string_view row,
                         std::optional<std::size_t>& indent);

}  // namespace life
