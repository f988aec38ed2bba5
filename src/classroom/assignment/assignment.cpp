#include "classroom/assignment/assignment.h"

#include <fmt/format.h>

#include "format/embedded.h"

namespace life::classroom {
namespace {

constexpr std::string_view example_folder = "classroom/";

/// Returns a name such as "glider", if the path is that of an example with this extension.
std::optional<std::string_view> example_name(std::string_view path, std::string_view extension) {
  if (!path.starts_with(example_folder)) return std::nullopt;
  path.remove_prefix(example_folder.size());
  const std::string_view name = path.substr(0, path.find('.'));
  return path.substr(name.size()) == extension ? std::optional(name) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> Assignment::example(std::string_view wanted) const {
  if (wanted.ends_with(example_extension)) wanted.remove_suffix(example_extension.size());
  for (const auto& [path, text] : embedded_files()) {
    if (example_name(path, example_extension) == wanted) return text;
  }
  return std::nullopt;
}

std::vector<std::string> Assignment::example_names() const {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (const auto found = example_name(file.path, example_extension)) names.emplace_back(*found);
  }
  return names;
}

textbook::Grid to_array(const Pattern& pattern, const Grid& grid) {
  const auto index = [](std::int64_t value) { return static_cast<std::size_t>(value); };
  textbook::Grid cells(index(grid.frame().height), std::vector<bool>(index(grid.frame().width)));
  for (const Cell cell : pattern.cells()) {
    const auto [column, row] = cell - grid.origin();
    cells[index(row)][index(column)] = true;
  }
  return cells;
}

void display(const textbook::Grid& cells, const Assignment& assignment, std::int64_t number,
             const BoardStyle& style, const Console& console) {
  const Box view{0, 0, std::ssize(cells.front()), std::ssize(cells)};
  std::vector<Cell> live;
  for (int row = 0; row < view.height; ++row) {
    for (int column = 0; column < view.width; ++column) {
      if (textbook::is_alive(cells, row, column)) live.push_back({column, row});
    }
  }
  console.print(fmt::format("{} {}\n", assignment.boards, number));
  draw_board(Pattern(live), view, style, console.print);
}

}  // namespace life::classroom
