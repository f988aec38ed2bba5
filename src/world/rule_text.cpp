// Rule strings. Every family that can be run becomes a table of 3x3 squares, and a table is written
// in the first family that can spell it, so equal rules have equal text.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "life/error.h"
#include "life/notation.h"
#include "rule/named_rules.h"
#include "rule/rule_family.h"
#include "rule/rule_marks.h"
#include "rule/rule_sets.h"
#include "rule/square.h"
#include "world/grid_text.h"

namespace life {
namespace {

constexpr std::size_t longest_rule = 1000;
constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t base64_bits = 6;

Rule::Table table_of(const auto& lives) {
  Rule::Table table;
  for (unsigned square = 0; square < table.size(); ++square) table[square] = lives(square);
  return table;
}

int parse_states(std::string_view text) {
  if (const auto states = to_number<int>(text)) return *states;
  throw InputError("expected the number of states after the last '/'");
}

// "b3/s23", "b3s23", "s23/b3", "b3" or "23/3". Without letters, survival comes first.
Rule::Table parse_sets(std::string_view text, const Neighbourhood& neighbourhood) {
  const std::size_t cut =
      std::min(text.find_first_of("/bs", text.starts_with('/') ? 0 : 1), text.size());
  std::string_view first = text.substr(0, cut);
  std::string_view second = text.substr(text.substr(cut).starts_with('/') ? cut + 1 : cut);
  if (only_of(text, "0123456789")) throw InputError("expected something like B3/S23");

  if (first.starts_with('b') || second.starts_with('s')) std::swap(first, second);
  if (first.starts_with('s')) first.remove_prefix(1);
  if (second.starts_with('b')) second.remove_prefix(1);
  const Rule::Table survival = parse_set(first, neighbourhood);
  const Rule::Table birth = parse_set(second, neighbourhood);
  return table_of([&](unsigned square) { return (centre_of(square) ? survival : birth)[square]; });
}

// The name of a .rule table has no '/', but may otherwise look much like a rule: "B3S23-marked".
bool is_spelt_with_sets(std::string_view text) {
  if (text.find('/') != std::string_view::npos) return true;
  if (!std::ranges::any_of(text, is_digit)) return only_of(text, "bs_hv") && text.starts_with('b');
  const bool starts_well = is_digit(text[0]) || (only_of(text.substr(0, 1), "bsg") &&
                                                 only_of(text.substr(1, 1), "0123456789bs_"));
  return starts_well && only_of(text, "0123456789_-bsghvaceijknqrtwyz");
}

// Also "345/2/4", "b2/s345/c4" and "g4b2s345", and any of them with an "h" or a "v".
std::optional<Rule> parse_with_sets(std::string text) {
  if (!is_spelt_with_sets(text)) return std::nullopt;
  std::ranges::replace(text, '_', '/');
  Neighbourhood neighbourhood = moore;
  if (text.ends_with('h') || text.ends_with('v')) {
    neighbourhood = text.ends_with('h') ? hexagonal : von_neumann;
    text.pop_back();
  }
  std::string_view sets = text;
  std::string_view states = "2";
  if (sets.starts_with('g')) {
    states = sets.substr(1, sets.find_first_not_of("0123456789", 1) - 1);
    sets.remove_prefix(1 + states.size());
  } else if (std::ranges::count(text, '/') == 2) {
    states = sets.substr(text.rfind('/') + 1);
    sets = sets.substr(0, text.rfind('/'));
    if (states.starts_with('c') || states.starts_with('g')) states.remove_prefix(1);
  }
  return Rule(parse_sets(sets, neighbourhood), parse_states(states));
}

// A live cell stays, and a dead one looks at the three above it.
Rule::Table wolfram_table(unsigned number) {
  return table_of(
      [&](unsigned square) { return centre_of(square) || ((number >> (square >> 6)) & 1) != 0; });
}

std::optional<Rule> parse_wolfram(std::string_view text) {
  if (text.size() < 2 || text[0] != 'w' || !only_of(text.substr(1), "0123456789"))
    return std::nullopt;
  const unsigned number = to_number<unsigned>(text.substr(1)).value_or(1);
  if (number > 254 || number % 2 != 0)
    throw InputError("a Wolfram rule's number is even, and at most 254");
  return Rule(wolfram_table(number));
}

/// The bits of a square that make an index into a MAP string of this length, the highest first.
std::vector<unsigned> map_order(std::size_t digits, bool names_states) {
  if (digits == 6) return {7, 5, 4, 3, 1};
  // Golly's two-state algorithms swap the top and bottom rows of a hexagon; its Generations
  // algorithm, which takes every rule that names its number of states, does not.
  if (digits == 22)
    return names_states ? std::vector{8U, 7U, 5U, 4U, 3U, 1U, 0U}
                        : std::vector{1U, 0U, 5U, 4U, 3U, 8U, 7U};
  return {8, 7, 6, 5, 4, 3, 2, 1, 0};
}

// "MAP" and a table in base 64, then perhaps "==" and "/states". The length tells the
// neighbourhood.
std::optional<Rule> parse_map(std::string_view text) {
  if (lower_case(text.substr(0, 3)) != "map") return std::nullopt;
  for (const std::size_t length : {86U, 22U, 6U}) {
    if (text.size() < 3 + length) continue;
    const std::string_view digits = text.substr(3, length);
    std::string_view rest = text.substr(3 + length);
    if (rest.starts_with("==")) rest.remove_prefix(2);
    if (!only_of(digits, base64) || !(rest.empty() || rest.starts_with('/'))) continue;
    const int states = rest.empty() ? 2 : parse_states(rest.substr(1));
    const std::vector<unsigned> order = map_order(length, !rest.empty());
    const auto lives = [&](unsigned square) {
      std::size_t entry = 0;
      for (const unsigned bit : order) entry = (2 * entry) + ((square >> bit) & 1);
      return ((base64.find(digits[entry / base64_bits]) >>
               (base64_bits - 1 - (entry % base64_bits))) &
              1) != 0;
    };
    return Rule(table_of(lives), states);
  }
  if (!text.starts_with("MAP")) return std::nullopt;
  throw InputError("expected 86, 22 or 6 digits of base 64 after MAP");
}

Rule parse_family(std::string_view text) {
  if (const NamedRule* named = find_named_rule(text)) text = named->spelling;
  std::string plain = lower_case(text);
  std::erase_if(plain, is_space);
  if (!rule_under_marks(text) && !unsupported_family(text)) {
    if (auto rule = parse_map(text)) return *std::move(rule);
    if (auto rule = parse_wolfram(plain)) return *std::move(rule);
    if (auto rule = parse_with_sets(plain)) return *std::move(rule);
  }
  if (!std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; }) ||
      text.ends_with(',') || text.find_first_of("$!") != std::string_view::npos) {
    throw InputError("expected something like B3/S23");
  }
  return Rule::foreign(std::string(text));
}

