// An entry starts with its name in bold, and each of its pictures is the text of a link.
#include "frontend/lexicon.h"

#include <string_view>

#include "base/text.h"
#include "io/file_io.h"

namespace life {
namespace {

/// Returns what lies between the first `open` and the next `close`, or nothing if there are none.
std::string_view between(std::string_view text, std::string_view open, std::string_view close) {
  const std::size_t start = text.find(open);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + open.size());
  return text.substr(0, text.find(close));
}

}  // namespace

std::vector<LexiconEntry> read_lexicon(const std::filesystem::path& folder) {
  constexpr std::string_view entry_start = "<p><a name=";
  constexpr std::uint64_t largest_page = 16 << 20;
  std::vector<LexiconEntry> entries;
  for (const char letter : std::string_view("1abcdefghijklmnopqrstuvwxyz")) {
    const std::filesystem::path path = folder / (std::string("lex_") + letter + ".htm");
    if (std::error_code ignored; !is_regular_file(path, ignored)) continue;
    const std::string page = read_file(path, largest_page);
    for (std::size_t at = page.find(entry_start); at != std::string::npos;
         at = page.find(entry_start, at + 1)) {
      const std::string_view entry =
          between(std::string_view(page).substr(at), entry_start, entry_start);
      const std::string_view rows = trimmed(between(entry, "\"lexpatt:\">", "</a>"));
      if (!rows.empty() && only_of(rows, ".O\r\n"))
        entries.push_back({std::string(between(entry, "<b>", "</b>")), std::string(rows) + '\n'});
    }
  }
  return entries;
}

}  // namespace life
