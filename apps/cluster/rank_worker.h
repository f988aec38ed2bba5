#pragma once

#include <cstdint>
#include <functional>

#include "cluster/grid_part.h"
#include "cluster/host.h"
#include "cluster/message.h"

namespace life::cluster {

/// Soups or trials, by number.
struct Batch {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

/// All that one rank can be asked to do: hold a part of a grid, or work through batches.
class RankWorker : public GridPart {
 public:
  /// Returns the options with this rank's defaults filled in.
  Resources resolve_resources(RunOptions options);

  /// These choose what a batch is of.
  void begin_census(const Census& blank);
  void begin_sweep(const Sweep& sweep);
  /// Gives a Census, or Trials.
  [[nodiscard]] Message run_batch(Batch batch, const Watch& watch) const {
    return job_(batch, watch);
  }
  /// Does that for each batch that rank 0 sends, until an empty one.
  void serve_batches() const;

 private:
  [[nodiscard]] RunOptions options() const;

  HostShare share_ = share_of_host();
  std::function<Message(Batch, const Watch&)> job_;
};

/// What `work` gives, or how it failed; and whether this rank has been interrupted.
std::string reply_from(const std::function<Message()>& work);
/// On rank 0. Throws the failure, if it was one.
Message open_reply(std::string reply);

}  // namespace life::cluster
