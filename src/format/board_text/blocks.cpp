#include "format/board_text/blocks.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "base/text.h"
#include "life/error.h"

namespace life::board_text {
namespace {

constexpr std::size_t least_side = 3;

/// Whether a line may be the echo of a typed answer, or a heading such as "2.".
bool is_short_number(const Line& line) {
  const std::vector<Text> words = words_of(line.source.substr(0, 16));
  const auto is_number = [](Text word) {
    return word.size() <= 3 && to_number<int>(without(word, ".,"));
  };
  return !line.source.starts_with("   ") && (words.size() == 1 || words.size() == 2) &&
         std::ranges::all_of(words, is_number);
}

/// Leaves out the ragged lines that are borders or numbers, and not rows.
std::vector<Row> without_borders(const Page& page) {
  std::unordered_map<Text, int> repeats;
  for (const Row& row : page.rows) {
    if (row.is_ragged) ++repeats[row.line->text];
  }
  std::vector<Row> rows = page.rows;
  std::erase_if(rows, [&](const Row& row) {
    if (!row.is_ragged) return false;
    const Text text = row.line->text;
    const bool is_cut = row.line == &page.screen.lines.back() && page.screen.ends_within_line;
    if (is_cut) return false;
    const bool is_nearly_row = repeats[text] == 1 && row.slots.size() + 1 == page.shape.length;
    const bool is_line = is_solid(text) || (repeats[text] > 1 && is_ruled(text));
    return !is_nearly_row && (is_short_number(*row.line) || (is_line && !row.line->row_number));
  });
  return rows;
}

/// Returns the line with each number as "0", so that the headings of all boards are equal.
std::string without_numbers(Text text) {
  std::string general;
  for (const char c : trimmed(text)) {
    const char symbol = is_digit(c) ? '0' : c;
    if (general.empty() || general.back() != symbol || (symbol != '0' && symbol != ' '))
      general += symbol;
  }
  return general;
}

std::string gap_between(const Row& above, const Row& below) {
  std::string gap;
  for (const Line* line = above.line + 1; line <= below.line; ++line) {
    if (line->starts_picture) gap += '\f';
    if (line == below.line || line->follows_prompt) continue;
    gap += (line->kind == Line::Kind::words ? "words" : without_numbers(line->text)) + '\n';
  }
  return gap;
}

std::vector<Block> split_at_gaps(const std::vector<Row>& rows) {
  std::vector<std::string> gaps;
  std::vector<std::string> wordless_gaps;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const std::string& gap = gaps.emplace_back(gap_between(rows[i - 1], rows[i]));
    if (std::ranges::none_of(gap, is_any_letter)) wordless_gaps.push_back(gap);
  }
  const bool has_adjacent_rows = 4 * std::ranges::count(gaps, "") > std::ssize(gaps);
  const std::string inner =
      has_adjacent_rows || wordless_gaps.empty() ? "" : commonest(wordless_gaps);
  const bool has_outer_gaps = std::ranges::count(gaps, inner) < std::ssize(gaps);

  std::vector<Block> blocks;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::optional<int> number = rows[i].line->row_number;
    const bool counts_again = !has_outer_gaps && number && number == rows[0].line->row_number;
    if (i == 0 || gaps[i - 1] != inner || counts_again) blocks.emplace_back();
    blocks.back().push_back(rows[i]);
  }
  return blocks;
}

/// A line that looks like a row but stands alone is a border, unless the text breaks off there.
void drop_stray_blocks(std::vector<Block>& blocks, const Page& page) {
  const auto is_full = [](const Block& block) { return block.size() >= least_side; };
  if (std::ranges::none_of(blocks, is_full)) return;
  const auto is_plain = [](const Row& row) {
    return (row.is_uniform() && !row.line->row_number) || row.line->follows_prompt;
  };
  const auto is_stray = [&](const Block& block) {
    return block.size() <= (page.has_invisible_rows() ? 2 : 1) &&
           std::ranges::all_of(block, is_plain);
  };
  const auto is_preamble = [](const Row& row) {
    return (row.is_ragged && row.slots.size() < least_side) || is_short_number(*row.line);
  };
  while (!is_full(blocks.front()) && std::ranges::all_of(blocks.front(), is_preamble))
    blocks.erase(blocks.begin());

  // The first row of a board that was cut off follows the same gap as the board before it did.
  const auto gap_before = [&](std::size_t i) {
    return gap_between(blocks[i - 1].back(), blocks[i].front());
  };
  const std::size_t last = blocks.size() - 1;
  const bool breaks_off =
      is_stray(blocks.back()) && !page.has_invisible_rows() &&
      std::ranges::count_if(blocks, is_stray) == 1 && last > 0 &&
      (!blocks[last][0].line->follows_prompt || blocks[last - 1][0].line->follows_prompt) &&
      (last < 2 || gap_before(last) == gap_before(last - 1));
  if (!breaks_off) std::erase_if(blocks, is_stray);
}

