#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

using TableRow = std::vector<std::string>;

/// In columns, with a line break after each row. `alignment` has '<' or '>' for each column.
std::string format_table(const std::vector<TableRow>& rows, std::string_view alignment);

}  // namespace life::cli
