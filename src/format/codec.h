// What a file format must provide. A reader reports the cells as they are drawn and what the file
// says about them; placing them on a grid is the same for every format, and is done in read.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/source.h"
#include "format/text_sink.h"
#include "life/files.h"

namespace life {

/// All that a file says apart from its cells.
struct Description {
  World world;                   ///< with no pattern
  std::optional<Cell> position;  ///< of the drawing's (0,0), if the file records it
  Size drawn_size;               ///< dead cells included
  std::vector<std::string> notes;
};

/// Receives a run, in the drawing's own coordinates, and the text that gave it.
using RunSink = std::function<void(const Run&, std::string_view where)>;

struct Codec {
  Description (*read)(const Source& source, const RunSink& sink);
  /// `box` is the pattern's bounding box.
  void (*write)(const World& world, Box box, int base, TextSink& out);
};

extern const Codec rle_codec;
extern const Codec cells_codec;
extern const Codec pairs_codec;

const Codec& codec_for(Format format);

/// The first is dead, and the rest alive.
inline constexpr std::string_view plaintext_symbols = ".Oo*X";
bool is_pairs_heading(std::string_view line);

/// Goes by content. Throws ParseError, saying what the text looks like, if it is no pattern.
Format detect_format(const Source& source);

/// Where the top-left cell of a drawing of this size goes, if it does not record a position.
Cell default_corner(Size drawn, const Grid& grid);

/// Files a comment line, less its mark, as the world's name ("Name: ...") or as a comment.
void add_comment(World& world, std::string_view line);
/// The reverse: the name and the comments, each line after `mark`.
void write_comments(const World& world, std::string_view mark, TextSink& out);

}  // namespace life
