#include "frontend/csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "frontend/json.h"

namespace life {
namespace {

void append_text(std::string& row, std::string_view text) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '/'; };
  if (std::ranges::all_of(text, is_plain)) {  // This is the fast path, for a sweep's rows.
    row += text;
    return;
  }
  std::string field = printable_lines(text);
  if (field.find_first_of("=+-@") == 0) field.insert(0, "'");
  const std::string_view quote = field.find_first_of(",\"\n") == std::string::npos ? "" : "\"";
  row += quote;
  for (const char c : field) row.append(c == '"' ? 2 : 1, c);
  row += quote;
}

// Returns a list's items with ';' between them, before any quoting.
std::string joined(const Record::List& list) {
  std::string text;
  for (const Record::Value& item : list) {
    if (!text.empty()) text += ';';
    if (const auto* words = std::get_if<std::string>(&item.variant())) {
      text += *words;
    } else {
      append_json(text, item);
    }
  }
  return text;
}

void append_field(std::string& row, const Record::Value& value) {
  const Record::Value::Variant& held = value.variant();
  if (const auto* text = std::get_if<std::string>(&held)) {
    append_text(row, *text);
  } else if (const auto* list = std::get_if<Record::List>(&held)) {
    append_text(row, joined(*list));
  } else if (!std::holds_alternative<std::nullptr_t>(held) &&
             !std::holds_alternative<Record>(held)) {
    append_json(row, value);
  }
}

// Goes through the record once, and appends a field and a comma whenever the field is the next of
// the columns that are left. Fields are usually in the columns' order, so one pass writes the row.
void append_next_columns(std::string& row, const Record& record, CsvColumns& left) {
  for (const Record::Field& field : record.fields()) {
    if (left.empty()) return;
    if (field.name == left.front()) {
      append_field(row, field.value);
      row += ',';
      left = left.subspan(1);
    } else if (const auto* nested = std::get_if<Record>(&field.value.variant())) {
      append_next_columns(row, *nested, left);
    }
  }
}

}  // namespace

std::string csv_header(CsvColumns columns) { return fmt::format("{}\n", fmt::join(columns, ",")); }

std::string csv_row(const Record& record, CsvColumns columns) {
  std::string row;
  row.reserve(8 * columns.size());
  while (!columns.empty()) {
    const std::size_t before = columns.size();
    append_next_columns(row, record, columns);
    if (columns.size() < before) continue;
    row += ',';  // The record has no field for the next column.
    columns = columns.subspan(1);
  }
  if (!row.empty()) row.back() = '\n';
  return row;
}

}  // namespace life
