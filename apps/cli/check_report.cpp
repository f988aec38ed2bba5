// A checked file in words and pictures, in the student's own numbering.
#include "check_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/square.h"
#include "core/text.h"
#include "life/notation.h"

namespace life::cli {
namespace {

using check::Board;
using check::Fault;

// Three boards of this width still fit a terminal. Of a larger one, the part around the cell shows.
constexpr Size largest_view{20, 24};
constexpr std::int64_t widest_spaced_view = 11;

std::string edges_in_words(Edges edges) {
  if (edges == Edges::ring) return "a dead outer ring";
  return edges == Edges::wrap ? "edges that wrap around" : "dead cells outside the grid";
}

std::string counts_in(std::uint16_t set) {
  std::vector<std::string> counts;
  for (int count = 0; count <= 8; ++count) {
    if (((set >> count) & 1) != 0) counts.push_back(std::to_string(count));
  }
  return listed(counts, "or");
}

std::string clause_of(const Rule& rule, unsigned square) {
  const bool alive = centre_of(square);
  const bool lives = rule.table()[square];
  const auto& sets = rule.birth_survival();
  if (!sets)
    return fmt::format("By the rule's table, such a cell is {} next.", lives ? "alive" : "dead");
  const std::string counts = counts_in(alive ? sets->survival : sets->birth);
  if (counts.empty())
    return alive ? "Under this rule, no live cell survives." : "Under this rule, no cell is born.";
  return fmt::format("{} {} {} live neighbours, so this one {}.",
                     alive ? "A live cell survives" : "A dead cell is born",
                     lives ? "with" : "only with", counts,
                     std::array{"stays dead", "comes alive", "dies", "stays alive"}.at(
                         (alive ? 2U : 0U) + (lives ? 1U : 0U)));
}

std::string sentence_by_sentence(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(". ");
    lines +=
        fmt::format("  {}\n", trimmed(text.substr(0, end == std::string_view::npos ? end : ++end)));
  }
  return lines;
}

std::string side_by_side(const std::vector<std::vector<std::string>>& columns) {
  std::vector<std::string> lines(columns.front().size(), "  ");
  for (const auto& column : columns) {
    std::size_t width = 0;
    for (const std::string& line : column) width = std::max(width, character_count(line));
    for (std::size_t i = 0; i < lines.size(); ++i)
      lines[i] += column[i] + std::string(width - character_count(column[i]) + 3, ' ');
  }
  std::string text;
  for (const std::string& line : lines)
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

class Narrator {
 public:
  Narrator(const check::Verdict& verdict, Numbering numbering)
      : verdict_(verdict), transcript_(verdict.transcript), assignment_(numbering.assignment) {
    const std::int64_t row =
        transcript_.first_row.value_or(transcript_.first_column.value_or(numbering.base));
    first_ = {transcript_.first_column.value_or(row), row};
  }

  [[nodiscard]] std::string reading() const {
    const auto symbol = [](const std::string& text) {
      return text == " " ? "space" : '`' + printable(text) + '`';
    };
    return fmt::format("{} of {} x {}, {} alive, {} dead",
                       counted(transcript_.boards.size(), "board"), transcript_.size().width,
                       transcript_.size().height, symbol(transcript_.symbols.alive),
                       symbol(transcript_.symbols.dead));
  }

  [[nodiscard]] std::string fitting_edges() const {
    std::vector<std::string> kinds(verdict_.edges.size());
    std::ranges::transform(verdict_.edges, kinds.begin(), edges_in_words);
    return kinds.size() == 3 ? "any kind of edge" : listed(kinds, "or with");
  }

  [[nodiscard]] std::string summary(const Fault& fault) const {
    if (fault.board == transcript_.boards.size())
      return "boards are missing after " + board_name(fault.board - 1);
    if (fault.cell) {
      const bool alive = board(fault.board).alive(*fault.cell);
      return fmt::format("in {}, row {}, column {} is {} but should be {}", board_name(fault.board),
                         fault.cell->y + first_.y, fault.cell->x + first_.x,
                         alive ? "alive" : "dead", alive ? "dead" : "alive");
    }
    if (fault.board > 0) return "the output should have ended before " + board_name(fault.board);
    return fmt::format("the boards have {} and {}, and should have it the other way round",
                       counted(transcript_.size().height, "row"),
                       counted(transcript_.size().width, "column"));
  }

  [[nodiscard]] std::string comparison(const Board& printed, const Board& right, Cell cell) const {
    const Size whole{std::max(printed.size().width, right.size().width),
                     std::max(printed.size().height, right.size().height)};
    const auto start = [](std::int64_t centre, std::int64_t shown, std::int64_t length) {
      return std::clamp<std::int64_t>(centre - (shown / 2), 0,
                                      std::max<std::int64_t>(length - shown, 0));
    };
    const Box view = intersection({0, 0, whole.width, whole.height},
                                  {start(cell.x, largest_view.width, whole.width),
                                   start(cell.y, largest_view.height, whole.height),
                                   largest_view.width, largest_view.height});
    const std::vector<Cell> differing = check::differences(printed, right);
    return side_by_side(
        {drawn("Printed", printed.live_cells(), view, symbols()),
         drawn("Right", right.live_cells(), view, symbols()),
         drawn(counted(differing.size(), "difference"), differing, view, {"!", "."})});
  }

  [[nodiscard]] std::string explanation(const Fault& fault, const Rule& rule) const {
    if (fault.on_ring) return "That cell is on the outer ring, which must always be dead.\n";
    if (!fault.square) return "The first board should be the start, and it is not.\n";
    const unsigned square = *fault.square;
    std::string text = fmt::format(
        "In {}, that cell was {} and had {}:\n\n", board_name(fault.board - 1),
        centre_of(square) ? "alive" : "dead", counted(neighbours_in(square), "live neighbour"));
    const auto cell = [&](int bit) {
      return ((square >> bit) & 1) != 0 ? symbols().alive : symbols().dead;
    };
    text += fmt::format("  {} {} {}\n  {}[{}]{}\n  {} {} {}\n\n", cell(8), cell(7), cell(6),
                        cell(5), cell(4), cell(3), cell(2), cell(1), cell(0));
    return text + clause_of(rule, square) + '\n';
  }

  [[nodiscard]] const Board& board(std::size_t index) const {
    return transcript_.boards[index].cells;
  }

 private:
  // A space would make the pictures hard to count in.
  [[nodiscard]] Symbols symbols() const {
    const auto& [alive, dead] = transcript_.symbols;
    const bool usable = alive != " " && alive != "." && printable(alive + dead) == alive + dead;
    return usable ? Symbols{alive, dead == " " ? "." : dead} : Symbols{};
  }

  [[nodiscard]] std::string board_name(std::size_t index) const {
    const check::PrintedBoard& printed = transcript_.boards[index];
    std::string name = printed.heading;
    if (name.empty() && assignment_ != nullptr)
      name = fmt::format("{} {}", assignment_->boards,
                         index + static_cast<std::size_t>(assignment_->base));
    if (name.empty()) name = fmt::format("board {} of {}", index + 1, transcript_.boards.size());
    return fmt::format("{} (line {})", printable(name), printed.line);
  }

  [[nodiscard]] std::vector<std::string> drawn(const std::string& title,
                                               const std::vector<Cell>& cells, Box view,
                                               const Symbols& style) const {
    std::vector<std::string> lines{title};
    draw_board(Pattern(cells), view,
               {.symbols = style,
                .spaced = view.width <= widest_spaced_view,
                .numbers = true,
                .zero = {-first_.x, -first_.y}},
               [&](std::string_view line) { lines.emplace_back(line.substr(0, line.size() - 1)); });
    return lines;
  }

  const check::Verdict& verdict_;
  const check::Transcript& transcript_;
  const Assignment* assignment_;
  Cell first_;  // the student's numbers for the first column and row
};

}  // namespace

std::string full_report(const CheckedFile& file, const check::Verdict& verdict, const Rule& rule,
                        Numbering numbering) {
  const Narrator narrator(verdict, numbering);
  std::string text = fmt::format("{}: read as {}.\n", printable(file.name), narrator.reading());
  if (const auto& fault = verdict.fault) {
    text += fmt::format("Wrong: {}.\n\n", narrator.summary(*fault));
    if (fault->cell && fault->right) {
      text += narrator.comparison(narrator.board(fault->board), *fault->right, *fault->cell) + '\n';
      text += narrator.explanation(*fault, rule);
      text += fmt::format("This was judged by {}, with {}.\n\n", to_string(rule),
                          edges_in_words(fault->edges));
    }
    text += verdict.cause && verdict.cause->reproduces_all
                ? "Likely mistake, as it reproduces all that was printed:\n"
                : "None of the usual mistakes, on its own, reproduces what was printed.\n";
    if (verdict.cause) text += sentence_by_sentence(verdict.cause->explanation);
  } else {
    text += fmt::format("Correct: each board follows from the one before, by {} with {}.\n",
                        to_string(rule), narrator.fitting_edges());
  }
  if (!verdict.unchecked.empty()) text += "Not checked:\n";
  for (const std::string& gap : verdict.unchecked) text += "  " + gap + '\n';
  return text;
}

std::string one_line_report(const CheckedFile& file, Numbering numbering) {
  const std::string name = printable(file.name);
  if (!file.verdict) return fmt::format("{}: unreadable: {}\n", name, file.error);
  const check::Verdict& verdict = *file.verdict;
  const Narrator narrator(verdict, numbering);
  if (!verdict.fault)
    return fmt::format("{}: correct: {}, with {}\n", name, narrator.reading(),
                       narrator.fitting_edges());
  std::string cause =
      verdict.cause ? "likely cause: " + std::string(verdict.cause->key) : "no usual mistake fits";
  std::ranges::replace(cause, '_', ' ');
  if (verdict.cause && verdict.cause->found_rule)
    cause += ' ' + to_string(*verdict.cause->found_rule);
  return fmt::format("{}: wrong: {}; {}\n", name, narrator.summary(*verdict.fault), cause);
}

}  // namespace life::cli
