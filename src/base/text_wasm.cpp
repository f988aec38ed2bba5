// Reading a real number without `from_chars`. WebAssembly has only the C locale, so `strtod` reads
// the same texts, and also hexadecimal numbers and leading spaces, which are refused here.
#include <cerrno>
#include <cstdlib>

#include "base/text.h"

namespace life {

template <>
std::optional<double> to_number<double>(std::string_view text) {
  if (text.empty() || is_space(text.front()) || text.find_first_of("xX") != std::string_view::npos)
    return std::nullopt;
  const std::string terminated(text);
  char* stop = nullptr;
  errno = 0;
  const double value = std::strtod(terminated.c_str(), &stop);
  return errno == 0 && stop == std::to_address(terminated.end()) ? std::optional(value)
                                                                 : std::nullopt;
}

}  // namespace life
