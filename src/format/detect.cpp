// Tells formats apart by content, since files are often misnamed. What is no pattern is refused,
// never read as a picture.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.h"
#include "format/codec.h"
#include "format/informal/pairs.h"
#include "format/informal/typed_board.h"
#include "format/macrocell/macrocell.h"
#include "format/remarks.h"
#include "format/rle/rle.h"
#include "format/simple/apgcode.h"
#include "format/simple/bits.h"
#include "format/simple/plaintext.h"

namespace life {
namespace {

constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"PK\x03\x04",
     "a zip archive, not a pattern; unpack it first, or if it is a spreadsheet, export it as CSV"},
    {"\x1f\x8b", "a file that was gzipped more than once; unpack it with gunzip first"},
    {"\x89PNG", "a PNG image, not a pattern"},
    {"GIF8", "a GIF image, not a pattern"},
    {"II*", "a TIFF image, not a pattern"},
    {"%PDF", "a PDF document, not a pattern"},
    {"{\\rtf", "a rich text document; save it as plain text"},
    {"<", "a web page or XML, not a pattern; if it was downloaded, the download may have failed"},
    {"\xff\xd8\xff", "a JPEG image, not a pattern"},
    {"\xd0\xcf\x11\xe0", "an Office document; export it as CSV or plain text"},
    {"@RULE", "a .rule table, which is not a pattern, and is not supported as a rule"},
});

// A Netpbm image starts with "P2" to "P6", its width and its height. So might a list of pairs that
// is titled with its period, so the brightest value or binary pixels must follow too.
bool is_netpbm(std::string_view text) {
  if (text.size() < 3 || text[0] != 'P' || !only_of(text.substr(1, 1), "23456") ||
      !is_space(text[2]))
    return false;
  std::vector<std::string_view> words;
  for (std::string_view rest = text.substr(0, 1000); !rest.empty() && words.size() < 4;) {
    const std::string_view line = take_line(rest);
    std::ranges::copy(words_of(line.substr(0, line.find('#'))), std::back_inserter(words));
  }
  return words.size() >= 4 && to_number<int>(words[1]) > 0 && to_number<int>(words[2]) > 0 &&
         (words[3] == "255" || words[3] == "65535" || printable(words[3]) != words[3]);
}

// What a text starts with.
struct Opening {
  std::string_view data_line;  // the first that is neither blank nor a "#" line, if any
  std::optional<Format> announced;
  bool has_life105_tag = false;
};

Opening opening_of(std::string_view text) {
  Opening opening;
  while (!text.empty() && opening.data_line.empty()) {
    const std::string_view line = without_padding(take_line(text));
    if (!line.starts_with('#')) {
      opening.data_line = line;
    } else if (!opening.announced) {
      opening.announced = life_1_version(line);
      opening.has_life105_tag |=
          has_tag(line, 'P') || (has_tag(line, 'R') && line.find('/') != std::string_view::npos);
    }
  }
  return opening;
}

// Whether a "$" or "!" follows, before any line that holds numbers alone or has words.
bool has_rle_marks(std::string_view text) {
  bool has_counts = false;
  while (!text.empty()) {
    const std::string_view line = without_padding(take_line(text));
    if (line.starts_with('#')) continue;
    const std::string_view items = line.substr(0, line.find_first_of("$!#"));
    if (std::ranges::none_of(items, is_letter) &&
        items.find_first_of(" \t,;") != std::string_view::npos)
      return false;
    has_counts |= !only_of(items, plaintext_symbols);
    // In plaintext, a "!" that starts a line is a comment.
    if (line.starts_with('!')) return has_counts;
    if (items.size() < line.size() && line[items.size()] != '#')
      return line[items.size()] == '$' || words_of(items).size() == 1;
  }
  return false;
}

