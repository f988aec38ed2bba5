// Lays out text in aligned columns, for people to read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

/// The entries of one row of a table, from left to right.
using TableRow = std::vector<std::string>;

/// Returns the rows in aligned columns, with a line feed after each row. `alignment` has '<' (left)
/// or '>' (right) for each column.
std::string format_table(const std::vector<TableRow>& rows, std::string_view alignment);

}  // namespace life::cli
