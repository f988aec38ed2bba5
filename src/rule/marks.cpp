// In all three families, a cell's next state follows from its own state, from whether the base rule
// would have it live, and from which states occur among its neighbours at all.
#include "rule/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <span>
#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "rule/moore_notation.h"
#include "rule/named_rules.h"
#include "rule/tree/lazy_tree_rule.h"

namespace life {
namespace {

/// A set of states, with a bit for each.
using States = std::uint32_t;

constexpr States set_of(std::initializer_list<unsigned> states) {
  States set = 0;
  for (const unsigned state : states) set |= States{1} << state;
  return set;
}
constexpr bool has(States set, unsigned state) { return ((set >> state) & 1) != 0; }
constexpr bool meet(States a, States b) { return (a & b) != 0; }

constexpr States odd_states = 0xaaaa'aaaa;
constexpr States walls = set_of({wall_state});

/// What tells History, Super and Investigator apart.
struct MarkScheme {
  std::string_view suffix;
  int states;
  Counted counted;
  /// Returns the states that the base rule takes for alive, around a cell in this state.
  States (*alive_around)(State centre);
  /// Returns a cell's next state, given the base rule's verdict and its neighbours' states.
  State (*next)(State centre, bool lives, States around);
  /// Returns a smaller set that acts as `around` does on this centre, whatever is added to both. It
  /// only makes the tree quicker to build.
  States (*simplified)(State centre, States around);
  std::span<const std::pair<std::uint32_t, std::string_view>> styles;
};

State next_in_history(State centre, bool lives, States around) {
  if (centre == wall_state) return centre;
  const State born = centre == 4 ? 3 : 1;
  if (!has(odd_states, centre)) return lives ? born : centre;
  if (lives && !meet(around, walls)) return centre;
  return centre == 1 ? 2 : 4;
}

/// Super's live states that leave no trail, and that offspring can inherit.
constexpr States labels = odd_states & ~((States{1} << 13) - 1);

/// Returns the state in which a cell is born under Super, given its live neighbours' states.
State offspring_of(States parents) {
  const auto highest = static_cast<State>(std::bit_width(parents | 1) - 1);
  const States others = parents & ~set_of({highest});
  const bool is_label = has(labels, highest);
  if (highest >= 9 && (others == 0 || others == (is_label ? set_of({3}) : set_of({7}))))
    return highest;
  return parents != 0 && !meet(parents, ~(labels | set_of({7}))) ? 13 : 1;
}

/// Some of Super's dead states change into another next to certain states.
struct Spread {
  State from;
  State to;
  States next_to;
};
constexpr auto spreads = std::to_array<Spread>({{16, 14, odd_states | set_of({14})},
                                                {24, 18, odd_states | set_of({14, 18})},
                                                {18, 22, set_of({22})},
                                                {22, 20, set_of({20})},
                                                {20, 18, set_of({18})}});

State next_in_super(State centre, bool lives, States around) {
  const bool is_walled = meet(around, walls);
  if (is_walled && (centre == 7 || centre == 8 || centre >= 13)) return 0;
  if (centre == 1 || (centre >= 3 && centre <= wall_state))
    return next_in_history(centre, lives, around);
  if (has(odd_states, centre)) {
    if (lives && !is_walled) return centre;
    return has(labels, centre) ? State{0} : static_cast<State>(centre + 1);
  }
  if (lives) return centre == 8 ? State{7} : offspring_of(around & odd_states);
  for (const auto& [from, to, next_to] : spreads) {
    if (centre == from && meet(around, next_to)) return to;
  }
  return centre == 14 ? State{0} : centre;
}

States simplified_for_super(State centre, States around) {
  if (has(odd_states | set_of({4, wall_state, 8}), centre)) return around & walls;
  States parents = around & odd_states;
  // More parents can never undo these two outcomes, except that 3 alone may yet meet a label.
  if (parents != 0 && parents != set_of({3}) && offspring_of(parents) == 1) parents = set_of({1});
  if (std::popcount(parents) > 1 && parents != set_of({3, 13}) && offspring_of(parents) == 13)
    parents = set_of({7, 13});
  States relevant = centre >= 13 ? walls : 0;
  for (const auto& [from, to, next_to] : spreads) relevant |= centre == from ? next_to : 0;
  return parents | (around & relevant & ~odd_states);
}

constexpr States killers = set_of({2, 3, 6, 7, 14, 16});
constexpr States birth_forcers = set_of({8, 9, 12, 13, 14});
constexpr States need_state_1 = set_of({15, 16});

States alive_in_investigator(State centre) {
  return set_of({1, 2, 4, 6, 8, 10, 12, 15, 16}) |
         (centre == 1 ? set_of({18, 20}) : set_of({17, 19}));
}

State next_in_investigator(State centre, bool lives, States around) {
  for (const int first_of_pair : {6, 10, 12, 19}) {
    if (centre == first_of_pair) return static_cast<State>(centre + 1);
    if (centre == first_of_pair + 1) return static_cast<State>(centre - 1);
  }
  if (centre >= 2) return centre;
  if (centre == 1) return lives && !meet(around, killers) ? 1 : 0;
  if (meet(around, birth_forcers)) return 1;
  return lives && (has(around, 1) || !meet(around, need_state_1)) ? 1 : 0;
}

States simplified_for_investigator(State centre, States around) {
  const auto one_of = [&](States group, unsigned state) {
    return meet(around, group) ? set_of({state}) : 0;
  };
  if (centre > 0) return one_of(killers, 2);
  return one_of(birth_forcers, 8) | one_of(need_state_1, 15) | (around & set_of({1}));
}

/// The colours in which people know these states, and their names. History has the first seven.
constexpr auto mark_styles = std::to_array<std::pair<std::uint32_t, std::string_view>>({
    {0x202020, "dead"},
    {0x00ff00, "alive"},
    {0x2030b0, "once alive"},
    {0xd8ffd8, "marked, alive"},
    {0xff0000, "marked, dead"},
    {0xffff00, "alive since the start"},
    {0x808080, "wall"},
    {0xff69b4, "pink, alive"},
    {0x7a3358, "pink, dead"},
    {0xffa500, "orange, alive"},
    {0x7a5210, "orange, dead"},
    {0x00ffff, "cyan, alive"},
    {0x106868, "cyan, dead"},
});

constexpr States odd_around(State /*centre*/) { return odd_states; }

constexpr auto schemes = std::to_array<MarkScheme>({
    {"History", 7, Counted::odd_states, odd_around, next_in_history,
     [](State /*centre*/, States around) { return around & walls; },
     std::span(mark_styles).first(7)},
    {"Super", 26, Counted::odd_states, odd_around, next_in_super, simplified_for_super,
     mark_styles},
    {"Investigator",
     21,
     Counted::state_1,
     alive_in_investigator,
     next_in_investigator,
     simplified_for_investigator,
     {}},
});

/// Returns the rule for the cells that differ from the background, if that is always alive. As in
/// Golly, those are the cells that get marks. Any other rule is returned as it is.
MooreRule on_dead_background(const MooreRule& rule) {
  if (Rule(rule).empty_space() != EmptySpace::stays_alive) return rule;
  return MooreRule(table_of([&](unsigned square) { return !rule.table()[square ^ 511]; }));
}

class MarkedRule final : public LazyTreeRule {
 public:
  MarkedRule(const MarkScheme& scheme, const MooreRule& base, const Neighbourhood& neighbourhood)
      : scheme_(scheme),
        base_(on_dead_background(base)),
        base_spelling_(base == MooreRule{} ? "Life" : spelling_in(neighbourhood, base)),
        neighbourhood_(neighbourhood) {}

