// The files that `life run` writes: its result, its checkpoint, and what a stopped run leaves.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "command.h"
#include "core/stopwatch.h"
#include "destination.h"
#include "machine.h"

namespace life::cli {

struct SaveFlags {
  Flag output{"-o,--output", "FILE",
              "Save the result: .rle, .mc, .cells, .lif, .pairs or .bits, each also .gz; - is "
              "standard output"};
  Flag output_format = Destination::format_flag();
  Flag checkpoint{"--checkpoint", "FILE",
                  "Keep a .rle, .mc or .bits file up to date, to resume from"};
  Flag checkpoint_every{"--checkpoint-every", "SECONDS", "How often (default 60)"};

  FlagGroup group() { return {"Save", {&output, &output_format, &checkpoint, &checkpoint_every}}; }
};

class RunSaves {
 public:
  /// Throws for flags that are wrong, and for a file that cannot be written.
  RunSaves(const SaveFlags& flags, const ReadOptions& shared, bool is_on_cluster);

  [[nodiscard]] const std::optional<Destination>& result() const { return result_; }
  [[nodiscard]] bool uses_standard_output() const {
    return result_ && result_->is_standard_output();
  }
  /// Throws if a file could not hold such a world.
  void require_room_for(const Rule& rule, const Grid& grid) const;
  [[nodiscard]] bool any() const { return result_ || checkpoint_; }

  /// `source` is the file that the run starts from, and `abandon` ends any save from now on.
  void begin(Stage& stage, const std::string& source, std::stop_token abandon);
  /// Writes the checkpoint if it is due, and returns the time that took. A failure is only noted,
  /// since the run itself is worth more.
  Seconds keep_up(Stage& stage);

  void save_result(const Outgoing& cells);
  /// `goal` is the generation that the run was to reach, if that is known.
  void save_stopped(const Outgoing& cells, const std::optional<Count>& goal);

 private:
  void save_checkpoint(const Outgoing& cells);
  /// If the format cannot hold the cells, saves them in one that can, and then throws.
  void save(const Destination& destination, const Outgoing& cells) const;
  void say_how_to_resume(const Destination& saved, const Count& goal) const;

  const SaveFlags& flags_;
  bool is_on_cluster_;
  std::optional<Destination> result_;
  std::optional<Destination> checkpoint_;
  Seconds interval_;
  Stopwatch since_checkpoint_;
  std::optional<Count> checkpoint_generation_;
  std::stop_token abandon_;
};

}  // namespace life::cli
