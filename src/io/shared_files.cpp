#include "io/shared_files.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

namespace life {

MappedFile::MappedFile(const std::string& path) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  struct stat status{};
  if (!file || fstat(fileno(file.get()), &status) != 0) fail_with_errno("read", path);
  if (!std::in_range<std::size_t>(status.st_size))
    throw ResourceError(path + " is too large to map");
  size_ = static_cast<std::size_t>(status.st_size);
  if (size_ == 0) return;
  void* const start = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, fileno(file.get()), 0);
  if (start == MAP_FAILED) fail_with_errno("read", path);
  start_ = static_cast<char*>(start);
}

MappedFile::~MappedFile() {
  if (start_) munmap(start_, size_);
}

void MappedFile::release_pages() {
  if (since_shed_.read() < Seconds(0.005)) return;
  madvise(start_, size_, MADV_DONTNEED);
  since_shed_ = {};
}

FileSection::FileSection(const std::string& path, std::uint64_t offset)
    : name_(path), file_(std::fopen(path.c_str(), "r+b")) {
  if (!std::in_range<off_t>(offset)) throw ResourceError(path + " is too large for this system");
  if (!file_ || fseeko(file_.get(), static_cast<off_t>(offset), SEEK_SET) != 0)
    fail_with_errno("write", name_);
}

void FileSection::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
    fail_with_errno("write", name_);
}

void FileSection::sync() {
  if (std::fflush(file_.get()) != 0 || fsync(fileno(file_.get())) != 0)
    fail_with_errno("write", name_);
}

}  // namespace life
