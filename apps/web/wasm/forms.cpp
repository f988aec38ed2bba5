#include "web/wasm/forms.h"

#include "base/text.h"
#include "frontend/value_parsers.h"
#include "world/grid_text.h"

namespace life::web {

std::optional<std::string> field(const Value& form, const char* name) {
  if (!form[name].isString()) return std::nullopt;
  const std::string text(trimmed(form[name].as<std::string>()));
  return text.empty() ? std::nullopt : std::optional(text);
}

Grid grid_in(const Value& form) {
  const std::string edges = field(form, "edges").value_or("infinite");
  if (edges == "infinite") return {};
  const auto columns = parse_field(form, "columns", "Columns", parse_side);
  const auto rows = parse_field(form, "rows", "Rows", parse_side);
  if (!columns || !rows) throw InputError("a finite grid needs its numbers of rows and columns");
  return {Size{*columns, *rows}, parse_edges(edges)};
}

}  // namespace life::web
