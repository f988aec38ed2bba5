// Saving work that cannot go to the file that was asked for.
#pragma once

#include <filesystem>
#include <functional>

#include "io/output_claim.h"

namespace life::cli {

/// Writes the whole of a claimed file.
using SaveTo = std::function<void(OutputClaim&)>;

/// Whether the exception that is being handled leaves work unsaved against the user's wish. It does
/// not after an abandoned save or a closed pipe, or if the file was kept under another name.
bool needs_rescue();

/// Saves a file that replaces nothing, and returns its path. That is `wanted`, with a number if the
/// name is taken. If that cannot be written, the current folder is tried, and then a new private
/// folder among the temporary files, since either may be on another disk.
std::filesystem::path save_as_new_file(const std::filesystem::path& wanted, const SaveTo& save);

/// Calls `save`. If its failure calls for it, this calls `rescue`, says where that put the work,
/// and throws what `save` did.
void save_or_rescue(const std::function<void()>& save,
                    const std::function<std::filesystem::path()>& rescue);
/// Likewise, with NAME.rescued.EXT as the second name. A device or a pipe has no second name.
void save_or_rescue(OutputClaim& claim, const SaveTo& save);

}  // namespace life::cli
