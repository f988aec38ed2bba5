// The exports of the checker, which judges what students' programs printed.
#include "base/text.h"
#include "classroom/cell_fate.h"
#include "classroom/report/report.h"
#include "frontend/csv.h"
#include "web/wasm/forms.h"

namespace life::web {
namespace {

using namespace check;

Settings settings_in(const Value& form) {
  // A space may be one of the two characters, so that field is not trimmed.
  const auto chars = form["chars"].isString() ? form["chars"].as<std::string>() : "";
  return {.assignment = field(form, "assignment"),
          .rule = field(form, "rule"),
          .edges = field(form, "edges"),
          .base = field(form, "base"),
          .grid = field(form, "grid"),
          .chars = chars.empty() ? std::nullopt : std::optional(chars),
          .start = field(form, "start"),
          .boards = field(form, "boards")};
}

/// Returns the cells of a board that lie in `view`, as a row of 0s and 1s for each of its rows.
std::vector<std::string> rows_of(const Board& board, Box view) {
  std::vector<std::string> rows;
  for (std::int64_t y = view.y; y < view.bottom(); ++y) {
    std::string& row = rows.emplace_back();
    for (std::int64_t x = view.x; x < view.right(); ++x) row += board.alive({x, y}) ? '1' : '0';
  }
  return rows;
}

std::string why(const Fault& fault, const MooreRule& rule) {
  if (fault.on_ring) return "That cell is on the outer ring, which must always be dead.";
  if (!fault.square) return "";
  return "On the board before, it had " + counted(neighbours_in(*fault.square), "live neighbour") +
         ". " + classroom::clause_of(rule, *fault.square);
}

/// Returns the boards that show the first wrong cell, or none if no one cell is at fault.
std::optional<Record> picture_of_fault(const Checked& checked, const MooreRule& rule,
                                       Numbering numbering) {
  if (!checked.verdict) return std::nullopt;
  const Transcript& transcript = checked.verdict->transcript;
  const std::optional<Fault>& fault = checked.verdict->fault;
  if (!fault || !fault->cell || !fault->right) return std::nullopt;
  const Board& printed = transcript.boards[fault->board].cells;
  const Box view = view_of_fault(printed, *fault->right, *fault->cell);
  const Cell first = first_numbers(transcript, numbering);
  Record::Value before;
  if (fault->board > 0) before = rows_of(transcript.boards[fault->board - 1].cells, view);
  return Record()
      .add("before", before)
      .add("printed", rows_of(printed, view))
      .add("right", rows_of(*fault->right, view))
      .add("x", fault->cell->x - view.x)
      .add("y", fault->cell->y - view.y)
      .add("firstColumn", first.x + view.x)
      .add("firstRow", first.y + view.y)
      .add("why", why(*fault, rule));
}

Record check_file(const std::string& name, const Value& bytes, const Settings& settings) {
  const Expectations expected = settings.expectations();
  const auto read = [&] {
    if (bytes["length"].as<double>() > largest_transcript)
      throw MemoryLimitError(name, largest_transcript);
    return javascript::bytes_of(bytes);
  };
  const Checked checked = check_named_transcript(name, read, expected);
  const Numbering numbering = settings.numbering();
  return Record()
      .add("name", name)
      .add("verdict", verdict_word(checked))
      .add("summary", short_report(checked, numbering))
      .add("cause", checked.cause ? checked.cause->explanation : "")
      .add("unchecked", checked.verdict ? checked.verdict->unchecked : std::vector<std::string>{})
      .add("report", full_report(checked, expected.rule, numbering))
      .add("fault", picture_of_fault(checked, expected.rule, numbering))
      .add("csvRow", csv_row(check_record(checked), check_columns(false)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(checker) {
  export_as("check", [](const std::string& name, const Value& bytes, const Value& form) {
    return check_file(name, bytes, settings_in(form));
  });
  export_as("checkCsvHeader", [] { return csv_header(check_columns(false)); });
}

}  // namespace life::web
