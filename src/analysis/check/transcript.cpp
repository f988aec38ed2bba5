#include "analysis/check/transcript.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/check/framing.h"
#include "core/text.h"
#include "format/grid_text.h"
#include "format/source.h"
#include "life/error.h"

namespace life::check {
namespace {

// Trimmed rows cost no text, so a small file could otherwise ask for boards of any size.
constexpr double most_cells = 5e8;

std::string utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t c : text) append_utf8(bytes, c);
  return bytes;
}

// The nearest line above a board, and below the one before, such as "Generation 3".
std::string heading_above(const Line* line, const Line* limit) {
  constexpr std::array names{"gen",   "step", "time", "iter", "turn",
                             "round", "tick", "day",  "cycle"};
  constexpr std::size_t longest = 40;
  while (line != limit) {
    --line;
    if (line->kind != Line::Kind::words) continue;
    const std::string text = utf8(line->text);
    const std::string lower = lower_case(text);
    const std::size_t number =
        lower.find_first_of("0123456789", lower.size() > longest ? lower.size() - longest : 0);
    for (const std::string_view name : names) {
      const std::size_t at = number == std::string::npos ? number : lower.rfind(name, number);
      if (at == std::string::npos || number - at > longest / 2) continue;
      const std::size_t start = lower.substr(0, at).ends_with("time ") ? at - 5 : at;
      return text.substr(start, lower.find_first_not_of("0123456789", number) - start);
    }
  }
  return "";
}

// Whether a heading is the next after another: "Step 8" after "Step 7".
bool follows(const std::string& heading, const std::string& before) {
  const std::size_t digits = before.find_last_not_of("0123456789") + 1;
  const auto number = to_number<int>(std::string_view(before).substr(digits));
  return number && heading == before.substr(0, digits) + std::to_string(*number + std::int64_t{1});
}

bool tells_of_crash(const Line& line) {
  constexpr std::array<Text, 4> signs{U"Exception", U"Traceback", U"Segmentation", U"core dumped"};
  return std::ranges::any_of(signs, [&](Text sign) { return line.text.find(sign) != nowhere; });
}

class Reader {
 public:
  Reader(std::string_view text, const Hints& hints) : hints_(hints), lines_(split_lines(text)) {
    std::optional<Alphabet> given;
    if (hints.symbols) {
      given = {first_character(hints.symbols->alive).code,
               first_character(hints.symbols->dead).code};
      marks_are_dead_ = given->mark == ' ';
      if (marks_are_dead_) std::swap(given->mark, given->blank);
    }
    sheet_ = find_rows(lines_, given);
    if (sheet_.blocks.empty()) {
      throw InputError(given
                           ? "found no boards drawn with those two characters"
                           : "found no boards; if there are some, say how with --chars and --grid");
    }
    if (sheet_.odd_board) {
      throw InputError(
          fmt::format("the board at line {} is not drawn like the others", *sheet_.odd_board));
    }
  }

  void offer_readings(const std::function<bool(Transcript)>& accept) const {
    std::vector<Framing> framings = frame(hints_.size);
    // Boards of the right size turned on their side are a mistake to report, not to refuse.
    if (framings.empty() && hints_.size)
      framings = frame(Size{hints_.size->height, hints_.size->width});
    if (framings.empty() && hints_.square && !sheet_.has_padding) {
      const auto side = std::ssize(sheet_.blocks.front().front().marks);
      framings = frame(Size{side, side});
    }
    if (framings.empty()) fail_to_frame();

    const bool may_be_reversed = !hints_.symbols && !is_one_of(U" .·-_0", sheet_.alphabet.blank);
    for (const bool reversed : {marks_are_dead_, true}) {
      for (const Framing& framing : framings) {
        Transcript reading = read(framing, reversed);
        reading.size_is_guessed = !hints_.size && framings.size() > 1 &&
                                  (sheet_.has_padding || &framing != framings.data());
        if (accept(std::move(reading))) return;
      }
      if (!may_be_reversed) return;
    }
  }

