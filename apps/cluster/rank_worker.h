// The functions that rank 0 calls on every rank, and the replies that carry their results back.
#pragma once

#include <cstdint>
#include <functional>

#include "cluster/grid_part.h"
#include "cluster/host.h"
#include "cluster/message.h"

namespace life::cluster {

/// The soups or trials with the numbers from `first` to `end - 1`.
struct Batch {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

/// Everything that one rank can be asked to do: hold a part of a grid, or work through batches.
class RankWorker : public GridPart {
 public:
  /// Chooses the threads, instruction set and memory for this rank's later work, and returns them.
  /// What `options` leaves unset comes from the rank's share of its host.
  Resources resolve_resources(RunOptions options);

  /// Makes later batches count the soups of this census, which has none yet.
  void begin_census(const Census& blank);
  /// Makes later batches run the trials of this sweep.
  void begin_sweep(const Sweep& sweep);
  /// Runs a batch, and returns a message that holds a Census or a vector of Trials.
  [[nodiscard]] Message run_batch(Batch batch, const Watch& watch) const {
    return job_(batch, watch);
  }
  /// Runs each batch that rank 0 sends, and replies with its result, until an empty batch comes.
  void serve_batches() const;

 private:
  [[nodiscard]] RunOptions options() const;

  HostShare share_ = share_of_host();
  std::function<Message(Batch, const Watch&)> job_;
};

/// Calls `work`, and returns a reply that holds its result or its failure, and any signal that has
/// interrupted this rank.
std::string reply_from(const std::function<Message()>& work);
/// Returns the result in a reply, or throws the failure in it. It runs on rank 0, which also takes
/// over any interrupt in the reply.
Message open_reply(std::string reply);

}  // namespace life::cluster
