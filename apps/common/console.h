// Writing to the two output streams. Results go to standard output, and all else to standard error.
// The last line there may be a status line, such as a progress bar, which any other output erases.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace life::cli {

/// Writes text to standard output. Throws if it cannot be written.
void print(std::string_view text);
/// Flushes standard output. Throws if it cannot be written.
void flush_output();

/// Writes text to standard error, and ignores a failure.
void print_aside(std::string_view text);
/// Writes a result to standard error. Unlike `print_aside`, it throws if that cannot be written.
void print_result_aside(std::string_view text);
/// Writes "life: " and a message as one line on standard error, with control characters made safe.
void note(std::string_view message);
/// Writes each message as `note` does, after "note: ".
void note_all(const std::vector<std::string>& messages);

/// Replaces the status line; an empty text removes it. Any thread may call this.
void show_status(std::string_view text);

}  // namespace life::cli
