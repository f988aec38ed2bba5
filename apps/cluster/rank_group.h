// Rank 0 runs the same commands as `life`, and the other ranks serve its remote procedure calls. A
// remote call runs one of RankWorker's methods on every rank, rank 0 included, and all of them
// reply. So a failure anywhere comes back to rank 0 as an exception, and no rank is left waiting.
#pragma once

#include <tuple>
#include <type_traits>
#include <vector>

#include "cluster/rank_worker.h"

namespace life::cluster {

/// A function that takes a method's arguments from a message, calls it, and returns its result as a
/// message.
using RemoteCall = Message (*)(RankWorker&, Message&);

/// The result type of a method, and the functions that put its arguments into a message and take
/// them out.
template <class Function>
struct Signature;
template <class Class, class Returned, class... Parameters>
struct Signature<Returned (Class::*)(Parameters...)> {
  using Result = Returned;
  static void put(Message& message, const std::decay_t<Parameters>&... arguments) {
    (message.put(arguments), ...);
  }
  static auto take([[maybe_unused]] Message& message) {
    return std::tuple<std::decay_t<Parameters>...>{message.take<std::decay_t<Parameters>>()...};
  }
};
template <class Class, class Returned, class... Parameters>
struct Signature<Returned (Class::*)(Parameters...) const>
    : Signature<Returned (Class::*)(Parameters...)> {};

/// The RemoteCall for one of RankWorker's methods. It must be in the table in rank_group.cpp.
template <auto function>
Message remote_call(RankWorker& worker, Message& arguments) {
  using Call = Signature<decltype(function)>;
  const auto call = [&](const auto&... values) { return (worker.*function)(values...); };
  if constexpr (std::is_void_v<typename Call::Result>) {
    std::apply(call, Call::take(arguments));
    return Message();
  } else {
    return Message().put(std::apply(call, Call::take(arguments)));
  }
}

/// This rank's connection to the others. Every rank makes one at the same time. Rank 0 then makes
/// calls, and the others `serve` them.
class RankGroup {
 public:
  /// Answers rank 0's calls until it shuts the group down. Every other rank calls this.
  void serve();

  /// Calls a method of RankWorker on every rank, and returns the results in order of rank, unless
  /// the method returns void. Throws the first rank's failure, if any fails.
  template <auto function>
  auto call_all(const auto&... arguments) {
    using Call = Signature<decltype(function)>;
    Message message;
    Call::put(message, arguments...);
    std::vector<Message> replies = send_call(remote_call<function>, message);
    if constexpr (!std::is_void_v<typename Call::Result>) {
      std::vector<typename Call::Result> results;
      results.reserve(replies.size());
      for (Message& reply : replies) results.push_back(reply.take<typename Call::Result>());
      return results;
    }
  }
  /// Has the other ranks serve batches while rank 0 runs `distribute`, which must end by sending
  /// each of them an empty batch.
  void run_batches(const std::function<void(const RankWorker&)>& distribute);
  /// Makes `serve` return on the other ranks.
  static void shut_down();

 private:
  std::vector<Message> send_call(RemoteCall call, Message arguments,
                                 const std::function<Message()>& on_rank_0 = {});

  RankWorker worker_;
};

}  // namespace life::cluster