 private:
  struct Framing {
    RowFraming rows;
    ColumnFraming columns;
  };

  [[nodiscard]] std::vector<Framing> frame(std::optional<Size> size) const {
    std::vector<Framing> framings;
    for (const RowFraming& rows :
         frame_rows(sheet_, size ? std::optional(size->height) : std::nullopt)) {
      std::optional<std::int64_t> width;
      if (size || hints_.square) width = size ? size->width : rows.height;
      for (const ColumnFraming& columns : frame_columns(sheet_, lines_.ruler, width, rows.height)) {
        const auto cells = static_cast<double>(rows.height * columns.width) *
                           static_cast<double>(rows.boards.size());
        if (rows.boards.size() > 1 && columns.width > 1 && cells <= most_cells)
          framings.push_back({rows, columns});
      }
    }
    return framings;
  }

  [[noreturn]] void fail_to_frame() const {
    const std::vector<RowFraming> rows = frame_rows(sheet_, std::nullopt);
    if (rows.empty())
      throw InputError("cannot tell where the boards lie; give their size with --grid");
    if (rows.front().boards.size() < 2) {
      throw InputError(
          std::string("found only one board, and it takes two to check a step. ") +
          (hints_.size
               ? "Did the program stop early?"
               : "If there are several with nothing between them, give their size with --grid"));
    }
    const auto columns = frame_columns(sheet_, lines_.ruler, std::nullopt, rows.front().height);
    if (columns.empty() || (!hints_.size && !hints_.square))
      throw InputError("cannot tell where the columns lie; give the size with --grid");
    throw InputError(fmt::format("the boards seem to be {}, but should be {}",
                                 to_string(Size{columns.front().width, rows.front().height}),
                                 hints_.size ? to_string(*hints_.size) : "square"));
  }

  [[nodiscard]] Transcript read(const Framing& framing, bool reversed) const {
    Transcript transcript;
    transcript.symbols = {utf8({&sheet_.alphabet.mark, 1}), utf8({&sheet_.alphabet.blank, 1})};
    if (reversed) std::swap(transcript.symbols.alive, transcript.symbols.dead);
    if (lines_.ruler) transcript.first_column = lines_.ruler->first;
    transcript.first_row = framing.rows.boards.back().first->front().line->label;

    const Line* previous = lines_.all.data();
    for (const auto& [block, top] : framing.rows.boards) {
      const auto row_at = [rows = block](std::int64_t y) {
        return y >= 0 && y < std::ssize(*rows) ? &(*rows)[static_cast<std::size_t>(y)] : nullptr;
      };
      Board board({framing.columns.width, framing.rows.height});
      for (std::int64_t y = 0; y < framing.rows.height; ++y) {
        if (const Row* row = row_at(top + y)) framing.columns.read(*row, board.row(y));
      }
      if (reversed) board.invert();
      const Line* first = (row_at(top) != nullptr ? *row_at(top) : block->front()).line;
      transcript.boards.push_back(
          {std::move(board), first->number, heading_above(first, std::exchange(previous, first))});
    }
    const std::string last_heading = heading_above(&lines_.all.back() + 1, previous);
    if (transcript.boards.front().heading.empty() && !last_heading.empty()) {
      for (PrintedBoard& board : transcript.boards)
        board.heading.clear();  // they are printed below
    } else if (follows(last_heading, transcript.boards.back().heading)) {
      transcript.heading_without_board = last_heading;
    }
    transcript.ends_in_crash = std::any_of(previous, &lines_.all.back() + 1, tells_of_crash);
    return transcript;
  }

  const Hints& hints_;
  Lines lines_;
  Sheet sheet_;
  bool marks_are_dead_ = false;
};

}  // namespace

void read_transcript(std::string_view bytes, const Hints& hints,
                     const std::function<bool(Transcript)>& accept) {
  const Source source(bytes, "");
  Reader(source.text(), hints).offer_readings(accept);
}

}  // namespace life::check
