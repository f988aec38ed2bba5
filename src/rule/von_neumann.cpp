// A cell sees four neighbours. The states are numbered as in Golly:
//
//    0      the ground state
//    1-8    *sensitised* states, which take in a code, a bit in each generation, and then become
//           an arrow or a confluent
//    9-24   *arrows*, which pass a pulse on: ordinary, excited ordinary, special and excited
//           special, each pointing east, north, west and south. An arrow that points at a cell is
//           its *input*.
//    25-28  *confluents*, which are AND gates with a delay: 25, plus 1 if loaded, plus 2 if firing
//    29-31  *crossings*, which fire along the row, the column or both. JvN29 lacks these.
//
// In Hutton32, an arm builds relative to its own direction, and can retract. No full account of
// that rule is published, so its transitions here were worked out by running Golly on random cells.
#include "rule/von_neumann.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/names.h"
#include "rule/tree/lazy_tree_rule.h"

namespace life {
namespace {

enum class Variant : std::uint8_t { jvn29, nobili32, hutton32 };

constexpr auto variant_names =
    std::to_array<Named<Variant>>({{Variant::jvn29, "JvN29"},
                                   {Variant::nobili32, "Nobili32", "JvN-32"},
                                   {Variant::hutton32, "Hutton32", "modJvN-32"}});

/// A direction is a number of quarter turns anticlockwise from east, modulo 4.
constexpr std::array<Offset, 4> directions{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

/// What a neighbour does to a cell. The first four are inputs, in the order of the arrows' states.
enum class Signal : std::uint8_t {
  ordinary,
  excited_ordinary,
  special,
  excited_special,
  output,  ///< The neighbour is an arrow that points elsewhere.
  firing,  ///< The neighbour is a confluent or a crossing that sends a pulse this way.
  none,
};
using enum Signal;

constexpr State first_arrow = 9;
constexpr State confluent = 25;
constexpr State first_crossing = 29;

constexpr bool is_arrow(State state) { return state >= first_arrow && state < confluent; }
constexpr Signal kind_of(State arrow) { return static_cast<Signal>((arrow - first_arrow) / 4); }
constexpr unsigned direction_of(State arrow) {
  return static_cast<unsigned>(arrow - first_arrow) % 4;
}
constexpr State arrow_of(Signal kind, unsigned direction) {
  return static_cast<State>(first_arrow + (4 * static_cast<unsigned>(kind)) + (direction % 4));
}

Signal signal_from(unsigned side, State state) {
  if (is_arrow(state)) return direction_of(state) == (side + 2) % 4 ? kind_of(state) : output;
  const bool fires =
      state == 27 || state == 28 || state == 31 || state == first_crossing + (side % 2);
  return fires ? firing : none;
}

/// What matters of a cell and its neighbours. It fits in a Summary.
struct alignas(Summary) Situation {
  [[nodiscard]] bool has(Signal signal) const { return std::ranges::count(signals, signal) > 0; }
  [[nodiscard]] bool has_on_axis(unsigned axis, Signal signal) const {
    return signals[axis] == signal || signals[axis + 2] == signal;
  }
  [[nodiscard]] bool is_excited(unsigned side) const {
    return signals[side] == excited_ordinary || signals[side] == excited_special;
  }
  /// Whether the centre, which is an arrow, gets a pulse from a side that it does not point at.
  [[nodiscard]] bool is_fed() const {
    return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](unsigned side) {
      return side != direction_of(centre) && (is_excited(side) || signals[side] == firing);
    });
  }

