#include "cli/output/table.h"

#include <algorithm>

#include "base/text.h"

namespace life::cli {

std::string format_table(const std::vector<TableRow>& rows, std::string_view alignment) {
  // An entry wider than this does not widen its column, so it pushes only its own row out of line.
  constexpr std::size_t widest = 28;
  std::vector<std::size_t> widths(alignment.size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (const std::size_t width = character_count(row[i]); width <= widest)
        widths[i] = std::max(widths[i], width);
    }
  }
  std::string text;
  for (const TableRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], character_count(row[i])), ' ');
      line += (alignment[i] == '<' ? row[i] + padding : padding + row[i]) + "  ";
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace life::cli
