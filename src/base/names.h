// Tables that convert between the values of an enumeration and the names that people type.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "life/error.h"

namespace life {

/// One row of a table of names.
template <class Value>
struct Named {
  Value value;
  std::string_view name;
  std::string_view alias{};  ///< Another name that is accepted, but never shown.
};

/// Returns the name of a value, which must be in the table.
template <class Value, std::size_t count>
std::string_view name_in(const std::array<Named<Value>, count>& names, Value value) {
  return std::ranges::find(names, value, &Named<Value>::value)->name;
}

/// Returns the value with this name, ignoring case and punctuation. Otherwise it throws InputError,
/// which lists the names and says that the text is not `kind`, such as "a picture format".
template <class Value, std::size_t count>
Value value_in(const std::array<Named<Value>, count>& names, std::string_view text,
               std::string_view kind) {
  const std::string key = name_key(text);
  std::vector<std::string> known;
  for (const auto& [value, name, alias] : names) {
    if (key == name_key(name) || (!key.empty() && key == name_key(alias))) return value;
    known.emplace_back(name);
  }
  throw InputError(fmt::format("{} is not {}; use {}", in_quotes(text), kind, listed(known, "or")));
}

}  // namespace life
