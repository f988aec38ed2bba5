#pragma once

#include <filesystem>

namespace life {

/// Throws InputError if the file is a pattern with History marks or a timeline. A player holds
/// neither, so saving over the file would erase them.
void refuse_to_erase_marks(const std::filesystem::path& file);

}  // namespace life
