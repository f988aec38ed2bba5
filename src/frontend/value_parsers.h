// Parsers for the values that users type, as flags or in dialogs. For bad text, each throws an
// InputError that says what is wanted. Whole numbers may take any form that `parse_count` reads.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/stopwatch.h"
#include "life/geometry.h"

namespace life {

/// Reads a whole number from `least` to `most`.
std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most);
/// Reads the length of a grid's side, from 1 to `Grid::max_side`.
std::int64_t parse_side(std::string_view text);
/// Reads a width and a height, such as "100x80".
Size parse_size(std::string_view text);
/// Reads a rectangle's top-left cell and size, such as "-5,-5,10x10".
Box parse_region(std::string_view text);
/// Reads a probability, such as "0.35" or "35%".
double parse_probability(std::string_view text);
/// Reads a comma-separated list of probabilities and of ranges such as "0.1:0.9:0.1".
std::vector<double> parse_densities(std::string_view text);
/// Reads a number of things, such as soups or trials, from 1 to 10^15.
std::int64_t parse_amount(std::string_view text);
/// Reads an amount of memory, such as "512M", "2G" or "1.5GiB". The units are powers of 1024.
std::uint64_t parse_bytes(std::string_view text);
/// Reads a positive number of seconds, such as "60" or "0.5".
Seconds parse_seconds(std::string_view text);
/// Reads a random seed, which is a whole number below 2^64.
std::uint64_t parse_seed(std::string_view text);
/// Reads the number of the first row and column, which is 0 or 1.
int parse_base(std::string_view text);
/// Reads a number of generations that is 1 or more, and of any size.
Count parse_interval(std::string_view text);

/// Reads the number of frames in a picture or an animation, from 1 to 100,000.
std::int64_t parse_frames(std::string_view text);
/// Reads an animation's frames per second, from 0.01 to the 50 that a GIF allows.
double parse_frame_rate(std::string_view text);
/// Reads the side of a cell in a picture, from 1 to 1,024 pixels.
int parse_cell_size(std::string_view text);

}  // namespace life
