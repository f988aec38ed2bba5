// Each rank's batches grow until one takes about a second. That is long compared with a message,
// and little to lose if the job is stopped. Near the end they shrink, so that all ranks finish
// together. No result depends on where the batches are cut.
#include "cluster/batches.h"

#include <algorithm>
#include <future>
#include <map>
#include <thread>
#include <utility>

#include "base/stopwatch.h"
#include "cluster/network.h"
#include "common/failure.h"

namespace life::cluster {
namespace {

// Runs on rank 0. It assigns batches to the ranks, itself included, and puts their results in
// order.
class BatchScheduler {
 public:
  BatchScheduler(const RankWorker& worker, Batch all, std::uint64_t grain)
      : worker_(worker),
        all_(all),
        grain_(grain),
        assigned_(all.first),
        taken_(all.first),
        states_(static_cast<std::size_t>(network::ranks())) {}

  void run(const std::function<bool(Message&)>& take, const Watch& watch) {
    using namespace std::chrono_literals;
    while (taken_ < all_.end &&
           watch.proceed(share_of(taken_ - all_.first, all_.end - all_.first))) {
      assign_batches();
      if (!own_.valid()) {
        std::this_thread::sleep_for(1ms);
      } else if (own_.wait_for(2ms) == std::future_status::ready) {
        collect(0, own_.get());
      }
      while (network::has_message()) {
        network::Received received = network::receive();
        states_[static_cast<std::size_t>(received.from)].owes_reply = false;
        collect(received.from, open_reply(std::move(received.bytes)));
      }
      assign_batches();
      while (auto done = waiting_.extract(taken_)) {
        taken_ = done.mapped().first;
        if (!take(done.mapped().second)) return;
      }
    }
  }

  // Stops the batches that are running, and receives the replies that are still owed.
  void end() {
    stop_own_.request_stop();
    for (int rank = 1; rank < network::ranks(); ++rank)
      network::send(rank, Message().put(Batch{}).bytes());
    for (auto owed = std::ranges::count(states_, true, &RankState::owes_reply); owed > 0; --owed)
      network::receive();
  }

 private:
  struct RankState {
    std::optional<Batch> batch;  // The batch that the rank is working on.
    bool owes_reply = false;
    std::uint64_t grains = 1;  // The most grains that its next batch may have.
    Stopwatch since_assigned;
  };

  void assign_batches() {
    // This limits the results that can pile up behind one slow batch.
    const std::size_t most_waiting = 64 * states_.size();
    for (std::size_t rank = 0; rank < states_.size(); ++rank) {
      RankState& state = states_[rank];
      if (state.batch || assigned_ == all_.end || waiting_.size() >= most_waiting) continue;
      const std::uint64_t fair = (all_.end - assigned_) / grain_ / states_.size() / 2;
      const std::uint64_t size = std::clamp<std::uint64_t>(fair, 1, state.grains) * grain_;
      const Batch batch{assigned_, std::min(assigned_ + size, all_.end)};
      state = {batch, rank > 0, state.grains, {}};
      assigned_ = batch.end;
      if (rank > 0) {
        network::send(static_cast<int>(rank), Message().put(batch).bytes());
      } else {
        own_ = std::async(std::launch::async, [this, batch] {
          return worker_.run_batch(batch, {stop_own_.get_token()});
        });
      }
    }
  }

  void collect(int rank, Message&& result) {
    constexpr std::uint64_t largest_batch = 1 << 17;
    RankState& state = states_[static_cast<std::size_t>(rank)];
    const Batch batch = state.batch.value_or(Batch{});
    state.batch.reset();
    waiting_.try_emplace(batch.first, batch.end, std::move(result));
    const Seconds taken = state.since_assigned.read();
    if (taken < Seconds(0.5) && state.grains * grain_ < largest_batch) state.grains *= 2;
    if (taken > Seconds(4)) state.grains = divide_up<std::uint64_t>(state.grains, 2);
  }

  const RankWorker& worker_;
  Batch all_;
  std::uint64_t grain_;
  std::uint64_t assigned_;  // The items before this one have been assigned.
  std::uint64_t taken_;     // The results of the items before this one have gone to `take`.
  std::vector<RankState> states_;
  // The end and the result of each finished batch that awaits its turn, by its first item.
  std::map<std::uint64_t, std::pair<std::uint64_t, Message>> waiting_;
  std::stop_source stop_own_;
  std::future<Message> own_;  // Rank 0's own batch, which runs on another thread.
};

}  // namespace

void run_in_batches(RankGroup& ranks, Batch all, std::uint64_t grain,
                    const std::function<bool(Message&)>& take, const Watch& watch) {
  ranks.run_batches([&](const RankWorker& worker) {
    BatchScheduler scheduler(worker, all, grain);
    cli::FailureKeeper failure;
    failure.attempt([&] { scheduler.run(take, watch); });
    scheduler.end();
    failure.rethrow_if_any();
  });
}

}  // namespace life::cluster
