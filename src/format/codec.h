// The interface that a file format implements. A reader passes the file's cells to a CellSink, in
// the file's own coordinates, and returns everything else as a ParsedFile. Those cells are called
// the drawing. Placing a drawing on a grid is the same for every format: see placement.h.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/cell_sink.h"
#include "format/source.h"
#include "format/text_sink.h"
#include "format/world_to_write.h"
#include "life/files.h"

namespace life {

/// The cells of a file that its reader turns directly into a Pattern, already in place.
struct ParsedTree {
  Pattern pattern;
  std::string_view root_text;           ///< Where an error about the whole pattern points.
  std::string_view highest_state_text;  ///< Where an error about an unknown state points.
};

/// Everything that a reader found in a file, apart from the drawing that it sent to its CellSink.
struct ParsedFile {
  World world;  ///< The rule, grid, generation, name and comments. Its pattern stays empty.
  std::string_view rule_name;    ///< The rule as the file spells it, without any grid.
  std::optional<Cell> position;  ///< Where the drawing's (0,0) goes, if the file records that.
  Size drawn_size;  ///< The drawing's size, with its dead margins. It is centred by this.
  std::optional<Size> board_size;  ///< The size that a typed board states above its rows.
  std::optional<ParsedTree> tree;  ///< The cells, if the reader built them and drew nothing.
  /// Returns the cells in the rows of a region. A reader sets this, and draws nothing, if its
  /// format lets rows be read on their own.
  std::function<Pattern(Box)> cells_in;
  /// Whether the drawing's coordinates are row and column numbers, which count from the grid's
  /// top-left cell and start at `ReadOptions::base`.
  bool counts_from_corner = false;
  /// Whether a state that the file's rule lacks is just another colour of live cell, as in MCell.
  bool takes_unknown_states_as_alive = false;
  std::vector<std::string> notes;  ///< What the user should know about how the text was read.
  std::vector<ReadHint> hints;     ///< Other ways to read the text: see `add_hint`.
  bool has_dropped_marks = false;  ///< Whether some cell was not read in the state that it has.

  /// Adds a note, which is formatted as by fmt::format.
  template <class... Values>
  void add_note(fmt::format_string<const Values&...> text, const Values&... values) {
    notes.push_back(fmt::format(text, values...));
  }
  /// Adds a hint to the latest note. A reader never names a program's flag in a note.
  void add_hint(std::optional<Format> format, std::string_view effect) {
    hints.push_back({.format = format, .effect = {}, .note = notes.size() - 1});
    hints.back().effect = effect;
  }
};

/// What a format can store besides which cells are alive. Saving refuses a pattern whose states
/// would be lost, and returns a note about any other loss.
struct Keeps {
  bool states = false;      ///< Whether it stores more than two states.
  bool rule = false;        ///< Whether it stores the rule and the grid.
  bool position = false;    ///< Whether it stores where the pattern lies.
  bool generation = false;  ///< Whether it stores the generation.
  bool comments = false;    ///< Whether it stores the name and the comments.
  bool operator==(const Keeps&) const = default;
};
/// The `Keeps` of a format that loses nothing.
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
};

/// The functions and limits of one format. The format's file defines it as `extern const`, and a
/// row of the table in formats.cpp points to it.
struct Codec {
  /// Whether the text shows this kind of evidence of being in the format. If it is null, the format
  /// is read only when it is named.
  bool (*recognises)(const TextToDetect& input, Evidence evidence) = nullptr;
  /// Reads a text, and reports any fault through `source`. It may be called again on the same text,
  /// to find the cell that is at fault, and must then draw the same cells.
  ParsedFile (*read)(const Source& source, CellSink& sink) = nullptr;
  /// Writes a world that fits the limits below. It is null if the format is read-only.
  void (*write)(const WorldToWrite& cells, const WriteOptions& options, TextSink& out) = nullptr;
  Keeps keeps{};
  /// The most cells that may be written, since more would take hours and fill a disk. It is unset
  /// for a format that does not list cells one by one.
  std::optional<std::int64_t> max_cells{};
  bool lists_dead_cells = false;  ///< Whether dead cells count towards `max_cells` too.
};

/// Returns the codec of a format.
const Codec& codec_for(Format format);

/// Returns the format that a text's content shows. Throws ParseError, saying what the text looks
/// like, if it is not a pattern.
Format detect_format(const Source& source);
/// Whether a text starts in such a way that it could be a forum post, with a pattern further on.
bool may_be_post(const Source& source);

}  // namespace life
