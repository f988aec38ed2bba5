#pragma once

#include <array>
#include <string_view>

namespace life {

struct NamedRule {
  std::string_view title;
  std::string_view spelling;
  std::array<std::string_view, 2> aliases{};
};

inline constexpr auto named_rules = std::to_array<NamedRule>({
    {"Conway's Life", "B3/S23", {"Life", "Conway"}},
    {"HighLife", "B36/S23"},
    {"Day and Night", "B3678/S34678", {"Day & Night"}},
    {"Seeds", "B2/S"},
    {"Life without Death", "B3/S012345678"},
    {"Diamoeba", "B35678/S5678"},
    {"LongLife", "B345/S5"},
    {"Morley", "B368/S245"},
    {"Replicator", "B1357/S1357"},
    {"Fredkin", "B1357/S02468"},
    {"3-4 Life", "B34/S34"},
    {"Persian Rug", "B234/S"},
    {"AntiLife", "B0123478/S01234678"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
});

}  // namespace life
