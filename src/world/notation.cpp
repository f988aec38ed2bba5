#include "life/notation.h"

#include "base/text.h"
#include "rule/families.h"
#include "world/grid_text.h"

namespace life {

RuleAndGrid parse_rule(std::string_view text) {
  const std::size_t colon = text.find(':');
  RuleAndGrid parsed{.rule = parse_rule_without_grid(trimmed(text.substr(0, colon))), .grid = {}};
  if (colon != std::string_view::npos) {
    std::string suffix(text.substr(colon + 1));
    std::erase_if(suffix, is_space);
    if (!suffix.empty()) parsed.grid = parse_grid_suffix(suffix);
  }
  return parsed;
}

std::string to_string(const Rule& rule, const Grid& grid) {
  return spelling_of(rule) + grid_suffix(grid);
}

}  // namespace life
