// The table of pattern file formats. Detection, the choice of a format by name or by extension,
// help texts and file dialogs all come from it. The rows are in formats.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "life/files.h"

namespace life {

struct Codec;

/// One row of the table of formats.
struct FormatInfo {
  Format format;
  std::string_view name;                  ///< The name that users type and see, such as "mc".
  std::vector<std::string_view> aliases;  ///< Other names that are accepted, but never shown.
  std::string_view title;                 ///< The name in a file dialog, such as "Life 1.05".
  /// The format's file extensions, each with its dot. A format that can be written has at least
  /// one, and new files get the first. If two formats share one, it selects the earlier row.
  std::vector<std::string_view> extensions;
  const Codec* codec;  ///< The functions that recognise, read and write the format.
};

/// Selects the formats that can be read, which is all of them, or those that can be written.
enum class FormatUse : std::uint8_t { read, write };

/// Returns the rows of the formats that have this use, in the table's order. RLE comes first.
std::span<const FormatInfo> formats(FormatUse use);
/// Returns the row of a format.
const FormatInfo& format_info(Format format);

/// Returns the names of the formats that have this use, for completions and lists of choices.
std::vector<std::string> format_names(FormatUse use);
/// Returns those names as a phrase for help texts and messages: "rle, mc, ... pairs or bits".
std::string listed_format_names(FormatUse use);
/// Returns the extensions that select a format for saving, as a phrase: ".rle, .mc, ... or .bits".
std::string listed_save_extensions();

/// Throws InputError, which lists the formats that can be written, if `format` is not one of them.
void require_writable(Format format);
/// Whether a format holds every state, the position, the rule, the grid, the generation and the
/// comments.
bool keeps_everything(Format format);

}  // namespace life
