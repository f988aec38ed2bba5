// Reading and writing the lines around a file's cells: its name, comments, rule and generation.
// Several formats share these conventions.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "format/codec.h"
#include "format/source.h"
#include "format/text_sink.h"
#include "life/world.h"

namespace life {

/// Adds a comment to the world as it stands. Throws InputError if there are too many comments, or
/// this one is too long.
void keep_comment(World& world, std::string_view comment);
/// Stores a comment line, given without its mark, as the world's name if it starts "Name:", and
/// otherwise as a comment.
void add_comment(World& world, std::string_view line);
/// Writes the name and the comments as `add_comment` reads them, with `mark` before each line.
void write_comments(const World& world, std::string_view mark, TextSink& out);

/// Returns the tag of a "#" line, such as the 'N' of "#N name". Returns 0 unless the "#" is
/// followed by one character alone.
char tag_of(std::string_view line);
/// Whether a line has this tag. It is looser than `tag_of`, because in some formats Golly needs no
/// space after a tag: "#RB3/S23" has the tag 'R', but the comment "#Rare" does not.
bool has_tag(std::string_view line, char tag);
/// Returns what follows a line's tag, without padding.
std::string_view tagged_value(std::string_view line);

/// Stores a "#" line as the world's name ("#N"), its author ("#O") or a comment.
void add_tagged_comment(World& world, std::string_view line);
/// Writes the name, the comments and any ring comment as "#N", "#O" and "#C" lines. The last
/// `omitted_count` comments are left out.
void write_tagged_comments(const World& world, TextSink& out, std::size_t omitted_count = 0);

/// Writes the comment that marks a ring grid, whose outermost cells always stay dead, if `grid` is
/// one. Golly has no such grids, so one is saved as the grid inside its ring, and this comment.
void write_ring_comment(const Grid& grid, std::string_view mark, TextSink& out);
/// Removes the comment that marks a ring grid, if the world has it, and puts the ring back.
void restore_ring(World& world);

/// Adds a note if the world has a B0 rule on a finite grid, which Golly would run differently.
void add_note_on_b0(const World& world, std::vector<std::string>& notes);

/// Sets the file's rule and grid from a text such as "B3/S23:T10,8". Words that follow the rule are
/// kept as a comment. A name or a malformed rule is foreign, until the loader has looked for its
/// file.
void read_rule(const Source& source, std::string_view text, ParsedFile& file);
/// Sets the world's generation from a view of the source. Throws ParseError if it is no number.
void read_generation(const Source& source, std::string_view text, World& world);

}  // namespace life
