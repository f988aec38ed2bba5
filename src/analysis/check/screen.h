#pragma once

#include <string_view>
#include <vector>

#include "analysis/check/lines.h"

namespace life::check {

/// The lines of a program's output, with tabs expanded and escape codes taken out. Where the screen
/// was cleared or the cursor moved, there is an empty line of the kind `words`.
std::vector<Line> screen_lines(std::string_view text);

}  // namespace life::check
