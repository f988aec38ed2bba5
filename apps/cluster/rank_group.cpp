#include "cluster/rank_group.h"

#include <utility>

#include "cluster/network.h"
#include "common/interrupts.h"

namespace life::cluster {
namespace {

// A remote call is sent as its index in this table.
constexpr auto remote_calls = std::to_array<RemoteCall>({
    remote_call<&RankWorker::resolve_resources>,
    remote_call<&RankWorker::read>,
    remote_call<&RankWorker::plan>,
    remote_call<&RankWorker::fill>,
    remote_call<&RankWorker::advance>,
    remote_call<&RankWorker::survey>,
    remote_call<&RankWorker::rows_of>,
    remote_call<&RankWorker::write_rows>,
    remote_call<&RankWorker::digest>,
    remote_call<&RankWorker::save_snapshot>,
    remote_call<&RankWorker::are_alike>,
    remote_call<&RankWorker::restore>,
    remote_call<&RankWorker::begin_census>,
    remote_call<&RankWorker::begin_sweep>,
    remote_call<&RankWorker::serve_batches>,
});

}  // namespace

void RankGroup::serve() {
  // An interrupt is only passed on in the next reply, and rank 0 decides what to do about it.
  cli::defer_interrupts();
  for (Message message(network::broadcast({})); !message.bytes().empty();
       message = Message(network::broadcast({}))) {
    network::gather(
        reply_from([&] { return remote_calls.at(message.take<std::size_t>())(worker_, message); }));
  }
}

std::vector<Message> RankGroup::send_call(RemoteCall call, Message arguments,
                                          const std::function<Message()>& on_rank_0) {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(remote_calls, call) - remote_calls.begin());
  network::broadcast(Message().put(index).bytes() + arguments.bytes());
  const std::string own =
      reply_from([&] { return on_rank_0 ? on_rank_0() : call(worker_, arguments); });
  std::vector<Message> replies;
  for (std::string& reply : network::gather(own)) replies.push_back(open_reply(std::move(reply)));
  return replies;
}

void RankGroup::run_batches(const std::function<void(const RankWorker&)>& distribute) {
  send_call(remote_call<&RankWorker::serve_batches>, Message(), [&] {
    distribute(worker_);
    return Message();
  });
}

void RankGroup::shut_down() { network::broadcast({}); }

}  // namespace life::cluster
