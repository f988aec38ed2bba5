// The kinds of value that flags take. Each throws InputError, with an example, for bad text.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/stopwatch.h"
#include "life/geometry.h"

namespace life::cli {

/// In any form that `parse_count` reads.
std::int64_t parse_between(std::string_view text, std::int64_t least, std::int64_t most);
/// The length of a grid's side.
std::int64_t parse_side(std::string_view text);
/// "100x80".
Size parse_size(std::string_view text);
/// "-5,-5,10x10".
Box parse_region(std::string_view text);
/// "0.35" or "35%".
double parse_probability(std::string_view text);
/// Those, or ranges such as "0.1:0.9:0.1", with commas between them.
std::vector<double> parse_densities(std::string_view text);
/// How many of something: 1 or more.
std::int64_t parse_amount(std::string_view text);
/// "512M", "2G", "1.5GiB": multiples of 1024.
std::uint64_t parse_bytes(std::string_view text);
/// "60" or "0.5".
Seconds parse_seconds(std::string_view text);
std::uint64_t parse_seed(std::string_view text);
/// 0 or 1.
int parse_base(std::string_view text);
/// Generations: 1 or more.
Count parse_interval(std::string_view text);

std::int64_t parse_frames(std::string_view text);
double parse_frame_rate(std::string_view text);
int parse_cell_size(std::string_view text);

}  // namespace life::cli
