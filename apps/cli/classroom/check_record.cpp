// JSON and CSV are both made from one list of fields.
#include "cli/classroom/check_record.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <variant>

#include "base/text.h"
#include "cli/output/json.h"
#include "life/notation.h"
#include "rule/moore_rule.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

struct Absent {};
using Value =
    std::variant<Absent, std::nullptr_t, bool, Count, std::string, std::vector<std::string>>;

struct Record {
  Value name, correct = nullptr, cases, passed, failing_input, error_output, boards, edges, board,
              row, column, neighbours, expected, found, likely_cause, found_rule, width, height,
              unchecked, error, problem, set_aside, remarks;
};

using Field = std::pair<std::string_view, Value Record::*>;

constexpr auto fields_of_boards = std::to_array<Field>({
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
    {"problem", &Record::problem},
    {"set_aside", &Record::set_aside},
    {"remarks", &Record::remarks},
});

std::vector<Field> fields(bool is_of_programs) {
  std::vector<Field> all{{is_of_programs ? "folder" : "file", &Record::name},
                         {"correct", &Record::correct}};
  if (is_of_programs)
    all.insert(all.end(), {{"cases", &Record::cases}, {"passed", &Record::passed}});
  all.insert(all.end(), fields_of_boards.begin(), fields_of_boards.end());
  if (is_of_programs)
    all.insert(all.end(), {{"failing_input", &Record::failing_input},
                           {"error_output", &Record::error_output}});
  return all;
}

void add_boards(const check::Verdict& verdict, Record& record) {
  std::vector<std::string> edges(verdict.edges.size());
  std::ranges::transform(verdict.edges, edges.begin(), [](Edges kind) { return name(kind); });
  record.boards = Count(verdict.transcript.boards.size());
  record.edges = edges;
  record.width = Count(verdict.transcript.size().width);
  record.height = Count(verdict.transcript.size().height);
  record.unchecked = verdict.unchecked;
  record.set_aside = verdict.transcript.set_aside;
  record.remarks = verdict.transcript.remarks;
  const std::optional<check::Fault>& fault = verdict.fault;
  if (!fault) return;
  record.board = Count(fault->board);
  if (fault->is_flaw && verdict.transcript.flaw)
    record.problem = verdict.transcript.flaw->description;
  if (fault->cell) {
    const bool alive = verdict.transcript.boards[fault->board].cells.alive(*fault->cell);
    record.row = Count(fault->cell->y);
    record.column = Count(fault->cell->x);
    record.expected = std::string(alive ? "dead" : "alive");
    record.found = std::string(alive ? "alive" : "dead");
  }
  if (fault->square) record.neighbours = Count(neighbours_in(*fault->square));
}

void add_program(const Checked& checked, const check::ProgramVerdict& program, Record& record) {
  record.cases = Count(program.cases);
  record.passed = Count(program.passed);
  record.remarks = program.remarks;
  record.unchecked = program.unchecked;
  if (checked.correct == true) {
    record.boards = record.width = record.height = Absent{};
    record.edges = std::vector{std::string(name(program.edges))};
  } else if (!program.shown.input.empty()) {
    record.failing_input = program.shown.input;
    record.error_output = program.shown.errors;
  }
}

Record record_of(const Checked& checked) {
  Record record;
  record.name = checked.name;
  if (checked.correct) record.correct = *checked.correct;
  if (checked.correct == false) {
    for (Value* value : {&record.board, &record.row, &record.column, &record.neighbours,
                         &record.expected, &record.found, &record.likely_cause})
      *value = nullptr;
  }
  if (checked.correct != true && !checked.problem.empty())
    (checked.correct ? record.problem : record.error) = checked.problem;
  if (checked.verdict) add_boards(*checked.verdict, record);
  if (checked.cause) record.likely_cause = std::string(checked.cause->key);
  if (checked.cause && checked.cause->found_rule)
    record.found_rule = to_string(*checked.cause->found_rule);
  if (checked.program) add_program(checked, *checked.program, record);
  return record;
}

// A spreadsheet would run text that starts like a formula.
std::string csv_text(std::string_view text) {
  std::string field = printable_lines(text);
  if (field.find_first_of("=+-@") == 0) field.insert(0, "'");
  if (field.find_first_of(",\"\n") == std::string::npos) return field;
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

std::string json_record(const Checked& checked) {
  const Record record = record_of(checked);
  JsonObject object;
  for (const auto& [key, member] : fields(checked.program.has_value())) {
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

std::string csv_heading(bool is_of_programs) {
  std::string line;
  for (const auto& [key, member] : fields(is_of_programs)) line.append(key) += ',';
  line.back() = '\n';
  return line;
}

std::string csv_record(const Checked& checked) {
  const Record record = record_of(checked);
  std::string line;
  for (const auto& [key, member] : fields(checked.program.has_value()))
    line += csv_field(record.*member) + ',';
  line.back() = '\n';
  return line;
}

std::string junit_case(const Checked& checked, const std::string& summary,
                       const std::string& report) {
  const std::string start =
      fmt::format(R"(<testcase classname="life check" name="{}")", xml_text(checked.name));
  if (checked.correct == true) return start + "/>\n";
  std::string text;
  for (const std::string_view line : split(report, '\n')) text += xml_text(line) + '\n';
  return fmt::format("{0}>\n<{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n</testcase>\n", start,
                     checked.correct ? "failure" : "error",
                     checked.cause ? checked.cause->key : "unknown", xml_text(summary), text);
}

}  // namespace life::cli
