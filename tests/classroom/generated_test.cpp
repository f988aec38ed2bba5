// The checker against transcripts whose truth is known, as they are made here. Set LIFE_TRANSCRIPTS
// to check more of them, and LIFE_SEED to draw others.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

#include "base/text.h"
#include "classroom/print_styles.h"
#include "classroom/transcript/check.h"
#include "picture/text_board.h"
#include "support/support.h"

namespace life::check {
namespace {

/// A student's program. It shares no code with the checker's model of one.
struct Student {
  Edges edges = Edges::dead;
  unsigned birth = 1 << 3;
  unsigned survival = (1 << 2) | (1 << 3);
  int left_out = 4;  ///< The place in the 3 x 3 square that is not counted.
  bool is_in_place = false;
  int first = 0;       ///< The first row and column that are computed.
  int short_by = 0;    ///< How many rows and columns at the end are not.
  bool keeps = false;  ///< Whether cells that are not computed stay as they are.

  [[nodiscard]] int count(const Cells& cells, int x, int y) const {
    const auto height = static_cast<int>(cells.size());
    const auto width = static_cast<int>(cells[0].size());
    int live = 0;
    for (int place = 0; place < 9; ++place) {
      int column = x + (place % 3) - 1;
      int row = y + (place / 3) - 1;
      if (edges == Edges::wrap) column = (column + width) % width;
      if (edges == Edges::wrap) row = (row + height) % height;
      if (place != left_out && column >= 0 && column < width && row >= 0 && row < height)
        live += cells[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }
    return live;
  }

  [[nodiscard]] Cells step(const Cells& cells) const {
    Cells next = cells;
    const int ring = edges == Edges::ring ? 1 : 0;
    for (int y = 0; y < std::ssize(cells); ++y) {
      for (int x = 0; x < std::ssize(cells[0]); ++x) {
        int& cell = next[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
        const auto to_end = std::min(std::ssize(cells) - y, std::ssize(cells[0]) - x);
        const bool is_computed = std::min(x, y) >= first + ring && to_end > short_by + ring;
        const unsigned lives =
            ((cell != 0 ? survival : birth) >> count(is_in_place ? next : cells, x, y)) & 1;
        if (is_computed || !keeps) cell = is_computed ? static_cast<int>(lives) : 0;
      }
    }
    return next;
  }
};

enum class Mistake : std::uint8_t {
  in_place,
  aliased,
  counts_itself,
  missing_neighbour,
  other_rule,
  other_edges,
  dead_ring,
  wrong_bounds,
  never_updates,
  skips_generations,
  one_cell,
  swapped_symbols,
  transposed,
  shifted,
  one_board_more,
  extra_row,
  missing_row,
  short_row,
  cut_off,
  crash,
  none
};

bool has_life(const std::vector<int>& row) { return std::ranges::count(row, 1) > 0; }
bool is_empty(const Cells& cells) { return std::ranges::none_of(cells, has_life); }

Cells without_ring(Cells cells) {
  for (std::vector<int>& row : cells) row.front() = row.back() = 0;
  std::ranges::fill(cells.front(), 0);
  std::ranges::fill(cells.back(), 0);
  return cells;
}

class Example {
 public:
  explicit Example(std::uint32_t seed) : random_(seed) {
    draw();
    run();
    print();
  }

  void draw() {
    style = &print_styles()[below(print_styles().size())];
    const std::size_t height = 3 + below(below(10) == 0 ? 22 : 10);
    const std::size_t width = below(2) == 0 ? height : 3 + below(12);
    edges = static_cast<Edges>(below(3));
    start = draw_start(width, height);
    boards_wanted = 2 + below(7);
    mistake = below(5) < 2 ? Mistake::none
                           : static_cast<Mistake>(below(static_cast<std::size_t>(Mistake::none)));
  }

  [[nodiscard]] Size size() const { return {std::ssize(start[0]), std::ssize(start)}; }

  /// Whether the run is right, as far as these expectations go.
  [[nodiscard]] bool is_right(const Expectations& expected) const {
    const bool starts_right = !expected.start || boards[0] == start;
    const auto follows = [&](Edges kind) {
      for (std::size_t i = 1; i < boards.size(); ++i) {
        if (Student{kind}.step(boards[i - 1]) != boards[i]) return false;
      }
      return expected.edges.value_or(kind) == kind &&
             (kind != Edges::ring || boards[0] == without_ring(boards[0]));
    };
    return !is_malformed && starts_right &&
           expected.boards.value_or(boards.size()) == boards.size() &&
           std::ranges::any_of(std::array{Edges::dead, Edges::wrap, Edges::ring}, follows);
  }

  /// The true values of the flags whose bits are set: --grid, --chars, --edges, and the rest.
  [[nodiscard]] Expectations flags(unsigned bits) const {
    Expectations expected;
    if ((bits & 1) != 0) expected.shape.size = size();
    if ((bits & 2) != 0)
      expected.symbols = parse_symbols(
          style->chars.empty() ? fmt::format("{}{}", style->alive, style->dead) : style->chars);
    if ((bits & 4) != 0) expected.edges = edges;
    if ((bits & 9) != 9) return expected;
    Board board(size());
    for (std::int64_t y = 0; y < size().height; ++y)
      std::ranges::copy(start[static_cast<std::size_t>(y)], board.row(y).begin());
    expected.start = [board](const Grid& /*grid*/) { return board; };
    expected.boards = boards_wanted;
    return expected;
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

  const PrintStyle* style = nullptr;
  Edges edges = Edges::dead;
  Cells start;
  std::size_t boards_wanted = 0;
  Mistake mistake = Mistake::none;
  std::vector<Cells> boards;
  bool is_malformed = false;
  std::string text;

 private:
  Cells draw_start(std::size_t width, std::size_t height) {
    // Each kind of start is drawn for the numbers up to its own.
    constexpr std::size_t empty = 0;
    constexpr std::size_t full = 4;
    constexpr std::size_t lines = 14;
    constexpr std::size_t few_cells = 30;
    constexpr std::size_t soup_and_lines = 55;
    const std::size_t kind = below(100);
    const std::size_t percent = kind > few_cells ? 20 + below(40) : 0;
    Cells cells(height, std::vector<int>(width, kind > empty && kind <= full ? 1 : 0));
    for (std::vector<int>& row : cells) {
      for (int& cell : row) cell |= below(100) < percent ? 1 : 0;
    }
    if ((kind > full && kind <= lines) || (kind > few_cells && kind <= soup_and_lines))
      add_full_lines(cells);
    const std::size_t left = below(width - 2);
    const std::size_t top = below(height - 2);
    for (int count = kind > lines && kind <= few_cells ? 7 : 0; count > 0; --count)
      cells[top + below(3)][left + below(3)] = 1;
    if (edges != Edges::ring) return cells;
    if (kind > empty && is_empty(without_ring(cells))) std::ranges::fill(cells[1], 1);
    return without_ring(cells);
  }

  void add_full_lines(Cells& cells) {
    const auto often_outer = [&](std::size_t side) {
      return below(2) == 0 ? below(2) * (side - 1) : below(side);
    };
    for (std::size_t count = 1 + below(3); count > 0; --count) {
      const std::size_t x = often_outer(cells[0].size());
      if (below(2) == 0) {
        std::ranges::fill(cells[often_outer(cells.size())], 1);
      } else {
        for (std::vector<int>& row : cells) row[x] = 1;
      }
    }
  }

  Student draw_student() {
    Student student{edges};
    student.is_in_place = mistake == Mistake::in_place;
    if (mistake == Mistake::counts_itself) student.left_out = -1;
    if (mistake == Mistake::other_rule)
      (below(2) == 0 ? student.birth : student.survival) ^= 2U << below(6);
    if (mistake == Mistake::other_edges)
      student.edges = static_cast<Edges>((static_cast<std::size_t>(edges) + 1 + below(2)) % 3);
    if (mistake == Mistake::missing_neighbour) {
      student.left_out = static_cast<int>(below(4) + (5 * below(2)));
      student.survival <<= 1;  // The cell itself is now counted, so this makes up for that.
    }
    student.first = mistake == Mistake::dead_ring ? 1 : 0;
    student.short_by = mistake == Mistake::dead_ring || mistake == Mistake::wrong_bounds ? 1 : 0;
    student.keeps = student.short_by > 0 && below(2) == 0;
    return student;
  }

  [[nodiscard]] Cells start_as_read() const {
    Cells cells = start;
    for (std::size_t y = 0; y < cells.size(); ++y) {
      for (std::size_t x = 0; x < cells[y].size(); ++x) {
        if (mistake == Mistake::transposed)
          cells[y][x] = x < start.size() && y < start[0].size() ? start[x][y] : 0;
        if (mistake == Mistake::shifted) cells[y][x] = x > 0 && y > 0 ? start[y - 1][x - 1] : 0;
      }
    }
    return cells;
  }

  void run() {
    Student student = draw_student();
    Cells cells = start_as_read();
    while (boards.size() < boards_wanted + (mistake == Mistake::one_board_more ? 1 : 0)) {
      boards.push_back(cells);
      if (mistake != Mistake::never_updates) cells = student.step(cells);
      if (mistake == Mistake::skips_generations) cells = student.step(cells);
      student.is_in_place |= mistake == Mistake::aliased;
    }
    if (mistake == Mistake::one_cell)
      boards[1 + below(boards.size() - 1)][below(cells.size())][below(cells[0].size())] ^= 1;
    // Only custom can say that symbols are swapped, and it says so of these.
    if (mistake != Mistake::swapped_symbols || !only_of(style->dead, ".-_0")) return;
    for (Cells& board : boards) {
      for (std::vector<int>& row : board)
        std::ranges::transform(row, row.begin(), std::logical_not{});
    }
  }

  // Where an empty row prints as an empty line, only a row with live cells can be missed.
  void print() {
    std::vector<Cells> printed = boards;
    Cells& board = printed[1 + below(printed.size() - 1)];
    const auto row = board.begin() + static_cast<std::ptrdiff_t>(below(board.size()));
    const bool shows = !style->is_trimmed || style->row != "{cells}\n";
    is_malformed = mistake == Mistake::crash ||
                   (shows && mistake >= Mistake::extra_row && mistake <= Mistake::cut_off);
    if (is_malformed && mistake == Mistake::extra_row) {
      board.insert(row + 1, below(2) == 0 ? *row : std::vector<int>(row->size()));
    } else if (is_malformed && mistake == Mistake::missing_row) {
      board.erase(row);
    } else if (mistake == Mistake::short_row) {
      is_malformed = !style->is_trimmed;
      if (is_malformed) row->pop_back();
    }
    const Printout out = print_boards(printed, *style);
    text = out.text;
    if (is_malformed && mistake == Mistake::cut_off) {
      const std::size_t last_whole = below(out.last_rows.size() - 2);
      text.resize(
          out.last_rows[last_whole + 1] +
          (below(2) * below(out.last_rows[last_whole + 2] - out.last_rows[last_whole + 1]) / 2));
    }
    if (mistake == Mistake::crash)
      text +=
          "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException\n\tat "
          "Life.main(Life.java:9)\n";
  }

  std::mt19937 random_;
};

/// Returns whether the run is called correct, or none if the checker cannot tell.
std::optional<bool> verdict_on(const Example& example, const Expectations& expected,
                               std::string& why) {
  try {
    return !check_transcript(example.text, expected).fault;
  } catch (const InputError& error) {
    why = error.what();
    return std::nullopt;
  }
}

std::uint32_t setting(const char* name, std::uint32_t usual) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value != nullptr ? to_number<std::uint32_t>(value).value_or(usual) : usual;
}

TEST(GeneratedTranscripts, GetNoFalseVerdictAndNearlyAllGetOne) {
  constexpr unsigned grid_and_chars = 3;
  constexpr int most_shown = 5;
  constexpr std::uint32_t fair_sample = 10'000;  // Fewer cannot measure the share of verdicts.
  const std::uint32_t first = setting("LIFE_SEED", 0);
  const std::uint32_t count = setting("LIFE_TRANSCRIPTS", fair_sample);
  int large = 0;
  int large_with_verdict = 0;
  int failures = 0;
  for (std::uint32_t seed = first; seed < first + count; ++seed) {
    Example example(seed);
    const auto some = static_cast<unsigned>(1 + example.below(15));
    for (const unsigned flags : {0U, some, some | grid_and_chars}) {
      const Expectations expected = example.flags(flags);
      std::string why;
      const std::optional<bool> verdict = verdict_on(example, expected, why);
      const bool tests_nothing = std::ranges::all_of(example.boards, is_empty);
      const bool must_tell = (flags & grid_and_chars) == grid_and_chars && !tests_nothing;
      const bool is_false =
          verdict ? *verdict != (example.is_right(expected) && !tests_nothing) : must_tell;
      if (is_false && ++failures <= most_shown) {
        ADD_FAILURE() << fmt::format(
            "seed {}, flags {}, mistake {}, {}x{}, style '{}': {}\n{}", seed, flags,
            static_cast<int>(example.mistake), example.size().width, example.size().height,
            example.style->name, verdict ? fmt::format("false '{}'", *verdict) : why, example.text);
      }
      if (flags == 0 && std::min(example.size().width, example.size().height) >= 6) {
        ++large;
        large_with_verdict += verdict ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(failures, 0);
  if (count >= fair_sample) {
    EXPECT_GE(large_with_verdict, 0.98 * large);
  }
  fmt::print("{} of {} transcripts from 6 x 6 up got a verdict with no flags\n", large_with_verdict,
             large);
}

}  // namespace
}  // namespace life::check
