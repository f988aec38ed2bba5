#include "common/console.h"

#include <cstdio>
#include <mutex>

#include "base/text.h"
#include "io/file_io.h"

namespace life::cli {
namespace {

bool write(std::string_view text, std::FILE* stream) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

}  // namespace

void print(std::string_view text) {
  show_status({});
  if (!text.empty() && !write(text, stdout)) fail_with_errno("write", "standard output");
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_with_errno("write", "standard output");
}

void print_aside(std::string_view text) {
  show_status({});
  if (!text.empty()) write(text, stderr);
}

void print_result_aside(std::string_view text) {
  show_status({});
  if (!text.empty() && !write(text, stderr)) fail_with_errno("write", "standard error");
}

void note(std::string_view message) { print_aside("life: " + printable(message) + '\n'); }

void note_all(const std::vector<std::string>& messages) {
  for (const std::string& message : messages) note("note: " + message);
}

// The old line is erased with spaces, because they also work on terminals without escape codes.
void show_status(std::string_view text) {
  static std::mutex mutex;
  static std::size_t shown = 0;
  const std::scoped_lock lock(mutex);
  if (shown == 0 && text.empty()) return;
  constexpr std::size_t echoed_ctrl_c = 2;  // The terminal may have added "^C" to the line.
  write('\r' + std::string(shown + echoed_ctrl_c, ' ') + '\r' + std::string(text), stderr);
  shown = text.size();
}

}  // namespace life::cli
