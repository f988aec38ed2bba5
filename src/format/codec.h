// What a file format must provide. A reader reports the cells as they are drawn and what the file
// says about them; placing them on a grid is the same for every format, and is done in read.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format/cell_sink.h"
#include "format/source.h"
#include "format/text_sink.h"
#include "format/world_to_write.h"
#include "life/files.h"

namespace life {

/// The cells of a file that is itself a tree, and the places to blame if they are refused.
struct ParsedTree {
  Pattern pattern;
  std::string_view root_text;
  std::string_view highest_state_text;
};

/// All that a file says apart from what it draws on the canvas.
struct ParsedFile {
  World world;                     ///< with no pattern
  std::string_view rule_name;      ///< The rule as the file spells it, without any grid.
  std::optional<Cell> position;    ///< of the drawing's (0,0), if the file records it
  Size drawn_size;                 ///< dead cells included
  std::optional<Size> board_size;  ///< The size that a typed board states above its rows.
  std::optional<ParsedTree> tree;  ///< instead of a drawing
  /// Or instead, for a file that can be read in part: the cells in the rows of a region.
  std::function<Pattern(Box)> cells_in;
  /// Whether the drawing's coordinates are row and column numbers, which count from the grid's
  /// top-left cell and start at `ReadOptions::base`.
  bool counts_from_corner = false;
  std::vector<std::string> notes;
  std::vector<ReadHint> hints;
  bool has_dropped_marks = false;  ///< Whether some cell was not read in the state that it has.

  /// Adds a hint to the latest note. A reader never names a program's flag in a note.
  void add_hint(std::optional<Format> format, std::string effect) {
    hints.push_back({format, std::move(effect), notes.size() - 1});
  }
};

/// What a format holds besides which cells are alive.
struct Keeps {
  bool states = false;  ///< more than two
  bool rule = false;    ///< and the grid
  bool position = false;
  bool generation = false;
  bool comments = false;  ///< and the name
  bool operator==(const Keeps&) const = default;
};
inline constexpr Keeps everything{true, true, true, true, true};

/// The kinds of evidence that a text is in some format, from the strongest to the weakest.
/// Detection asks every format about one kind before it goes on to the next, and stops at the first
/// that says yes. So a format that has a signature may ignore which kind is asked about.
enum class Evidence : std::uint8_t {
  signature,    ///< The text names its format, or has a header that only this format has.
  punctuation,  ///< The text has marks that are typical of the format, such as RLE's '$'.
  rows,         ///< The text's first rows are all valid in the format.
  first_line,   ///< The text only starts like the format. Its reader will report any fault.
};

/// A text whose format is being detected.
struct TextToDetect {
  std::string_view text;        ///< The whole text.
  std::string_view hash_lines;  ///< The lines at the start that are blank or begin with '#'.
  std::string_view data_line;   ///< The next line, without padding. It is empty if there is none.
  std::string_view data;        ///< The text from the start of `data_line` on.
};

struct Codec {
  /// Whether the text shows this kind of evidence of being in the format. If it is null, the format
  /// is read only when it is named.
  bool (*recognises)(const TextToDetect& input, Evidence evidence) = nullptr;
  ParsedFile (*read)(const Source& source, CellSink& sink) = nullptr;
  /// Null if it is only read.
  void (*write)(const WorldToWrite& cells, const WriteOptions& options, TextSink& out) = nullptr;
  Keeps keeps{};
  /// For a format that lists cells: more would take hours and fill a disk.
  std::optional<std::int64_t> max_cells{};
  bool lists_dead_cells = false;  ///< so that they count too
};

const Codec& codec_for(Format format);

/// Goes by content. Throws ParseError, saying what the text looks like, if it is no pattern.
Format detect_format(const Source& source);
/// Whether its start leaves open that it is prose, with a pattern further on.
bool may_be_post(const Source& source);

}  // namespace life
