// The parsers are in frontend/value_parsers.h. Include that, and leave `cli::` off their names.
#pragma once

#include "frontend/value_parsers.h"

namespace life::cli {
using life::parse_cell_size;
using life::parse_frame_rate;
using life::parse_frames;
using life::parse_interval;
using life::parse_probability;
using life::parse_seed;
using life::parse_side;
}  // namespace life::cli
