#include "io/output_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace life {
namespace {

namespace fs = std::filesystem;

constexpr const char* open_files = "/proc/self/fd/";

// Opens a file that vanishes with the process, even a killed one. Returns null where the system has
// no such files.
std::FILE* open_nameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  if (access(open_files, X_OK) != 0) return nullptr;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): open is declared so
  const int file = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  return file < 0 ? nullptr : fdopen(file, "wb");
#else
  return nullptr;
#endif
}

bool give_name(std::FILE* nameless, const fs::path& name) {
  const std::string source = open_files + std::to_string(fileno(nameless));
  return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

fs::path folder_of(const fs::path& file) { return file.parent_path() / "."; }

// A new name survives a power cut only once its folder is synced. Not every system allows that.
void sync_folder_of(const fs::path& file) {
  if (const OpenFile folder{std::fopen(folder_of(file).c_str(), "rb")}) fsync(fileno(folder.get()));
}

}  // namespace

OutputFile::OutputFile(OutputClaim& claim, Draft draft) : claim_(claim) { open(draft); }

OutputFile::OutputFile(const fs::path& path) : claim_(own_claim_.emplace(path)) {
  open(Draft::hidden);
}

OutputFile::~OutputFile() {
  if (is_draft_named_) unlink(draft_.c_str());
}

void OutputFile::require_free_space(OutputClaim& claim) {
  if (claim.is_stream()) return;
  OutputFile trial(claim);
  trial.write("\n");  // A full disk still has room for an empty file.
  trial.flushed_draft();
}

void OutputFile::open(Draft draft) {
  if (claim_.is_stream()) {
    file_.reset(std::fopen(claim_.path().c_str(), "ab"));
    if (!file_) fail();
    return;
  }
  const fs::path& target = claim_.target();
  if (draft == Draft::shared) {
    draft_ = fs::path(claim_.lock_path()).replace_extension(".draft");
    unlink(draft_.c_str());  // A killed job may have left one.
  } else {
    draft_ = target.parent_path() / fmt::format(".life-{:08x}.tmp", std::random_device()());
    file_.reset(open_nameless(folder_of(target)));
  }
  if (!file_) {
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
    if (!file_) fail();
    is_draft_named_ = true;
  }
  if (struct stat old{}; stat(target.c_str(), &old) == 0 && S_ISREG(old.st_mode)) {
    // Only root may give a file away, and some file systems have no modes: neither is a failure.
    [[maybe_unused]] const int owned = fchown(fileno(file_.get()), old.st_uid, old.st_gid);
    fchmod(fileno(file_.get()), old.st_mode & 07777);
  }
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

fs::path OutputFile::flushed_draft() {
  if (std::fflush(file_.get()) != 0) fail();
  return fs::absolute(draft_);
}

void OutputFile::commit() {
  if (std::fflush(file_.get()) != 0) fail();
  if (claim_.is_stream()) return;
  // Without the sync, a crash could leave the new name on a file whose bytes never arrived.
  if (fsync(fileno(file_.get())) != 0) fail();
  if (!is_draft_named_ && !give_name(file_.get(), draft_)) fail();
  is_draft_named_ = false;  // From here on the draft is whole, and is never discarded.
  if (std::rename(draft_.c_str(), claim_.target().c_str()) != 0) keep_draft();
  sync_folder_of(claim_.target());
}

void OutputFile::keep_draft() {
  const std::string cause = std::generic_category().message(errno);
  try {
    const fs::path& rescued = claim_.rescue_path();
    if (std::rename(draft_.c_str(), rescued.c_str()) == 0) draft_ = rescued;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the draft keeps the name that it has
  }
  throw SavedElsewhereError(fmt::format("cannot replace {}: {}; saved it as {} instead",
                                        claim_.path().string(), cause, draft_.string()));
}

void OutputFile::fail() const { fail_with_errno("write", claim_.path().string()); }

GrowingFile::GrowingFile(const OutputClaim& claim, std::uint64_t kept_bytes)
    : claim_(claim), file_(std::fopen(claim.path().c_str(), claim.is_stream() ? "ab" : "a+b")) {
  if (!file_ ||
      (!claim.is_stream() && ftruncate(fileno(file_.get()), static_cast<off_t>(kept_bytes)) != 0))
    fail_with_errno("write", claim_.path().string());
}

void GrowingFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
      std::fflush(file_.get()) != 0)
    fail_with_errno("write", claim_.path().string());
}

void GrowingFile::sync() {
  if (claim_.is_stream()) return;
  if (fsync(fileno(file_.get())) != 0) fail_with_errno("write", claim_.path().string());
  if (!is_file_at(file_.get(), claim_.target()))
    throw ResourceError(claim_.path().string() + " was replaced or removed while it was written");
  sync_folder_of(claim_.target());
}

void GrowingFile::copy_to(OutputClaim& other) {
  if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail_with_errno("read", claim_.path().string());
  OutputFile copy(other);
  std::string piece(std::size_t{1} << 16, '\0');
  while (const std::size_t size = std::fread(piece.data(), 1, piece.size(), file_.get()))
    copy.write({piece.data(), size});
  if (std::ferror(file_.get()) != 0) fail_with_errno("read", claim_.path().string());
  copy.commit();
}

}  // namespace life
