#include "classroom/cell_fate.h"

#include <fmt/format.h>

#include <utility>

#include "base/text.h"
#include "rule/family.h"

namespace life::classroom {
namespace {

constexpr unsigned whole_square = 0x1ff;

std::string counts_in(std::uint16_t set) {
  std::vector<std::string> counts;
  for (int count = 0; count <= 8; ++count) {
    if (((set >> count) & 1) != 0) counts.push_back(std::to_string(count));
  }
  return listed(counts, "or");
}

/// Returns the bits of a square that can change what the rule does, such as the six neighbours of a
/// hexagonal rule, together with the centre.
unsigned cells_looked_at(const MooreRule& rule) {
  return rule.birth_survival() ? whole_square : neighbours_seen(rule.table()) | Rule::centre_bit;
}

/// Returns a cell's state as the rule sees it.
State state_seen_at(const World& world, Cell place) {
  const std::optional<Cell> cell = world.grid.cell_at(place);
  const State stored = cell ? world.pattern.state_at(*cell) : 0;
  return world.background_alive() && stored < 2 ? 1 - stored : stored;
}

std::array<State, 9> square_around(const World& world, Cell centre) {
  std::array<State, 9> square{};
  for (std::size_t index = 0; index < square.size(); ++index) {
    const auto place = static_cast<std::int64_t>(index);
    square.at(index) = state_seen_at(world, centre + Offset{(place % 3) - 1, (place / 3) - 1});
  }
  return square;
}

/// Returns words such as "state 3 (wire)".
std::string state_in_words(const Rule& rule, State state) {
  const std::vector<StateStyle> styles = styles_of(rule);
  const std::string name = styles.empty() ? "" : printable(styles[state].name);
  return fmt::format("state {}{}", state, name.empty() ? "" : " (" + name + ')');
}

/// Completes the fate of a cell under a rule of any family, which gives an outcome but no clause.
CellFate with_outcome(CellFate fate, const World& world, Cell cell) {
  const std::shared_ptr<const RuleDefinition> rule = definition_of(world.rule);
  const int range = rule->range();
  Surroundings around(range, 0);
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx)
      around.set({dx, dy}, state_seen_at(world, cell + Offset{dx, dy}));
  }
  around.parity = Parity::at(cell - world.grid.origin(), world.generation % 2 != 0);
  fate.next = rule->next_state(around);
  fate.sentences = {fmt::format("This cell is in {}.", state_in_words(world.rule, around.centre())),
                    fate.next == around.centre()
                        ? "With these neighbours, the rule leaves it so."
                        : fmt::format("With these neighbours, the rule takes it to {}.",
                                      state_in_words(world.rule, fate.next))};
  if (range > 1)
    fate.sentences.push_back(fmt::format("Its neighbours reach {} cells away.", range));
  return fate;
}

}  // namespace

CellFate fate_of(const World& world, Cell cell) {
  CellFate fate{.square = square_around(world, cell), .looked_at = whole_square};
  if (!world.grid.box().contains(cell)) {
    fate.sentences = {"This cell is on the outer ring, which is always dead."};
    return fate;
  }
  if (!world.rule.has_table()) return with_outcome(std::move(fate), world, cell);
  const MooreRule rule = require_moore(world.rule);
  fate.looked_at = cells_looked_at(rule);
  const State state = fate.square[4];
  const auto older = static_cast<State>((state + 1) % rule.states());
  if (state > 1) {
    fate.next = older;
    fate.sentences = {
        fmt::format("This cell is dying, in state {}.", state),
        older == 0 ? "Whatever its neighbours are, it is dead next."
                   : fmt::format("Whatever its neighbours are, it goes on to state {}.", older)};
    return fate;
  }

  unsigned square = 0;
  for (const State seen : fate.square) square = (2 * square) + (seen == 1 ? 1 : 0);
  fate.sentences = {fmt::format("This cell is {}, and has {}.", state == 1 ? "alive" : "dead",
                                counted(neighbours_in(square & fate.looked_at), "live neighbour")),
                    clause_of(rule, square)};
  if (rule.table()[square]) {
    fate.next = 1;
  } else if (state == 1 && older != 0) {
    fate.next = older;
    fate.sentences.emplace_back("Under this rule it fades first, so it goes to state 2.");
  }
  return fate;
}

std::string clause_of(const MooreRule& rule, unsigned square) {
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

}  // namespace life::classroom