  std::array<Signal, 4> signals{};  ///< The signal from each direction.
  State centre = 0;
  /// In Hutton32, the state that an arrow points at. A special arrow there that is not excited
  /// counts as 8, except in front of a special one, and any other arrow or confluent as 25.
  State target = 0;
  std::uint16_t unused = 0;
};

State next_sensitised(const Situation& cell) {
  constexpr std::array<State, 9> built{11, 12, 17, 18, 19, 20, 25, 9, 10};
  const bool pulse = cell.has(excited_ordinary) || cell.has(excited_special);
  const auto code = static_cast<State>((2 * cell.centre) + (pulse ? 1 : 0));
  return code < first_arrow ? code : built[code - first_arrow];
}

State next_arrow(const Situation& cell) {
  const bool is_special = kind_of(cell.centre) >= special;
  if (cell.has(is_special ? excited_ordinary : excited_special)) return 0;
  const unsigned direction = direction_of(cell.centre);
  if (is_special) return arrow_of(cell.is_fed() ? excited_special : special, direction);
  return arrow_of(cell.is_fed() ? excited_ordinary : ordinary, direction);
}

bool is_being_loaded(const Situation& cell) {
  return cell.has(excited_ordinary) && !cell.has(ordinary);
}

State next_confluent(const Situation& cell) {
  const bool is_loaded = cell.centre == confluent + 1 || cell.centre == confluent + 3;
  return static_cast<State>(confluent + (is_being_loaded(cell) ? 1 : 0) + (is_loaded ? 2 : 0));
}

State next_crossing(const Situation& cell) {
  const int axes = (cell.has_on_axis(0, excited_ordinary) ? 1 : 0) +
                   (cell.has_on_axis(1, excited_ordinary) ? 2 : 0);
  return axes == 0 ? confluent : static_cast<State>(first_crossing + axes - 1);
}

State next_nobili_confluent(const Situation& cell) {
  const auto passes_along = [&](unsigned axis) {
    return cell.has_on_axis(axis, output) &&
           (cell.has_on_axis(axis, ordinary) || cell.has_on_axis(axis, excited_ordinary));
  };
  if (passes_along(0) && passes_along(1)) return next_crossing(cell);
  const bool remembers =
      !cell.has(output) && !is_being_loaded(cell) && cell.centre < first_crossing;
  return remembers ? cell.centre : next_confluent(cell);
}

State next_hutton_confluent(const Situation& cell) {
  const auto inputs =
      std::ranges::count_if(cell.signals, [](Signal signal) { return signal < output; });
  const bool is_crossed = inputs == 2 && std::ranges::count(cell.signals, output) == 2;
  const bool crosses = cell.centre >= first_crossing || (cell.centre == confluent && is_crossed);
  return crosses ? next_crossing(cell) : next_confluent(cell);
}

State next_hutton_sensitised(const Situation& cell) {
  // What is built is turned relative to the first direction in which an excited input points.
  unsigned ahead = 0;
  while (ahead < 4 && !cell.is_excited((ahead + 2) % 4)) ++ahead;
  const auto by_pulse = [&](State if_ordinary, State if_special, State if_none) {
    if (cell.has(excited_ordinary)) return if_ordinary;
    return cell.has(excited_special) ? if_special : if_none;
  };
  const auto turned = [&](Signal kind, unsigned turns) { return arrow_of(kind, ahead + turns); };
  switch (cell.centre) {
    case 0: return by_pulse(1, turned(ordinary, 0), 0);
    case 4: return by_pulse(turned(ordinary, 2), 8, 8);
    case 5: {
      // The result is the state four after that of the arrow behind.
      const auto behind = static_cast<State>(turned(cell.signals[(ahead + 2) % 4], 0) + 4);
      return by_pulse(behind, turned(ordinary, 3), 7);
    }
    case 6: return by_pulse(turned(special, 2), turned(special, 1), 17);
    case 7: return by_pulse(confluent, turned(special, 3), 15);
    case 8: return by_pulse(turned(ordinary, 1), turned(ordinary, 0), 8);
    default: return static_cast<State>((2 * cell.centre) + (cell.has(excited_ordinary) ? 1 : 0));
  }
}

State next_hutton_ordinary_arrow(const Situation& cell) {
  const bool is_excited = kind_of(cell.centre) == excited_ordinary;
  if (cell.has(excited_special)) return 0;
  if (is_excited && cell.target == 7) return cell.is_fed() ? 1 : 0;
  if (cell.is_fed())
    return cell.target == 8 || cell.target == (is_excited ? 4 : 5) ? 0 : next_arrow(cell);
  if (is_excited && cell.target <= 3) return arrow_of(excited_special, direction_of(cell.centre));
  return next_arrow(cell);
}

State next_hutton_excited_special_arrow(const Situation& cell) {
  const unsigned direction = direction_of(cell.centre);
  const bool has_pulse = cell.has(excited_ordinary);
  if (cell.target == 0)
    return arrow_of(cell.has(excited_special) ? excited_special : special, direction);
  if (cell.target >= first_arrow || !(has_pulse || cell.has(ordinary))) return next_arrow(cell);
  if (cell.target <= 4) return has_pulse ? arrow_of(excited_ordinary, direction) : cell.centre;
  return has_pulse ? State{0} : arrow_of(ordinary, direction);
}

State next_in_hutton32(const Situation& cell) {
  if (cell.centre < first_arrow) return next_hutton_sensitised(cell);
  if (cell.centre >= confluent) return next_hutton_confluent(cell);
  if (kind_of(cell.centre) < special) return next_hutton_ordinary_arrow(cell);
  return kind_of(cell.centre) == special ? next_arrow(cell)
                                         : next_hutton_excited_special_arrow(cell);
}

StateStyle style_of(State state) {
  constexpr std::array<std::string_view, 4> kinds{"ordinary", "excited ordinary", "special",
                                                  "excited special"};
  constexpr std::array<std::string_view, 4> headings{"east", "north", "west", "south"};
  constexpr std::array<std::uint32_t, 4> arrow_colours{0x4058c0, 0x30c040, 0xc04040, 0xc040c0};
  constexpr auto confluents = std::to_array<std::pair<std::uint32_t, std::string_view>>(
      {{0xff9020, "confluent"},
       {0xffc040, "loaded confluent"},
       {0xffff60, "firing confluent"},
       {0xffffd0, "loaded, firing confluent"},
       {0x40e0e0, "crossing, firing along the row"},
       {0x40b0ff, "crossing, firing along the column"},
       {0xc0ffff, "crossing, firing both ways"}});
  if (state == 0) return {0x202020, "ground"};
  if (state < first_arrow)
    return {0xff5000 + (0x001008U * state), fmt::format("sensitised {}", state)};
  if (!is_arrow(state)) {
    const auto& [colour, name] = confluents[state - confluent];
    return {colour, std::string(name)};
  }
  const auto kind = static_cast<std::size_t>(kind_of(state));
  return {arrow_colours[kind] + (0x141414 * direction_of(state)),
          fmt::format("{} arrow, {}", kinds[kind], headings[direction_of(state)])};
}

class VonNeumannRule final : public LazyTreeRule {
 public:
  explicit VonNeumannRule(Variant variant) : variant_(variant) {}

