#include "cli/run/checkpoint.h"

#include <fmt/format.h>

#include <fstream>
#include <utility>

#include "base/digest.h"
#include "base/text.h"
#include "cli/output/resume.h"
#include "common/console.h"
#include "format/rule_file/embedding.h"
#include "system/memory.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

namespace fs = std::filesystem;

// Saved checkpoints depend on these labels, and on the descriptions of starts. A test pins them.
constexpr std::string_view start_label = "Lifeform: a checkpoint of a run from ";
constexpr std::string_view plot_label = "Lifeform: plot ";

std::uint32_t checksum_of_pattern(const std::string& argument) {
  if (!has_content(argument)) {
    const PatternText found = find_pattern(argument, platform::memory_limit({}));
    return crc32_of(found.path ? found.path->member : "", crc32_of(found.text));
  }
  std::ifstream file(argument, std::ios::binary);
  std::string piece(std::size_t{1} << 16, '\0');
  std::uint32_t checksum = 0;
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0)
    checksum = crc32_of({piece.data(), static_cast<std::size_t>(file.gcount())}, checksum);
  return checksum;
}

ReadOptions for_checkpoints(ReadOptions shared) {
  if (shared.memory) *shared.memory /= 8;  // The engine has most of it while one is written.
  return shared;
}

Destination claim_checkpoint(const fs::path& path, const ReadOptions& shared) {
  const std::optional<Format> format = format_for(path);
  if (!format || !keeps_everything(*format)) {
    throw InputError(fmt::format("{} must end in {}, and perhaps .gz: only those keep all of a run",
                                 in_quotes(path.string()), listed_checkpoint_extensions()));
  }
  if (is_special_file(path)) throw InputError(in_quotes(path.string()) + " is not a regular file");
  return {path.string(), Destination::format_flag(), shared};
}

}  // namespace

CheckpointInfo CheckpointInfo::from_comments(const std::vector<std::string>& comments) {
  CheckpointInfo info;
  for (const std::string& line : comments) {
    if (line.starts_with(start_label)) info.start = line.substr(start_label.size());
    if (line.starts_with(plot_label)) info.plot_samples.push_back(line.substr(plot_label.size()));
  }
  return info;
}

void CheckpointInfo::write_to(std::vector<std::string>& comments) const {
  std::erase_if(comments, [](const std::string& line) {
    return line.starts_with(start_label) || line.starts_with(plot_label);
  });
  std::vector<std::string> lines;
  if (!start.empty()) lines.push_back(std::string(start_label) + start);
  for (const std::string& line : plot_samples) lines.push_back(std::string(plot_label) + line);
  // An embedded rule runs to the end of the comments, so these go before it.
  comments.insert(comments.end() - std::ssize(embedded_rules(comments)), lines.begin(),
                  lines.end());
}

std::string describe_start(const StartFlags& flags, const Start& start) {
  if (start.soup)
    return start.world.grid.is_finite() ? "" : "a soup of " + to_string(start.soup->box.size());
  const std::optional<std::uint32_t> checksum =
      can_be_read_again(flags) ? checksum_of_pattern(flags.pattern.text()) : start.piped_checksum;
  if (!checksum) return "";
  const std::string description = fmt::format("the pattern with checksum {:08x}", *checksum);
  if (start.format == Format::pairs)
    return fmt::format("{}, as pairs from {}", description, flags.read.options().base);
  return fmt::format("{}, as {}", description, name(start.format.value_or(Format::rle)));
}

std::string listed_checkpoint_extensions() {
  std::vector<std::string> extensions;
  for (const FormatInfo& info : formats(FormatUse::write)) {
    if (keeps_everything(info.format)) extensions.emplace_back(info.extensions.front());
  }
  return listed(extensions, "or");
}

Checkpoint::Checkpoint(std::string_view name, ReadOptions shared)
    : shared_(for_checkpoints(std::move(shared))), named_(claim_checkpoint(name, shared_)) {
  if (named_.format() != Format::rle) return;
  for (const Format format : {Format::bits, Format::macrocell}) {
    if (has_content(with_added_extension(named_.path(), format))) move_to(format);
  }
}

void Checkpoint::move_to(Format format) {
  overflow_ = claim_checkpoint(with_added_extension(named_.path(), format), shared_);
}

void Checkpoint::start_over() { outdated_ = std::exchange(overflow_, std::nullopt); }

void Checkpoint::save(WorldToWrite cells, const CheckpointInfo& info,
                      const std::stop_token& abandon) {
  std::pair state{cells.world.generation, info};
  if (state == last_saved_) return;
  const std::optional<Destination> outdated = std::exchange(outdated_, std::nullopt);
  if (outdated) fs::remove(outdated->path());
  if (!can_hold(latest().format(), cells)) {
    move_to(format_that_holds(cells));
    note("note: the pattern is too large for RLE, so the checkpoint is now " +
         latest().path().string());
  }
  info.write_to(cells.world.comments);
  latest().save(std::move(cells), abandon);
  last_saved_ = std::move(state);
}

}  // namespace life::cli
