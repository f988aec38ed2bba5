// The lines around a file's cells: its name, comments, rule and generation.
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

/// Throws InputError for one comment too many.
void keep_comment(World& world, std::string_view comment);
/// Files a comment line, less its mark, as the world's name ("Name: ...") or as a comment.
void add_comment(World& world, std::string_view line);
/// The reverse: the name and the comments, each line after `mark`.
void write_comments(const World& world, std::string_view mark, TextSink& out);

/// The 'N' of "#N name"; 0 if the "#" is not followed by one character alone.
char tag_of(std::string_view line);
/// A looser test, as Golly needs no space after a tag in some formats: whether the line is "#R ..."
/// for the tag 'R', say, and not a comment such as "#Rare".
bool has_tag(std::string_view line, char tag);
/// What follows the tag.
std::string_view tagged_value(std::string_view line);

/// Files a "#" line as the name ("#N"), the author ("#O") or a comment.
void add_tagged_comment(World& world, std::string_view line);
/// The reverse. The last `left_off` comments are not written.
void write_tagged_comments(const World& world, TextSink& out, std::size_t omitted_count = 0);

/// Golly has no ring grids, so one is saved as the grid inside its ring, and a comment.
void write_ring_comment(const Grid& grid, std::string_view mark, TextSink& out);
/// Trades that comment for the ring.
void restore_ring(World& world);

/// Warns, if need be, that Golly would run the file differently.
void add_note_on_b0(const World& world, std::vector<std::string>& notes);

/// Sets the grid too. A remark that follows the rule is kept as a comment.
void read_rule(const Source& source, std::string_view text, ParsedFile& file);
void read_generation(const Source& source, std::string_view text, World& world);

}  // namespace life
