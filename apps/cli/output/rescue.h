// Rescuing work means saving it under another name when it cannot go to the file that was asked
// for, as when the disk is full.
#pragma once

#include <filesystem>
#include <functional>

#include "io/output_claim.h"

namespace life::cli {

/// A function that writes the whole of a claimed file.
using SaveTo = std::function<void(OutputClaim&)>;

/// Whether the exception that is being handled leaves work unsaved against the user's wish. It does
/// not after an abandoned save or a closed pipe, or if the file was kept under another name.
bool needs_rescue();

/// Saves a file that replaces nothing, and returns its path. That is `wanted`, with a number if the
/// name is taken. If that cannot be written, the current folder is tried, and then a new private
/// folder among the temporary files, since either may be on another disk.
std::filesystem::path save_as_new_file(const std::filesystem::path& wanted, const SaveTo& save);

/// Calls `save`. If that fails and `needs_rescue`, this calls `rescue`, and prints the path that it
/// returns. Either way, it throws what `save` threw.
void save_or_rescue(const std::function<void()>& save,
                    const std::function<std::filesystem::path()>& rescue);
/// Saves to a claimed file, and rescues the work as NAME.rescued.EXT if that fails. What goes to a
/// device or a pipe is not rescued.
void save_or_rescue(OutputClaim& claim, const SaveTo& save);

}  // namespace life::cli
