// The rules that have names.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/text.h"

namespace life {

/// A well-known rule, which users may give by its title or an alias.
struct NamedRule {
  std::string_view title;
  std::string_view spelling;
  std::array<std::string_view, 2> aliases{};
};

/// All the named rules, in the order in which menus list them.
inline constexpr auto named_rules = std::to_array<NamedRule>({
    {"Conway's Life", "B3/S23", {"Life", "Conway"}},
    {"HighLife", "B36/S23"},
    {"Day and Night", "B3678/S34678", {"Day & Night"}},
    {"Seeds", "B2/S"},
    {"Life without Death", "B3/S012345678", {"Flakes"}},
    {"Diamoeba", "B35678/S5678"},
    {"LongLife", "B345/S5"},
    {"Morley", "B368/S245", {"Move"}},
    {"Replicator", "B1357/S1357"},
    {"Fredkin", "B1357/S02468"},
    {"3-4 Life", "B34/S34"},
    {"Persian Rug", "B234/S", {"Serviettes"}},
    {"AntiLife", "B0123478/S01234678"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"2x2", "B36/S125"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Assimilation", "B345/S4567"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"DotLife", "B3/S023"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Flock", "B3/S12"},
    {"Gnarl", "B1/S1"},
    {"HoneyLife", "B38/S238"},
    {"Just Friends", "B2-a/S12"},
    {"Live Free or Die", "B2/S0"},
    {"LowDeath", "B368/S238"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Pedestrian Life", "B38/S23"},
    {"Pseudo Life", "B357/S238"},
    {"Stains", "B3678/S235678"},
    {"tlife", "B3/S2-i34q"},
    {"Vote", "B5678/S45678"},
    {"Walled Cities", "B45678/S2345"},
});

/// Returns the rule that has this title or alias, or null. Case and punctuation are ignored.
inline const NamedRule* find_named_rule(std::string_view name) {
  const std::string key = name_key(name);
  for (const NamedRule& rule : named_rules) {
    for (const std::string_view known : {rule.title, rule.aliases[0], rule.aliases[1]}) {
      if (!known.empty() && key == name_key(known)) return &rule;
    }
  }
  return nullptr;
}

}  // namespace life
