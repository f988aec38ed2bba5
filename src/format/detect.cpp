// Tells formats apart by content, since files are often misnamed. What is no pattern is refused,
// never read as a picture.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.h"
#include "format/codec.h"
#include "format/rle.h"

namespace life {
namespace {

constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"PK\x03\x04", "a zip archive, not a pattern; unpack it first"},
    {"\x1f\x8b", "a gzip file, which is not supported; unpack it with gunzip first"},
    {"\x89PNG", "a PNG image, not a pattern"},
    {"GIF8", "a GIF image, not a pattern"},
    {"%PDF", "a PDF document, not a pattern"},
    {"{\\rtf", "a rich text document; save it as plain text"},
    {"<", "a web page or XML, not a pattern; if it was downloaded, the download may have failed"},
    {"[M2]", "a macrocell file, which is not supported; save it from Golly as RLE"},
    {"#Life 1.0", "a Life 1.05 or 1.06 file, which is not supported; save it from Golly as RLE"},
    {"#MCell", "an MCell file, which is not supported; save it from Golly as RLE"},
});

// The first line that is neither blank nor a "#" comment; empty if there is none.
std::string_view first_data_line(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = without_padding(take_line(text));
    if (!line.empty() && !line.starts_with('#')) return line;
  }
  return text;
}

// Whether a "$" or "!" follows, in lines that hold only what RLE's items can.
bool has_rle_marks(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = without_padding(take_line(text));
    if (line.starts_with('#')) continue;
    const std::size_t mark = line.find_first_of("$!");
    const std::string_view items = line.substr(0, mark);
    if (words_of(items).size() > 1 && std::ranges::none_of(items, is_letter)) return false;
    if (mark != std::string_view::npos) return mark > 0 || line[0] == '$' || line.size() == 1;
  }
  return false;
}

}  // namespace

Format detect_format(const Source& source) {
  const std::string_view text = trimmed(source.text());
  if (text.empty()) source.fail(source.text(), "this is an empty file, not a pattern");
  for (const auto& [signature, kind] : signatures) {
    if (text.starts_with(signature)) source.fail(text, fmt::format("this looks like {}", kind));
  }
  const std::string_view line = first_data_line(text);
  if (line.empty()) source.fail(text, "this holds only '#' comments, and no pattern");

  const auto starts_with_one_of = [first = line.front()](std::string_view symbols) {
    return symbols.find(first) != std::string_view::npos;
  };
  const bool may_be_items = is_digit(line.front()) || starts_with_one_of("bo$.ABCDp");
  if (rle::is_header(line) || (may_be_items && has_rle_marks(source.from(line))))
    return Format::rle;
  if (is_pairs_heading(line)) return Format::pairs;
  const std::string cell_symbols = '.' + std::string(plaintext_live_symbols);
  if (starts_with_one_of("!.") || line.find_first_not_of(cell_symbols) == std::string_view::npos) {
    return Format::cells;
  }
  if (is_digit(line.front()) || starts_with_one_of("+-([{\"")) {
    const bool has_cells = line.find_first_not_of("0123456789bo") == std::string_view::npos;
    return has_cells && std::ranges::any_of(line, is_letter) ? Format::rle : Format::pairs;
  }
  const bool binary = text.substr(0, 4096).find('\0') != std::string_view::npos;
  source.fail(line, binary
                        ? "this looks like binary data, not a pattern"
                        : fmt::format("this looks like ordinary text ({}), not a pattern in RLE, "
                                      "plaintext or 'row column' pairs",
                                      in_quotes(line)));
}

}  // namespace life
