// A checkpoint is an ordinary pattern file, which a run keeps up to date. Some of its comments say
// where the run started, so that --resume cannot go on from another run's file, and what the run's
// plot has sampled so far.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "cli/output/destination.h"
#include "common/start_flags.h"

namespace life::cli {

/// What a checkpoint holds about its run, beside the world.
struct CheckpointInfo {
  /// A few words that tell this run's start from others. They are empty if that is not known, and
  /// for a soup that fills its grid, which the world's own comment describes.
  std::string start{};
  std::vector<std::string> plot_samples{};

  static CheckpointInfo from_comments(const std::vector<std::string>& comments);
  /// Puts this record in the place of any that the comments have. An empty record only removes.
  void write_to(std::vector<std::string>& comments) const;

  bool operator==(const CheckpointInfo&) const = default;
};

/// The `start` of a run's record. For a pattern that is a checksum of its text, and how that was
/// read.
std::string describe_start(const StartFlags& flags, const Start& start);
/// The seed of the soup that a world came from, if its comments name one.
std::optional<std::uint64_t> soup_seed_of(const World& world);

/// Throws the InputError that says why a checkpoint cannot be resumed, and what to do instead.
[[noreturn]] void refuse_to_resume(const std::filesystem::path& file, const std::string& reason);
/// Whether the comments of the world `saved` in a checkpoint show that it is of a run from `start`,
/// whose description is given too. Throws InputError if they, its rule or its grid show otherwise.
bool is_same_run(const World& saved, const std::filesystem::path& file, const World& start,
                 const std::string& start_description);

/// Returns the extensions of the formats that keep all of a run, as a phrase: ".rle, .mc or .bits".
std::string listed_checkpoint_extensions();

class Checkpoint {
 public:
  /// Claims the file. Throws if its format could not keep all of a run.
  Checkpoint(std::string_view name, ReadOptions shared);

  /// The file with the latest generation. Once a pattern has outgrown NAME.rle, that is
  /// NAME.rle.mc, or on a cluster NAME.rle.bits.
  [[nodiscard]] const Destination& latest() const { return overflow_ ? *overflow_ : named_; }
  [[nodiscard]] const Destination& named() const { return named_; }

  /// Has the next save go to the file that was named, and remove an old run's roomier one.
  void start_over();
  void save(WorldToWrite cells, const CheckpointInfo& info, const std::stop_token& abandon);

 private:
  void move_to(Format format);

  ReadOptions shared_;
  Destination named_;
  std::optional<Destination> overflow_;
  std::optional<Destination> outdated_;
  std::optional<std::pair<Count, CheckpointInfo>> last_saved_;
};

}  // namespace life::cli