Rule parse_without_grid(std::string_view text) {
  if (text.empty()) throw InputError("the rule is empty; expected something like B3/S23");
  try {
    if (text.size() > longest_rule)
      throw InputError(fmt::format("it is over {} characters long", longest_rule));
    return parse_family(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is not a rule: {}", in_quotes(text), error.what()));
  }
}

std::string map_text(const Rule::Table& table) {
  std::string text = "MAP";
  for (std::size_t first = 0; first < table.size(); first += base64_bits) {
    std::size_t value = 0;
    for (std::size_t i = first; i < first + base64_bits; ++i) {
      value = (value << 1) | (i < table.size() && table[i] ? 1U : 0U);
    }
    text += base64[value];
  }
  return text;
}

std::string rule_text(const Rule& rule) {
  if (const auto& text = rule.foreign_text()) return *text;
  const Rule::Table& table = rule.table();
  const std::string states = rule.states() > 2 ? fmt::format("/{}", rule.states()) : "";
  // A von Neumann rule is isotropic too, but has a shorter name.
  const std::array order = rule.birth_survival() ? std::array{moore, moore, moore}
                                                 : std::array{von_neumann, hexagonal, moore};
  for (const Neighbourhood& neighbourhood : order) {
    const auto birth = set_text(table, false, neighbourhood);
    const auto survival = set_text(table, true, neighbourhood);
    if (!birth || !survival) continue;
    return states.empty()
               ? fmt::format("B{}/S{}{}", *birth, *survival, neighbourhood.suffix)
               : fmt::format("{}/{}{}{}", *survival, *birth, states, neighbourhood.suffix);
  }
  unsigned number = 0;
  for (unsigned above = 1; above < 8; ++above) number |= (table[above << 6] ? 1U : 0U) << above;
  if (states.empty() && table == wolfram_table(number)) return fmt::format("W{}", number);
  return map_text(table) + states;
}

}  // namespace

RuleAndGrid parse_rule(std::string_view text) {
  const std::size_t colon = text.find(':');
  RuleAndGrid parsed{.rule = parse_without_grid(trimmed(text.substr(0, colon))), .grid = {}};
  if (colon != std::string_view::npos) {
    std::string suffix(text.substr(colon + 1));
    std::erase_if(suffix, is_space);
    if (!suffix.empty()) parsed.grid = parse_grid_suffix(suffix);
  }
  return parsed;
}

std::string to_string(const Rule& rule, const Grid& grid) {
  return rule_text(rule) + grid_suffix(grid);
}

std::optional<Rule> without_marks(const Rule& rule) {
  const std::string text = rule.foreign_text().value_or("");
  const std::optional<std::string_view> name = rule_under_marks(text);
  if (!name) return std::nullopt;
  try {
    const Rule plain = parse_without_grid(*name);
    return plain.states() == 2 ? std::optional(plain) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;  // a table's name that merely ends so
  }
}

}  // namespace life