  [[nodiscard]] std::string spelling() const override {
    return std::string(name_in(variant_names, variant_));
  }
  [[nodiscard]] int states() const override { return variant_ == Variant::jvn29 ? 29 : 32; }
  [[nodiscard]] std::vector<StateStyle> styles() const override {
    std::vector<StateStyle> all(static_cast<std::size_t>(states()));
    for (State state = 0; StateStyle & style : all) style = style_of(state++);
    return all;
  }

  [[nodiscard]] State next_state(const Surroundings& cells) const override {
    Situation cell{.centre = cells.centre()};
    for (const Offset offset : directions) cell = with(cell, offset, cells[offset]);
    return outcome(cell);
  }

 private:
  /// Returns the situation once one more cell is known. The centre comes first.
  [[nodiscard]] Situation with(Situation cell, Offset offset, State state) const {
    if (offset == Offset{}) return {.centre = state};
    const auto side =
        static_cast<unsigned>(std::ranges::find(directions, offset) - directions.begin());
    cell.signals[side] = signal_from(side, state);
    if (variant_ == Variant::hutton32 && is_arrow(cell.centre) &&
        direction_of(cell.centre) == side) {
      const bool acts_as_8 =
          is_arrow(state) && kind_of(state) == special && kind_of(cell.centre) < special;
      cell.target = state < first_arrow ? state : confluent;
      if (acts_as_8) cell.target = 8;
    }
    return cell;
  }

  [[nodiscard]] State outcome(const Situation& cell) const {
    if (cell.centre >= confluent && cell.has(excited_special)) return 0;
    if (variant_ == Variant::hutton32) return next_in_hutton32(cell);
    if (cell.centre < first_arrow) return next_sensitised(cell);
    if (is_arrow(cell.centre)) return next_arrow(cell);
    return variant_ == Variant::nobili32 ? next_nobili_confluent(cell) : next_confluent(cell);
  }

  [[nodiscard]] RuleTree build_tree() const override {
    std::vector<Offset> cells{{0, 0}};
    std::ranges::copy(directions, std::back_inserter(cells));
    const auto summarise = [this](Summary so_far, Offset offset, State state) {
      return std::bit_cast<Summary>(with(std::bit_cast<Situation>(so_far), offset, state));
    };
    return tree_from_summaries(states(), std::move(cells), summarise, [this](Summary all) {
      return outcome(std::bit_cast<Situation>(all));
    });
  }

  Variant variant_;
};

}  // namespace

bool is_von_neumann_name(const RuleText& text) {
  return std::ranges::any_of(variant_names, [&](const Named<Variant>& variant) {
    const std::string key = name_key(text.typed);
    return !key.empty() && (key == name_key(variant.name) || key == name_key(variant.alias));
  });
}

Rule von_neumann_rule(const RuleText& text) {
  const Variant variant = value_in(variant_names, text.typed, "one of von Neumann's rules");
  return rule_defined_by(std::make_shared<VonNeumannRule>(variant));
}

}  // namespace life
