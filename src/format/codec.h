// What a file format must provide. A reader reports the cells as they are drawn and what the file
// says about them; placing them on a grid is the same for every format, and is done in read.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/canvas.h"
#include "format/source.h"
#include "format/text_sink.h"
#include "format/world_to_write.h"
#include "life/files.h"

namespace life {

/// The cells of a file that is itself a tree, and the places to blame if they are refused.
struct Tree {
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
  std::optional<Tree> tree;        ///< instead of a drawing
  /// Or instead, for a file that can be read in part: the cells in the rows of a region.
  std::function<Pattern(Box)> cells_in;
  std::vector<std::string> notes;
  bool has_dropped_marks = false;  ///< Whether some cell was not read in the state that it has.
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

struct Codec {
  ParsedFile (*read)(const Source& source, Canvas& canvas) = nullptr;
  /// Null if it is only read.
  void (*write)(const WorldToWrite& cells, const WriteOptions& options, TextSink& out) = nullptr;
  Keeps keeps{};
  /// For a format that lists cells: more would take hours and fill a disk.
  std::optional<std::int64_t> most_cells{};
  bool lists_dead_cells = false;  ///< so that they count too
};

extern const Codec rle_codec;
extern const Codec macrocell_codec;
extern const Codec cells_codec;
extern const Codec life105_codec;
extern const Codec life106_codec;
extern const Codec pairs_codec;
extern const Codec bits_codec;
extern const Codec mcell_codec;
extern const Codec picture_codec;
extern const Codec apgcode_codec;

const Codec& codec_for(Format format);

/// The format that a line such as "#Life 1.06" announces.
std::optional<Format> life_1_version(std::string_view line);

/// Goes by content. Throws ParseError, saying what the text looks like, if it is no pattern.
Format detect_format(const Source& source);
/// Whether its start leaves open that it is prose, with a pattern further on.
bool may_be_post(const Source& source);

}  // namespace life
