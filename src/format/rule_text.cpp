// Rule strings: birth and survival sets in their many spellings, common names, and MAP tables.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/bits.h"
#include "core/text.h"
#include "format/grid_text.h"
#include "format/named_rules.h"
#include "life/error.h"
#include "life/notation.h"

namespace life {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t base64_bits = 6;
constexpr std::size_t map_length = divide_up(Rule::Table{}.size(), base64_bits);

[[noreturn]] void fail(std::string_view rule, std::string_view problem) {
  throw InputError(fmt::format("{} is not a rule: {}", in_quotes(rule), problem));
}

std::uint16_t parse_set(std::string_view digits, std::string_view rule) {
  unsigned set = 0;
  for (const char digit : digits) {
    if (digit == '9') fail(rule, "a cell has only 8 neighbours");
    if (!is_digit(digit)) fail(rule, "expected something like B3/S23");
    set |= 1U << (digit - '0');
  }
  return static_cast<std::uint16_t>(set);
}

// "b3/s23", "b3s23", "s23/b3", "b3" or "23/3". Without letters, survival comes first.
BirthSurvival parse_sets(std::string_view text, std::string_view rule) {
  const std::size_t cut =
      std::min(text.find_first_of("/bs", text.starts_with('/') ? 0 : 1), text.size());
  std::string_view first = text.substr(0, cut);
  std::string_view second = text.substr(text.substr(cut).starts_with('/') ? cut + 1 : cut);
  if (only_of(text, "0123456789")) fail(rule, "expected something like B3/S23");

  if (first.starts_with('b') || second.starts_with('s')) std::swap(first, second);
  if (first.starts_with('s')) first.remove_prefix(1);
  if (second.starts_with('b')) second.remove_prefix(1);
  return {.birth = parse_set(second, rule), .survival = parse_set(first, rule)};
}

// None if the text is of some other family.
std::optional<Rule> parse_totalistic(std::string_view rule) {
  std::string text = lower_case(rule);
  std::erase_if(text, is_space);
  std::string_view sets = text;
  std::string_view states = "2";
  if (std::ranges::count(text, '/') == 2) {
    sets = sets.substr(0, text.rfind('/'));
    states = std::string_view(text).substr(sets.size() + 1);
    if (states.starts_with('c') || states.starts_with('g')) states.remove_prefix(1);
  }
  const auto is_other_letter = [](char c) { return is_letter(c) && c != 'b' && c != 's'; };
  if (std::ranges::any_of(sets, is_other_letter) || std::ranges::any_of(states, is_letter) ||
      (sets.find(',') != std::string_view::npos && only_of(sets, "0123456789,"))) {
    return std::nullopt;
  }
  const auto state_count = to_number<int>(states);
  if (!state_count) fail(rule, "expected the number of states after the second '/'");
  return Rule(parse_sets(sets, rule), *state_count);
}

// "MAP" and the table in base 64, then perhaps "==" and "/states".
std::optional<Rule> parse_map(std::string_view text) {
  if (!text.starts_with("MAP") || text.size() < 3 + map_length) return std::nullopt;
  const std::string_view digits = text.substr(3, map_length);
  std::string_view rest = text.substr(3 + map_length);
  if (rest.starts_with("==")) rest.remove_prefix(2);
  const auto states = rest.starts_with('/') ? to_number<int>(rest.substr(1)) : 2;
  if (!only_of(digits, base64) || !states || !(rest.empty() || rest.starts_with('/'))) {
    fail(text, fmt::format("expected {} digits of base 64 after MAP", map_length));
  }
  Rule::Table table;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const std::size_t value = base64.find(digits[i / base64_bits]);
    table[i] = ((value >> (base64_bits - 1 - (i % base64_bits))) & 1) != 0;
  }
  return Rule(table, *states);
}

Rule parse_without_grid(std::string_view text) {
  if (text.empty()) throw InputError("the rule is empty; expected something like B3/S23");
  const std::string key = name_key(text);
  for (const auto& [title, spelling, aliases] : named_rules) {
    for (const std::string_view name : {title, aliases[0], aliases[1]}) {
      if (!name.empty() && key == name_key(name)) text = spelling;
    }
  }
  if (auto rule = parse_map(text)) return *std::move(rule);
  if (auto rule = parse_totalistic(text)) return *std::move(rule);
  if (!std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; })) {
    fail(text, "expected something like B3/S23");
  }
  return Rule::foreign(std::string(text));
}

std::string set_text(std::uint16_t set) {
  std::string digits;
  for (char digit = '0'; digit <= '8'; ++digit) {
    if (((set >> (digit - '0')) & 1) != 0) digits += digit;
  }
  return digits;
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
  const std::string states = rule.states() > 2 ? fmt::format("/{}", rule.states()) : "";
  const auto& sets = rule.birth_survival();
  if (!sets) return map_text(rule.table()) + states;
  const std::string birth = set_text(sets->birth);
  const std::string survival = set_text(sets->survival);
  return states.empty() ? fmt::format("B{}/S{}", birth, survival)
                        : fmt::format("{}/{}{}", survival, birth, states);
}

}  // namespace

RuleAndGrid parse_rule(std::string_view text) {
  const std::size_t colon = text.find(':');
  RuleAndGrid parsed{.rule = parse_without_grid(trimmed(text.substr(0, colon))), .grid = {}};
  if (colon != std::string_view::npos) {
    std::string suffix(text.substr(colon + 1));
    std::erase_if(suffix, is_space);
    parsed.grid = parse_grid_suffix(suffix);
  }
  return parsed;
}

std::string to_string(const Rule& rule, const Grid& grid) {
  return rule_text(rule) + grid_suffix(grid);
}

}  // namespace life
