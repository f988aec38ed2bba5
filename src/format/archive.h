// Zip archives of patterns and rules, such as those of Golly's collection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/zip.h"
#include "life/files.h"

namespace life {

/// A file's bytes, and what errors call it.
struct NamedText {
  std::string name;
  std::string text;
};

/// An archive that is in memory. Its methods throw InputError if it is damaged, and
/// MemoryLimitError if a member would not fit.
class Archive {
 public:
  /// Lists the members. The bytes must outlive the archive, and errors call them `name`.
  Archive(std::string_view bytes, std::string name, std::uint64_t memory_limit);

  /// Returns the paths of the members that seem to be patterns.
  [[nodiscard]] std::vector<std::string> patterns() const;
  /// Returns the member with this path, or else with this file name. If `member` is empty, it
  /// returns the only pattern. Throws SeveralPatternsError if that leaves a choice.
  [[nodiscard]] NamedText pattern(std::string_view member) const;
  /// Returns the member with this file name that is nearest to the one that `pattern` named `near`,
  /// if there is any. Throws InputError if the nearest are several that differ.
  [[nodiscard]] std::optional<NamedText> find(std::string_view file_name,
                                              std::string_view near) const;

 private:
  [[nodiscard]] NamedText read(const zip::Member& member) const;

  std::string_view bytes_;
  std::string name_;
  std::uint64_t memory_limit_;
  std::vector<zip::Member> members_;
};

/// A path that may lead into an archive, such as "a.zip/b/c.rle", in its two parts.
struct ArchivePath {
  /// Splits a path after the first part that is a file. Any other path has no member.
  static ArchivePath of(const std::filesystem::path& path);

  /// Returns the options for reading this file: with its member, and its folder first on the rule
  /// path.
  [[nodiscard]] ReadOptions applied_to(ReadOptions options) const;

  std::filesystem::path file;
  std::string member{};
};

}  // namespace life
