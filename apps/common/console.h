// The two output streams. Results go to standard output; all else goes to standard error, whose
// last line may be a status line that other output wipes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

/// To standard output. Both throw if it cannot be written.
void print(std::string_view text);
void flush_output();

/// To standard error.
void print_aside(std::string_view text);
/// Likewise for a result, and so it throws if that cannot be written.
void print_result_aside(std::string_view text);
/// One line on standard error, safe for a terminal whatever it quotes.
void note(std::string_view message);
void note_all(const std::vector<std::string>& messages);

/// Replaces the status line; an empty text removes it. Any thread may call this.
void show_status(std::string_view text);

}  // namespace life::cli
