#include "playback/saving.h"

#include "io/file_io.h"
#include "life/files.h"

namespace life {
namespace {

bool has_marks(const std::filesystem::path& file) {
  try {
    return !is_special_file(file) && load_world(file).has_dropped_marks;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void refuse_to_erase_marks(const std::filesystem::path& file) {
  if (has_marks(file))
    throw InputError("saving over " + file.string() + " would erase its marks; name another file");
}

}  // namespace life