/// Dead cells after a prompt may be its own dots or spaces. They are a row only if one is lacking.
void drop_ends_of_prompts(std::vector<Block>& blocks) {
  const auto is_doubtful = [](const Block& block) {
    const Row& top = block.front();
    if (!top.line->follows_prompt || block.size() < 2) return false;
    const Text whole = (top.line - 1)->text;
    const Text prompt =
        whole.substr(0, whole.size() - std::min(whole.size(), top.line->text.size()));
    if (only_of(top.line->text, " ")) return true;
    if (prompt.ends_with(": ") || prompt.ends_with("? ") || !top.is_uniform()) return false;
    return top.line->text.starts_with('.') || top.line->text.starts_with(whole.front());
  };
  const auto sure = std::ranges::find_if_not(blocks, is_doubtful);
  const std::size_t height = sure == blocks.end() ? 0 : sure->size();
  const auto is_needed = [&](const Block& block) {
    if (!block.front().line->follows_prompt || &block == &blocks.front()) return false;
    return !is_doubtful(block) ||
           (height > 0 ? block.size() == height : !block.front().slots.empty());
  };
  // What follows the prompt between two boards is a row either every time or never.
  const bool are_needed = 2 * std::ranges::count_if(blocks, is_needed) >= std::ssize(blocks) - 1;
  for (Block& block : blocks) {
    const bool is_first = &block == &blocks.front();
    const bool is_row = is_first && height > 0 ? block.size() <= height : are_needed;
    if (is_doubtful(block) && !is_row) block.erase(block.begin());
  }
}

[[noreturn]] void refuse(const Line& line, Text problem) {
  throw InputError(fmt::format("line {}, {}, {}", line.number, in_quotes(line.source), problem));
}

/// Refuses lines that would be lost: a row with words after it, or a board in other symbols.
void require_no_other_boards(const std::vector<Block>& blocks, const Page& page) {
  const std::vector<Line>& lines = page.screen.lines;
  std::vector<bool> is_row(lines.size());
  for (const Block& block : blocks) {
    for (const Row& row : block) is_row[static_cast<std::size_t>(row.line - lines.data())] = true;
  }
  const std::size_t height = std::max(blocks.front().size(), least_side);
  std::size_t run = 0;
  std::set<char> symbols;
  bool has_variety = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i];
    if (!is_row[i] && !line.follows_prompt && line.kind != Line::Kind::column_numbers &&
        !is_ruled(line.text) && !is_short_number(line) && page.starts_with_row(line))
      refuse(line, "starts with a row of cells, but has more after it");
    const bool may_be_row = !is_row[i] && line.kind == Line::Kind::symbols &&
                            !trimmed(line.text).empty() && !is_short_number(line);
    if (!may_be_row || run == 0 || line.text.size() != lines[i - 1].text.size()) {
      run = 0;
      symbols.clear();
      has_variety = false;
    }
    if (!may_be_row) continue;
    symbols.insert(line.text.begin(), line.text.end());
    ++run;
    has_variety |= !is_solid(line.text) && (!is_ruled(line.text) || line.text.find('+') == npos);
    if (run >= height && has_variety && symbols.size() <= 5)
      refuse(lines[i + 1 - run], "starts a board that is drawn with other symbols than the rest");
  }
}

void require_one_width(const std::vector<Block>& blocks, const Page& page) {
  std::vector<const Row*> ragged;
  for (const Block& block : blocks) {
    for (const Row& row : block) {
      if (row.is_ragged) ragged.push_back(&row);
    }
  }
  if (ragged.size() < 2) return;
  const std::string problem =
      page.has_blank_cells()
          ? "is not as long as the other rows"
          : fmt::format("has {}, but other rows have {}", counted(ragged[0]->slots.size(), "cell"),
                        page.shape.length);
  refuse(*ragged[0]->line, problem + "; if the file holds several runs, check each on its own");
}

}  // namespace

bool is_ruled(Text text) {
  text = trimmed(text);
  if (text.size() < 3) return false;
  text = text.substr(1, text.size() - 2);
  for (std::size_t period = 1; period <= 8 && 3 * period <= text.size() + 2; ++period) {
    const bool is_dashes = text.find_first_of("-=") != npos || period <= 3;
    if (is_dashes && text.substr(period) == text.substr(0, text.size() - period)) return true;
  }
  return false;
}

std::vector<Block> find_blocks(const Page& page) {
  std::vector<Block> blocks = split_at_gaps(without_borders(page));
  drop_stray_blocks(blocks, page);
  drop_ends_of_prompts(blocks);
  if (blocks.empty()) return blocks;
  require_one_width(blocks, page);
  require_no_other_boards(blocks, page);
  return blocks;
}

}  // namespace life::board_text