// Plaintext keeps to its own symbols. Its "!" comments settle the matter, and give better errors.
bool is_plaintext(std::string_view text) {
  std::string symbols;
  bool is_padded = false;
  for (int rows = 0; rows < 1000 && !text.empty(); ++rows) {
    const std::string_view padded = take_line(text);
    const std::string_view line = without_padding(padded);
    if (line.starts_with('!')) return true;
    if (!is_plaintext_row(line)) return false;
    is_padded |= !line.empty() && line.data() != padded.data();
    for (const char symbol : plaintext_symbols) {
      if (line.find(symbol) != std::string_view::npos && symbols.find(symbol) == std::string::npos)
        symbols += symbol;
    }
  }
  // With no '.', the dead cells may be the spaces, or one of two other symbols.
  return symbols.find('.') != std::string::npos || (symbols.size() <= 1 && !is_padded);
}

// The formats that say what they are.
std::optional<Format> declared_format(const Source& source, const Opening& opening) {
  const std::string_view line = opening.data_line;
  if (name_key(without_padding(source.text()).substr(0, 6)) == "mcell") return Format::mcell;
  if (line.starts_with(macrocell::signature)) return Format::macrocell;
  if (rle::is_header(line)) return Format::rle;
  if (opening.announced) return opening.announced;
  if (is_apgcode(line)) return Format::apgcode;
  if (line.empty()) return std::nullopt;
  const bool may_be_items = is_digit(line.front()) || only_of(line.substr(0, 1), "bo$.AB");
  // The remarks under a typed board may well have a '!'.
  if (may_be_items && has_rle_marks(source.from(line)) &&
      !(is_digit(line.front()) && typed_board::states_its_size(source.text())))
    return Format::rle;
  if (opening.has_life105_tag && only_of(line, plaintext_symbols)) return Format::life105;
  return std::nullopt;
}

}  // namespace

bool may_be_post(const Source& source) {
  const std::string_view text = trimmed(source.text());
  const auto starts_text = [&](const auto& signature) { return text.starts_with(signature.first); };
  if (text.starts_with(bits::signature) || text.starts_with('!') ||
      std::ranges::any_of(signatures, starts_text))
    return false;
  const Opening opening = opening_of(text);
  const std::string_view line = opening.data_line;
  const bool is_mangled = line.starts_with('x') && line.find(no_break_space) != std::string::npos;
  const std::optional<Format> format = declared_format(source, opening);
  const bool is_sentence =
      format == Format::rle && !rle::is_header(line) && words_of(line.substr(0, 80)).size() > 2;
  return is_mangled || is_sentence || !format;
}

Format detect_format(const Source& source) {
  if (source.text().starts_with(bits::signature)) return Format::bits;
  const std::string_view text = trimmed(source.text());
  if (text.empty()) source.fail(source.text(), "this is an empty file, not a pattern");
  for (const auto& [signature, kind] : signatures) {
    if (text.starts_with(signature)) source.fail(text, fmt::format("this looks like {}", kind));
  }
  if (is_netpbm(text)) source.fail(text, "this looks like a PPM, PGM or PBM image, not a pattern");
  const Opening opening = opening_of(text);
  if (const std::optional<Format> format = declared_format(source, opening)) return *format;
  if (text.substr(0, 4096).find('\0') != std::string_view::npos) {
    source.fail(
        text, text.starts_with("BM")
                  ? "this looks like a BMP image, not a pattern"
                  : "this looks like binary data, not a pattern; if it is text, save it as UTF-8");
  }
  if (is_plaintext(text)) return Format::cells;
  if (typed_board::is_board(source.text())) return Format::picture;

  const std::string_view line = opening.data_line;
  if (line.empty())
    source.fail(text, "this holds only '#' comments, and no pattern; live cells are drawn as 'O'");
  // These are broken, and their readers can say where.
  if (only_of(line, "0123456789bo") && is_digit(line.front()) &&
      std::ranges::any_of(line, is_letter))
    return Format::rle;
  if (line.starts_with('!') || line.starts_with('.')) return Format::cells;
  if (pairs::starts_list(text) || is_digit(line.front())) return Format::pairs;
  source.fail(line,
              fmt::format("this looks like ordinary text ({}), not a pattern", in_quotes(line)));
}

}  // namespace life
