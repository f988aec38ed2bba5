// A checked file as JSON or CSV. Both are made from one list of fields.
#include <algorithm>
#include <array>
#include <variant>

#include "check_report.h"
#include "core/square.h"
#include "core/text.h"
#include "format/grid_text.h"
#include "json.h"
#include "life/notation.h"

namespace life::cli {
namespace {

struct Absent {};
using Value =
    std::variant<Absent, std::nullptr_t, bool, Count, std::string, std::vector<std::string>>;

struct Record {
  Value file, correct = nullptr, boards, edges, board, row, column, neighbours, expected, found,
              likely_cause, found_rule, width, height, unchecked, error;
};

constexpr auto fields = std::to_array<std::pair<std::string_view, Value Record::*>>({
    {"file", &Record::file},
    {"correct", &Record::correct},
    {"boards", &Record::boards},
    {"edges", &Record::edges},
    {"board", &Record::board},
    {"row", &Record::row},
    {"column", &Record::column},
    {"neighbours", &Record::neighbours},
    {"expected", &Record::expected},
    {"found", &Record::found},
    {"likely_cause", &Record::likely_cause},
    {"found_rule", &Record::found_rule},
    {"width", &Record::width},
    {"height", &Record::height},
    {"unchecked", &Record::unchecked},
    {"error", &Record::error},
});

void add_fault(const check::Verdict& verdict, const check::Fault& fault, Record& record) {
  record.board = Count(fault.board);
  record.row = record.column = record.neighbours = record.expected = record.found =
      record.likely_cause = nullptr;
  if (fault.cell) {
    const bool alive = verdict.transcript.boards[fault.board].cells.alive(*fault.cell);
    record.row = Count(fault.cell->y);
    record.column = Count(fault.cell->x);
    record.expected = std::string(alive ? "dead" : "alive");
    record.found = std::string(alive ? "alive" : "dead");
  }
  if (fault.square) record.neighbours = Count(neighbours_in(*fault.square));
  if (verdict.cause) record.likely_cause = std::string(verdict.cause->key);
  if (verdict.cause && verdict.cause->found_rule)
    record.found_rule = to_string(*verdict.cause->found_rule);
}

Record record_of(const CheckedFile& file) {
  Record record;
  record.file = file.name;
  if (!file.verdict) {
    record.error = file.error;
    return record;
  }
  const check::Verdict& verdict = *file.verdict;
  std::vector<std::string> edges(verdict.edges.size());
  std::ranges::transform(verdict.edges, edges.begin(), [](Edges kind) { return name(kind); });
  record.correct = !verdict.fault;
  record.boards = Count(verdict.transcript.boards.size());
  record.edges = edges;
  record.width = Count(verdict.transcript.size().width);
  record.height = Count(verdict.transcript.size().height);
  record.unchecked = verdict.unchecked;
  if (verdict.fault) add_fault(verdict, *verdict.fault, record);
  return record;
}

// A spreadsheet would run text that starts like a formula.
std::string csv_text(std::string_view text) {
  std::string field = printable(text);
  if (field.find_first_of("=+-@") == 0) field.insert(0, "'");
  if (field.find_first_of(",\"") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string csv_field(const Value& value) {
  if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
  if (const auto* count = std::get_if<Count>(&value)) return count->to_string();
  if (const auto* text = std::get_if<std::string>(&value)) return csv_text(*text);
  std::string joined;
  if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
    for (const std::string& item : *list) joined += (joined.empty() ? "" : ";") + item;
  }
  return csv_text(joined);
}

}  // namespace

std::string json_record(const CheckedFile& file) {
  const Record record = record_of(file);
  JsonObject object;
  for (const auto& [key, member] : fields) {
    const Value& value = record.*member;
    if (std::holds_alternative<std::nullptr_t>(value)) object.null(key);
    if (const auto* truth = std::get_if<bool>(&value)) object.boolean(key, *truth);
    if (const auto* count = std::get_if<Count>(&value)) object.integer(key, *count);
    if (const auto* text = std::get_if<std::string>(&value)) object.string(key, *text);
    if (const auto* list = std::get_if<std::vector<std::string>>(&value))
      object.strings(key, *list);
  }
  return object.text() + '\n';
}

std::string csv_heading() {
  std::string line;
  for (const auto& [key, member] : fields) line.append(key) += ',';
  line.back() = '\n';
  return line;
}

std::string csv_record(const CheckedFile& file) {
  const Record record = record_of(file);
  std::string line;
  for (const auto& [key, member] : fields) line += csv_field(record.*member) + ',';
  line.back() = '\n';
  return line;
}

}  // namespace life::cli
