// Reads the patterns of the Life Lexicon, from the pages that come with an installed Golly.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace life {

/// An entry of the Lexicon that shows a pattern.
struct LexiconEntry {
  std::string name;
  std::string rows;  ///< The entry's first picture, as lines of '.' and 'O'.
};

/// Returns the entries of the pages in a folder, which need not exist.
std::vector<LexiconEntry> read_lexicon(const std::filesystem::path& folder);

}  // namespace life
