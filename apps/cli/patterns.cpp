// `life patterns` lists the built-in patterns.
#include <fmt/format.h>

#include <algorithm>

#include "common/command.h"
#include "common/console.h"
#include "life/builtin.h"

namespace life::cli {
namespace {

int list_patterns() {
  const std::vector<BuiltinPattern> patterns = builtin_patterns();
  std::size_t width = 0;
  for (const BuiltinPattern& pattern : patterns) width = std::max(width, pattern.name.size());
  for (const BuiltinPattern& pattern : patterns) {
    print(fmt::format("{:<{}}  {}\n", pattern.name, width, pattern.description));
  }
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
