#include "picture/text_board.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "life/error.h"

namespace life {
namespace {

constexpr std::int64_t max_printed_cells = 100'000'000;

std::size_t widest_number(std::int64_t first, std::int64_t count) {
  return std::max(std::to_string(first).size(), std::to_string(first + count - 1).size());
}

class BoardPrinter {
 public:
  BoardPrinter(Box view, const BoardStyle& style,
               const std::function<void(std::string_view)>& put_line)
      : view_(view),
        style_(style),
        put_line_(put_line),
        first_(view.corner() - style.zero),
        gap_(style.spaced ? " " : ""),
        left_edge_(style.border ? '|' + gap_ : ""),
        margin_(style.numbers ? widest_number(first_.dy, view.height) + 1 : 0, ' '),
        next_(view.corner()) {}

  void print(const Pattern& pattern) {
    if (style_.numbers) put_column_numbers();
    if (style_.border) put_border();
    pattern.clipped(view_).for_each_run([&](const Run& run) {
      put_dead_until(run.start);
      for (std::int64_t i = 0; i < run.length; ++i) put_cell(symbol(run.state));
    });
    put_dead_until({view_.x, view_.bottom()});
    if (style_.border) put_border();
  }

 private:
  [[nodiscard]] std::string_view symbol(State state) const {
    constexpr std::string_view digits = "0123456789+";
    return state == 1 ? style_.symbols.alive : digits.substr(std::min<State>(state, 10), 1);
  }

  void put_column_numbers() const {
    const std::size_t digits = widest_number(first_.dx, view_.width);
    for (std::size_t digit = 0; digit < digits; ++digit) {
      std::string line = margin_ + std::string(left_edge_.size(), ' ');
      for (std::int64_t x = 0; x < view_.width; ++x) {
        if (x > 0) line += gap_;
        line += fmt::format("{:>{}}", first_.dx + x, digits)[digit];
      }
      put_line_(line + '\n');
    }
  }

  void put_border() const {
    const auto columns = static_cast<std::size_t>(view_.width);
    put_line_(margin_ + '+' + std::string(columns + ((columns + 1) * gap_.size()), '-') + "+\n");
  }

  void put_dead_until(Cell cell) {
    while (next_ < cell) put_cell(style_.symbols.dead);
  }

  void put_cell(std::string_view cell) {
    if (next_.x == view_.x) {
      line_ =
          style_.numbers ? fmt::format("{:>{}} ", next_.y - style_.zero.y, margin_.size() - 1) : "";
      line_ += left_edge_;
    } else {
      line_ += gap_;
    }
    line_ += cell;
    ++next_.x;
    if (next_.x < view_.right()) return;
    put_line_(line_ + (style_.border ? gap_ + "|\n" : "\n"));
    next_ = {view_.x, next_.y + 1};
  }

  Box view_;
  const BoardStyle& style_;
  const std::function<void(std::string_view)>& put_line_;
  Offset first_;  // The numbers of the first column and the first row.
  std::string gap_;
  std::string left_edge_;
  std::string margin_;
  Cell next_;
  std::string line_;
};

}  // namespace

Symbols parse_symbols(std::string_view text) {
  if (character_count(text) == 2 && printable(text) == text) {
    const std::size_t cut = first_character(text).bytes;
    Symbols symbols{std::string(text.substr(0, cut)), std::string(text.substr(cut))};
    if (symbols.alive != symbols.dead) return symbols;
  }
  throw InputError(in_quotes(text) +
                   " is not two different characters, live then dead, such as '#.'");
}

void require_printable(const Bounds& view) {
  if (view.width * view.height > max_printed_cells) {
    throw InputError(fmt::format("a board of {} x {} cells is too large to print",
                                 with_commas(view.width), with_commas(view.height)));
  }
}

void draw_board(const Pattern& pattern, Box view, const BoardStyle& style,
                const std::function<void(std::string_view)>& put_line) {
  if (!view.empty()) BoardPrinter(view, style, put_line).print(pattern);
}

}  // namespace life
