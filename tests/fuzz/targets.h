// What the fuzzers run, and what the tests replay their finds with. A target may refuse its input
// with a life::Error. Any other exception, such as for a broken promise, is a fault.
#pragma once

#include <string_view>

namespace life::fuzz {

/// "detection", "rle", "macrocell", "small_formats", "rules", "numbers" or "transcripts".
void run_target(std::string_view name, std::string_view input);

}  // namespace life::fuzz
