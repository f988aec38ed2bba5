// Writes records as rows of CSV.
//
// Numbers and Booleans are spelt as in JSON, null is an empty field, and a list's items are joined
// with ';'. Text is quoted as RFC 4180 says if it holds a comma, a quote or a line feed, and other
// control codes are spelt out ("\x1b"). Text that starts with =, +, - or @ gets an apostrophe
// before it, because it may come from a user and a spreadsheet would run it as a formula.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "frontend/record.h"

namespace life {

/// The names of a table's columns, in order.
using CsvColumns = std::span<const std::string_view>;

/// Returns the line that names the columns, with its line feed.
[[nodiscard]] std::string csv_header(CsvColumns columns);

/// Returns a row, with its line feed. Each column holds the field that has its name, in the record
/// or in a record nested in it. A column for which there is no such field is empty.
[[nodiscard]] std::string csv_row(const Record& record, CsvColumns columns);

}  // namespace life
