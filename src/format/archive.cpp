#include "format/archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/text.h"
#include "format/formats.h"
#include "io/file_io.h"
#include "io/gzip.h"

namespace life {
namespace {

std::string_view file_name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Returns the number of steps up and down that lead from one member's folder to another's.
std::size_t distance_between(std::string_view from, std::string_view to) {
  const auto [rest_of_from, rest_of_to] = std::ranges::mismatch(from, to);
  return static_cast<std::size_t>(std::count(rest_of_from, from.end(), '/') +
                                  std::count(rest_of_to, to.end(), '/'));
}

/// Whether a member is a folder, or something that an operating system left behind.
bool is_litter(const zip::Member& member) {
  const std::string_view name = file_name_in(member.path);
  return name.empty() || name.starts_with('.') || member.path.starts_with("__MACOSX");
}

/// How much a member's name looks like a pattern's. Only the likeliest members count as patterns.
enum class Likelihood : std::uint8_t { none, some, high };

Likelihood likelihood_of(const zip::Member& member) {
  constexpr auto never_patterns =
      std::to_array<std::string_view>({".rule", ".table", ".tree", ".colors", ".icons", ".lua",
                                       ".py", ".pl", ".htm", ".html", ".doc", ".md", ".pdf"});
  const std::string name = lower_case(file_name_in(member.path));
  const std::filesystem::path file = gzip::without_suffix(name);
  const std::string extension = file.extension().string();
  if (is_litter(member) || name.find("readme") != std::string::npos || file.stem() == "licence" ||
      file.stem() == "license" || std::ranges::count(never_patterns, extension) > 0)
    return Likelihood::none;
  const bool is_usual = extension.empty() || extension == ".mcl" || format_for(name);
  return is_usual ? Likelihood::high : Likelihood::some;
}

/// Lists paths for a message, which stays of a readable length.
std::string listed_briefly(const std::vector<std::string>& paths) {
  constexpr std::size_t most = 40;
  std::vector<std::string> shown;
  for (const std::string& path : std::span(paths).first(std::min(paths.size(), most)))
    shown.push_back('\'' + path + '\'');
  if (paths.size() > most) shown.push_back(with_commas(paths.size() - most) + " more");
  return listed(shown, "and");
}

}  // namespace

Archive::Archive(std::string_view bytes, std::string name, std::uint64_t memory_limit)
    : bytes_(bytes), name_(std::move(name)), memory_limit_(memory_limit) {
  std::optional<std::vector<zip::Member>> members = zip::members_of(bytes);
  if (!members) throw InputError(name_ + ": this zip archive is empty, cut off or damaged");
  members_ = *std::move(members);
  for (zip::Member& member : members_) std::ranges::replace(member.path, '\\', '/');  // Windows
  const auto marks_office_file = [](const zip::Member& member) {
    return member.path == "[Content_Types].xml" || member.path == "mimetype";
  };
  if (std::ranges::any_of(members_, marks_office_file))
    throw InputError(
        name_ + ": this looks like a spreadsheet or a document; export it as CSV or plain text");
}

std::vector<std::string> Archive::patterns() const {
  std::vector<std::string> paths;
  for (const Likelihood wanted : {Likelihood::high, Likelihood::some}) {
    for (const zip::Member& member : members_) {
      if (likelihood_of(member) == wanted) paths.push_back(member.path);
    }
    if (!paths.empty()) break;
  }
  return paths;
}

NamedText Archive::pattern(std::string_view member) const {
  std::vector<std::string> paths = patterns();
  if (!member.empty()) {
    const auto exact = std::ranges::find(members_, member, &zip::Member::path);
    if (exact != members_.end()) return read(*exact);
    const auto is_other = [&](const std::string& path) { return file_name_in(path) != member; };
    if (std::ranges::all_of(paths, is_other)) {
      throw InputError(fmt::format("{} has no member {}; its patterns are {}", name_,
                                   in_quotes(member),
                                   paths.empty() ? "none" : listed_briefly(paths)));
    }
    std::erase_if(paths, is_other);
  }
  if (paths.empty())
    throw InputError(name_ + " holds no pattern file, and Lifeform runs no scripts");
  if (paths.size() == 1)
    return read(*std::ranges::find(members_, paths.front(), &zip::Member::path));
  const std::string message = fmt::format(
      "{} holds {}: {}; to choose one, put its name after the archive's, as in '{}/{}'", name_,
      counted(paths.size(), "pattern"), listed_briefly(paths), name_, paths.front());
  throw SeveralPatternsError(message, std::move(paths));
}

std::optional<NamedText> Archive::find(std::string_view file_name, std::string_view near) const {
  const std::string_view near_path = near.substr(name_.size() + 1);
  std::multimap<std::size_t, const zip::Member*> by_distance;
  for (const zip::Member& member : members_) {
    if (!is_litter(member) && file_name_in(member.path) == file_name)
      by_distance.emplace(distance_between(near_path, member.path), &member);
  }
  if (by_distance.empty()) return std::nullopt;
  const auto [nearest, end] = by_distance.equal_range(by_distance.begin()->first);
  NamedText found = read(*nearest->second);
  for (auto rival = std::next(nearest); rival != end; ++rival) {
    if (const NamedText other = read(*rival->second); other.text != found.text) {
      throw InputError(fmt::format("{} could need {} or {}, which differ; unpack the one to use",
                                   near, found.name, other.name));
    }
  }
  return found;
}

NamedText Archive::read(const zip::Member& member) const {
  std::string name = name_ + '/' + member.path;
  // A text is in memory twice while its buffer grows.
  if (member.size > memory_limit_ / 2)
    throw MemoryLimitError("unpacking " + name, 2 * static_cast<double>(member.size),
                           memory_limit_);
  std::optional<std::string> text =
      zip::unpack(bytes_, static_cast<std::size_t>(&member - members_.data()));
  if (!text)
    throw InputError(name + " is damaged, encrypted, or packed by another method than deflate");
  return {std::move(name), *std::move(text)};
}

ArchivePath ArchivePath::of(const std::filesystem::path& path) {
  std::error_code ignored;
  for (std::filesystem::path file = path; file.has_relative_path(); file = file.parent_path()) {
    if (!exists(file, ignored)) continue;
    if (file == path || !is_regular_file(file, ignored)) break;
    return {file, path.lexically_relative(file).generic_string()};
  }
  return {path};
}

ReadOptions ArchivePath::applied_to(ReadOptions options) const {
  if (!member.empty()) options.member = member;
  if (!is_special_file(file))
    options.rule_path.insert(options.rule_path.begin(), file.parent_path());
  return options;
}

}  // namespace life
