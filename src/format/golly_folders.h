// Where an installed Golly keeps its rules, its patterns and the Life Lexicon.
#pragma once

#include <array>

namespace life {

inline constexpr std::array golly_folders{"/usr/local/share/golly", "/usr/share/golly"};

}  // namespace life
