#include "cli/output/rescue.h"

#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

#include "common/console.h"
#include "io/gzip.h"
#include "io/output_file.h"

namespace life::cli {
namespace {

namespace fs = std::filesystem;

fs::path save_numbered(const fs::path& wanted, const SaveTo& save) {
  const std::unique_ptr<OutputClaim> claim = OutputClaim::of_new_file(wanted);
  save(*claim);
  return claim->path();
}

fs::path save_in_temporary_folder(const fs::path& wanted, const SaveTo& save) {
  std::string folder = (fs::temp_directory_path() / "lifeform-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) fail_with_errno("write", folder);
  // The name is a short one, in case the length of the other was the trouble.
  const std::string extension =
      gzip::without_suffix(wanted).extension().string() + gzip::suffix_of(wanted);
  try {
    return save_numbered(fs::path(folder) / ("result" + extension), save);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove(folder, ignored);
    throw;
  }
}

}  // namespace

bool needs_rescue() {
  try {
    throw;
  } catch (const Cancelled&) {
    return false;
  } catch (const ClosedPipeError&) {
    return false;
  } catch (const SavedElsewhereError&) {
    return false;
  } catch (const std::exception&) {
    return true;
  }
}

fs::path save_as_new_file(const fs::path& wanted, const SaveTo& save) {
  std::vector<std::function<fs::path()>> places{[&] { return save_numbered(wanted, save); }};
  if (wanted.has_parent_path())
    places.emplace_back([&] { return save_numbered(wanted.filename(), save); });
  places.emplace_back([&] { return save_in_temporary_folder(wanted, save); });

  std::exception_ptr first_failure;
  for (const auto& save_there : places) {
    try {
      return save_there();
    } catch (const std::exception&) {
      if (!needs_rescue()) throw;
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  std::rethrow_exception(first_failure);
}

void save_or_rescue(const std::function<void()>& save, const std::function<fs::path()>& rescue) {
  try {
    save();
  } catch (const std::exception&) {
    try {
      if (needs_rescue()) note("saved it as " + rescue().string() + " instead");
    } catch (const std::exception& error) {
      note(std::string("could not save it under another name either: ") + error.what());
    }
    throw;
  }
}

void save_or_rescue(OutputClaim& claim, const SaveTo& save) {
  if (claim.is_stream()) {
    save(claim);
    return;
  }
  save_or_rescue([&] { save(claim); },
                 [&] { return save_as_new_file(with_tag(claim.path(), ".rescued"), save); });
}

}  // namespace life::cli
