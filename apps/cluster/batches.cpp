// Each rank's batches grow until one takes about a second: long beside a message, and little to
// lose. Near the end they shrink, so that all finish together. No result depends on the cuts.
#include "cluster/batches.h"

#include <algorithm>
#include <future>
#include <map>
#include <thread>
#include <utility>

#include "base/stopwatch.h"
#include "cluster/network.h"

namespace life::cluster {
namespace {

class Dealer {
 public:
  Dealer(const Member& member, Batch all, std::uint64_t grain)
      : member_(member),
        all_(all),
        grain_(grain),
        dealt_(all.first),
        taken_(all.first),
        hands_(static_cast<std::size_t>(network::ranks())) {}

  void run(const std::function<bool(Message&)>& take, const Watch& watch) {
    using namespace std::chrono_literals;
    while (taken_ < all_.end &&
           watch.proceed(share_of(taken_ - all_.first, all_.end - all_.first))) {
      deal();
      if (!own_.valid()) {
        std::this_thread::sleep_for(1ms);
      } else if (own_.wait_for(2ms) == std::future_status::ready) {
        collect(0, own_.get());
      }
      while (network::has_letter()) {
        network::Letter letter = network::receive();
        hands_[static_cast<std::size_t>(letter.from)].owes_reply = false;
        collect(letter.from, open_reply(std::move(letter.bytes)));
      }
      deal();
      while (auto done = waiting_.extract(taken_)) {
        taken_ = done.mapped().first;
        if (!take(done.mapped().second)) return;
      }
    }
  }

  void end() {
    stop_own_.request_stop();
    for (int rank = 1; rank < network::ranks(); ++rank)
      network::send(rank, Message().put(Batch{}).bytes());
    for (auto owed = std::ranges::count(hands_, true, &Hand::owes_reply); owed > 0; --owed)
      network::receive();
  }

 private:
  struct Hand {
    std::optional<Batch> batch;
    bool owes_reply = false;
    std::uint64_t grains = 1;
    Stopwatch since_dealt;
  };

  void deal() {
    const std::size_t most_waiting = 64 * hands_.size();  // behind one that is slow
    for (std::size_t rank = 0; rank < hands_.size(); ++rank) {
      Hand& hand = hands_[rank];
      if (hand.batch || dealt_ == all_.end || waiting_.size() >= most_waiting) continue;
      const std::uint64_t fair = (all_.end - dealt_) / grain_ / hands_.size() / 2;
      const std::uint64_t size = std::clamp<std::uint64_t>(fair, 1, hand.grains) * grain_;
      const Batch batch{dealt_, std::min(dealt_ + size, all_.end)};
      hand = {batch, rank > 0, hand.grains, {}};
      dealt_ = batch.end;
      if (rank > 0) {
        network::send(static_cast<int>(rank), Message().put(batch).bytes());
      } else {
        own_ = std::async(std::launch::async, [this, batch] {
          return member_.work_on(batch, {stop_own_.get_token()});
        });
      }
    }
  }

  void collect(int rank, Message result) {
    constexpr std::uint64_t largest_batch = 1 << 17;
    Hand& hand = hands_[static_cast<std::size_t>(rank)];
    const Batch batch = std::exchange(hand.batch, std::nullopt).value_or(Batch{});
    waiting_.try_emplace(batch.first, batch.end, std::move(result));
    const Seconds taken = hand.since_dealt.read();
    if (taken < Seconds(0.5) && hand.grains * grain_ < largest_batch) hand.grains *= 2;
    if (taken > Seconds(4)) hand.grains = divide_up<std::uint64_t>(hand.grains, 2);
  }

  const Member& member_;
  Batch all_;
  std::uint64_t grain_;
  std::uint64_t dealt_;
  std::uint64_t taken_;
  std::vector<Hand> hands_;
  std::map<std::uint64_t, std::pair<std::uint64_t, Message>> waiting_;  // first: end and result
  std::stop_source stop_own_;
  std::future<Message> own_;  // rank 0 works too, on another thread
};

}  // namespace

void share_out(Team& team, Batch all, std::uint64_t grain,
               const std::function<bool(Message&)>& take, const Watch& watch) {
  team.lead([&](const Member& member) {
    Dealer dealer(member, all, grain);
    try {
      dealer.run(take, watch);
    } catch (const std::exception&) {
      dealer.end();
      throw;
    }
    dealer.end();
  });
}

}  // namespace life::cluster
