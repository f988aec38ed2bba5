#include "rule/margolus.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "life/error.h"

namespace life {

std::string MargolusRule::spelling() const { return fmt::format("M{}", fmt::join(blocks_, ",")); }

State MargolusRule::next_state(const Surroundings& cells) const {
  const int column = cells.parity.odd_column == cells.parity.odd_generation ? 0 : 1;
  const int row = cells.parity.odd_row == cells.parity.odd_generation ? 0 : 1;
  std::size_t block = 0;
  for (int bit = 0; bit < 4; ++bit)
    block |= std::size_t{cells[{(bit % 2) - column, (bit / 2) - row}]} << bit;
  return (blocks_[block] >> ((2 * row) + column)) & 1;
}

EmptySpace MargolusRule::empty_space() const {
  if (blocks_.front() == 0) return EmptySpace::stays_dead;
  return blocks_.front() == 15 && blocks_.back() == 0 ? EmptySpace::blinks : EmptySpace::changes;
}

bool is_margolus_notation(const RuleText& text) {
  return text.folded.starts_with('m') && text.folded.find(',') != std::string::npos &&
         only_of(text.folded, "0123456789msd,;");
}

Rule parse_margolus_notation(const RuleText& text) {
  std::string list = text.folded.substr(text.folded.starts_with("ms,d") ? 4 : 1);
  std::ranges::replace(list, ';', ',');
  const std::vector<std::string_view> numbers = split(list, ',');
  MargolusRule::Blocks blocks{};
  if (numbers.size() != blocks.size())
    throw InputError(fmt::format("a Margolus rule has 16 numbers, not {}", numbers.size()));
  std::ranges::transform(numbers, blocks.begin(), [&](std::string_view number) {
    const std::optional<std::uint8_t> block = to_number<std::uint8_t>(number);
    if (!block || *block >= blocks.size())
      throw InputError(fmt::format("expected a block from 0 to 15, found {}", in_quotes(number)));
    return *block;
  });
  return rule_defined_by(std::make_shared<MargolusRule>(blocks));
}

}  // namespace life
