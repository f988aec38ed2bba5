#include "rule/moore_rule.h"

#include <fmt/format.h>

#include "base/text.h"
#include "life/error.h"
#include "rule/families.h"

namespace life {

std::optional<MooreRule> as_moore(const Rule& rule) {
  return rule.has_table() ? std::optional(MooreRule(rule)) : std::nullopt;
}

MooreRule require_moore(const Rule& rule) {
  if (std::optional<MooreRule> moore = as_moore(rule)) return *std::move(moore);
  if (!rule.runnable()) throw InputError(why_unsupported(spelling_of(rule)));
  throw InputError(fmt::format("this needs a rule that is a table of 3x3 squares, and {} is not",
                               in_quotes(spelling_of(rule))));
}

}  // namespace life
