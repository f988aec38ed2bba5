// What the checker tells programs about a file or a program: JSON, CSV and JUnit XML.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "classroom/report/report.h"
#include "life/notation.h"
#include "rule/moore_rule.h"
#include "world/grid_text.h"

namespace life::check {
namespace {

/// Adds the first wrong cell. What is not known of it is null.
void add_fault(const std::optional<Verdict>& verdict, Record& record) {
  Record::Value board;
  Record::Value row;
  Record::Value column;
  Record::Value neighbours;
  Record::Value expected;
  Record::Value found;
  if (verdict && verdict->fault) {
    const Fault& fault = *verdict->fault;
    board = fault.board;
    if (fault.square) neighbours = neighbours_in(*fault.square);
    if (fault.cell) {
      const bool is_alive = verdict->transcript.boards[fault.board].cells.alive(*fault.cell);
      row = fault.cell->y;
      column = fault.cell->x;
      expected = is_alive ? "dead" : "alive";
      found = is_alive ? "alive" : "dead";
    }
  }
  record.add("board", board).add("row", row).add("column", column).add("neighbours", neighbours);
  record.add("expected", expected).add("found", found);
}

void add_cause(const std::optional<Cause>& cause, Record& record) {
  record.add("likely_cause", cause ? Record::Value(cause->key) : Record::Value());
  if (cause && cause->found_rule) record.add("found_rule", to_string(*cause->found_rule));
}

/// Adds what is said in words: what was not checked, what went wrong, and what was set aside.
void add_words(const Checked& checked, Record& record) {
  const std::optional<Verdict>& verdict = checked.verdict;
  const std::optional<ProgramVerdict>& program = checked.program;
  if (program) record.add("unchecked", program->unchecked);
  if (verdict && !program) record.add("unchecked", verdict->unchecked);
  std::string problem = checked.correct == true ? "" : checked.problem;
  if (verdict && verdict->fault && verdict->fault->is_flaw && verdict->transcript.flaw)
    problem = verdict->transcript.flaw->description;
  if (!problem.empty()) record.add(checked.correct ? "problem" : "error", problem);
  if (verdict) record.add("set_aside", verdict->transcript.set_aside);
  if (program) record.add("remarks", program->remarks);
  if (verdict && !program) record.add("remarks", verdict->transcript.remarks);
}

}  // namespace

Record check_record(const Checked& checked) {
  const std::optional<ProgramVerdict>& program = checked.program;
  const std::optional<Verdict>& verdict = checked.verdict;
  // A correct program has run many cases, so no one count or size of boards is its own.
  const bool is_correct_program = program && checked.correct == true;
  Record record;
  record.add(program ? "folder" : "file", checked.name).add("correct", checked.correct);
  if (program) record.add("cases", program->cases).add("passed", program->passed);
  if (program && is_correct_program) {
    record.add("edges", std::vector{name(program->edges)});
  } else if (verdict) {
    std::vector<std::string_view> edges(verdict->edges.size());
    std::ranges::transform(verdict->edges, edges.begin(), [](Edges kind) { return name(kind); });
    record.add("boards", verdict->transcript.boards.size()).add("edges", edges);
  }
  if (checked.correct == false) {
    add_fault(verdict, record);
    add_cause(checked.cause, record);
  }
  if (verdict && !is_correct_program) {
    const Size size = verdict->transcript.size();
    record.add("width", size.width).add("height", size.height);
  }
  add_words(checked, record);
  if (program && !is_correct_program && !program->shown.input.empty())
    record.add("failing_input", program->shown.input).add("error_output", program->shown.errors);
  return record;
}

std::vector<std::string_view> check_columns(bool is_of_programs) {
  std::vector<std::string_view> columns{
      "boards",    "edges", "board",        "row",        "column", "neighbours",
      "expected",  "found", "likely_cause", "found_rule", "width",  "height",
      "unchecked", "error", "problem",      "set_aside",  "remarks"};
  if (is_of_programs) {
    columns.insert(columns.begin(), {"folder", "correct", "cases", "passed"});
    columns.insert(columns.end(), {"failing_input", "error_output"});
  } else {
    columns.insert(columns.begin(), {"file", "correct"});
  }
  return columns;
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

}  // namespace life::check
