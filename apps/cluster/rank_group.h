// Rank 0 runs the same commands as `life`, and the other ranks do as it asks. An *order* is a call
// of one of Member's functions on every rank, rank 0 included, and all answer it. So a failure
// anywhere comes back to rank 0 as an exception, and nobody is left waiting.
#pragma once

#include <algorithm>
#include <array>
#include <tuple>
#include <type_traits>
#include <vector>

#include "cluster/rank_worker.h"

namespace life::cluster {

/// Carries out a call that came as a message, and gives its result as one.
using RemoteCall = Message (*)(RankWorker&, Message&);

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

class RankGroup {
 public:
  /// On the other ranks: obeys until it is dismissed.
  void serve();

  /// The rest are for rank 0. This returns each rank's result.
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
  /// The others serve batches, which `hand_out` must end.
  void run_batches(const std::function<void(const RankWorker&)>& distribute);
  static void shut_down();

 private:
  std::vector<Message> send_call(RemoteCall call, Message arguments,
                                 const std::function<Message()>& on_rank_0 = {});

  RankWorker worker_;
};

}  // namespace life::cluster
