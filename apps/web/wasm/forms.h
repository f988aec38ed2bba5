// Reading the page's forms. A form is an object that holds each field's text as it was typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "life/error.h"
#include "life/grid.h"
#include "web/wasm/exports.h"

namespace life::web {

/// Returns a field without the spaces around it, or none if it is empty or missing.
std::optional<std::string> field(const Value& form, const char* name);

/// Returns what `parse` makes of a form's field, or none if that is empty. An InputError is thrown
/// again with the field's label in front.
template <class Parse>
auto parse_field(const Value& form, const char* name, const std::string& label, Parse parse)
    -> std::optional<std::invoke_result_t<Parse, std::string_view>> try {
  const std::optional<std::string> text = field(form, name);
  if (!text) return std::nullopt;
  return parse(*text);
} catch (const InputError& error) {
  throw InputError(label + ": " + error.what());
}

/// Returns the grid in the fields `edges`, `columns` and `rows`. The edges may be "infinite".
Grid grid_in(const Value& form);

}  // namespace life::web
