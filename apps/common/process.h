// What the programs ask of the operating system about their own process. The library needs none
// of it, because it never prints, exits or starts another program.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "life/geometry.h"

namespace life::platform {

/// Returns the terminal's size in characters, or none if the stream is not a terminal.
std::optional<Size> terminal_size(std::FILE* stream);

/// Returns the value of an environment variable, or an empty string if it is not set.
std::string environment(const char* variable);

/// Whether the environment names a screen that a window could open on.
bool has_display();

/// Returns the folder that holds this process's program.
std::filesystem::path program_folder();

/// Replaces this process with another program, or throws ResourceError.
[[noreturn]] void exec_program(const std::filesystem::path& program, std::vector<char*> arguments);

/// Keeps the allocator from reserving more than `ulimit -v` allows. Call it before any thread
/// starts.
void fit_allocator_to_limit();

}  // namespace life::platform
