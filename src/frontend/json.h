// Writes records as JSON. No JSON library is used, as they cannot write integers beyond 64 bits.
#pragma once

#include <string>

#include "frontend/record.h"

namespace life {

/// Returns the record as one JSON object on one line, with its line feed. The text is all printable
/// ASCII, so no control code reaches a terminal; bytes that are not UTF-8 become U+FFFD. A real
/// number has the fewest digits that identify it, and a duration is in seconds, to nine decimals.
[[nodiscard]] std::string json_line(const Record& record);

/// Appends one value to `text`, in the form that it has in `json_line`.
void append_json(std::string& text, const Record::Value& value);

}  // namespace life
