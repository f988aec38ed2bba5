// `life patterns` lists the built-in patterns.
#include "cli/output/table.h"
#include "common/command.h"
#include "common/console.h"
#include "life/builtin.h"

namespace life::cli {
namespace {

int list_patterns() {
  std::vector<TableRow> rows;
  for (const BuiltinPattern& pattern : builtin_patterns())
    rows.push_back({pattern.name, pattern.description});
  print(format_table(rows, "<<"));
  return status::done;
}

}  // namespace

Command patterns_command() {
  return {.name = "patterns",
          .summary = "List the built-in patterns",
          .examples = {"life patterns", "life run pulsar -g 0 --print"},
          .run = list_patterns};
}

}  // namespace life::cli