  [[nodiscard]] const MarkScheme& scheme() const { return scheme_; }
  [[nodiscard]] const MooreRule& base() const { return base_; }

  [[nodiscard]] std::string spelling() const override {
    return base_spelling_ + std::string(scheme_.suffix);
  }
  [[nodiscard]] int states() const override { return scheme_.states; }
  [[nodiscard]] Counted counted() const override { return scheme_.counted; }
  [[nodiscard]] bool is_hexagonal() const override {
    return neighbourhood_ == hexagonal || neighbourhood_ == tripod;
  }
  [[nodiscard]] std::vector<StateStyle> styles() const override {
    std::vector<StateStyle> all;
    for (const auto& [colour, name] : scheme_.styles) all.push_back({colour, std::string(name)});
    if (!all.empty()) all.resize(static_cast<std::size_t>(states()));
    return all;
  }

  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    Seen seen;
    for (const Offset offset : centre_and(neighbourhood_)) seen = with(seen, offset, cells[offset]);
    return outcome(seen);
  }

 private:
  /// What matters of the cells that have been read. The centre is read first.
  struct Seen {
    States around = 0;
    std::uint16_t square = 0;  ///< The live cells, as an index into the base rule's table.
    std::uint16_t centre = 0;
  };

  [[nodiscard]] Seen with(Seen seen, Offset offset, State state) const {
    if (offset == Offset{}) {
      seen.centre = state;
    } else {
      seen.around |= set_of({state});
    }
    if (has(scheme_.alive_around(static_cast<State>(seen.centre)), state))
      seen.square |= static_cast<std::uint16_t>(square_bit(offset));
    return seen;
  }

  [[nodiscard]] State outcome(Seen seen) const {
    return scheme_.next(static_cast<State>(seen.centre), base_.table()[seen.square], seen.around);
  }

  /// Returns an equivalent of which there are fewer. If only the number of live neighbours matters,
  /// they are moved to the cells that are read first.
  [[nodiscard]] Seen simplified(Seen seen) const {
    constexpr std::array<unsigned, 9> first_cells{0x000, 0x100, 0x180, 0x1c0, 0x1e0,
                                                  0x1e8, 0x1ec, 0x1ee, 0x1ef};
    seen.around = scheme_.simplified(static_cast<State>(seen.centre), seen.around);
    if (base_.birth_survival()) {
      seen.square = static_cast<std::uint16_t>(
          (seen.square & Rule::centre_bit) |
          first_cells[static_cast<std::size_t>(neighbours_in(seen.square))]);
    }
    return seen;
  }

  [[nodiscard]] RuleTree build_tree() const override {
    const auto summarise = [this](Summary so_far, Offset offset, State state) {
      return std::bit_cast<Summary>(simplified(with(std::bit_cast<Seen>(so_far), offset, state)));
    };
    return tree_from_summaries(states(), centre_and(neighbourhood_), summarise,
                               [this](Summary all) { return outcome(std::bit_cast<Seen>(all)); });
  }

  const MarkScheme& scheme_;
  MooreRule base_;
  std::string base_spelling_;
  Neighbourhood neighbourhood_;
};

/// Returns the scheme that a text's suffix names, or null.
const MarkScheme* scheme_in(const RuleText& text) {
  const std::string lower = lower_case(text.typed);
  const auto found = std::ranges::find_if(schemes, [&](const MarkScheme& scheme) {
    return lower.ends_with(lower_case(scheme.suffix));
  });
  return found == schemes.end() ? nullptr : &*found;
}

RuleText base_in(const RuleText& text, const MarkScheme& scheme) {
  const std::string_view base =
      trimmed(text.typed.substr(0, text.typed.size() - scheme.suffix.size()));
  const NamedRule* const named = find_named_rule(base);
  return RuleText(named ? named->spelling : base);
}

}  // namespace

bool is_marked_notation(const RuleText& text) {
  const MarkScheme* const scheme = scheme_in(text);
  return scheme != nullptr && is_moore_notation(base_in(text, *scheme));
}

Rule parse_marked_notation(const RuleText& text) {
  const MarkScheme& scheme = *scheme_in(text);
  const RuleText base_text = base_in(text, scheme);
  const MooreRule base = require_moore(parse_moore_notation(base_text));
  if (base.states() > 2)
    throw InputError(fmt::format("{} can follow only a rule with two states", scheme.suffix));
  return rule_defined_by(std::make_shared<MarkedRule>(scheme, base, neighbourhood_in(base_text)));
}

std::optional<MooreRule> without_marks(const Rule& rule) {
  const auto marked = definition_as<MarkedRule>(rule);
  if (!marked || marked->counted() != Counted::odd_states) return std::nullopt;
  return marked->base();
}

Rule with_history(const MooreRule& base) {
  return rule_defined_by(std::make_shared<MarkedRule>(schemes.front(), base, moore));
}

bool is_history(const Rule& rule) {
  const auto marked = definition_as<MarkedRule>(rule);
  return marked && &marked->scheme() == &schemes.front();
}

}  // namespace life
