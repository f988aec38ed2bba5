#include "cluster/rank_worker.h"

#include <fmt/format.h>

#include <utility>

#include "analysis/census/batch.h"
#include "cluster/network.h"
#include "common/command.h"
#include "common/failure.h"
#include "common/interrupts.h"
#include "engine/choice.h"

namespace life::cluster {

Resources RankWorker::resolve_resources(RunOptions options) {
  const RunOptions own{.threads = options.threads.value_or(share_.threads),
                       .simd = options.simd,
                       .memory = options.memory.value_or(share_.memory)};
  set_resources(choose_engine({}, {}, own).resources);
  return resources();
}

RunOptions RankWorker::options() const {
  return {.threads = resources().threads, .simd = resources().simd, .memory = resources().memory};
}

void RankWorker::begin_census(const Census& blank) {
  job_ = [this, blank, counters = SoupCounters()](Batch batch, const Watch& watch) mutable {
    Census census = blank;
    census.soups = batch.first;
    extend(census, batch.end, options(), watch, counters);
    census.soups -= batch.first;
    return Message().put(std::move(census));
  };
}

void RankWorker::begin_sweep(const Sweep& sweep) {
  job_ = [this, sweep](Batch batch, const Watch& watch) {
    std::vector<Trial> trials;
    const auto take = [&](const Trial& trial) { trials.push_back(trial); };
    run_sweep(sweep, batch.first, batch.end, take, options(), watch);
    return Message().put(std::move(trials));
  };
}

void RankWorker::serve_batches() const {
  while (true) {
    const auto batch = Message(network::receive().bytes).take<Batch>();
    if (batch.first == batch.end) return;
    // A message that comes during a batch can only be the empty batch that ends the work.
    std::stop_source ended;
    const Watch watch{ended.get_token(), [&](double /*done*/) {
                        if (network::has_message()) ended.request_stop();
                      }};
    network::send(0, reply_from([&] { return run_batch(batch, watch); }));
  }
}

std::string reply_from(const std::function<Message()>& work) {
  int status = cli::status::done;
  bool has_location = false;
  std::string result;
  try {
    result = work().bytes();
  } catch (const std::exception&) {
    const cli::Failure failure = cli::current_failure();
    status = failure.exit_status;
    has_location = failure.has_location;
    result = failure.what();
    if (network::rank() > 0)
      result += fmt::format(" (rank {}, on {})", network::rank(), network::host_name());
  }
  Message reply;
  return reply.put(cli::interrupt_signal()).put(status).put(has_location).put(result).bytes();
}

Message open_reply(std::string reply) {
  Message message(std::move(reply));
  if (const auto signal = message.take<std::optional<int>>()) cli::record_interrupt(*signal);
  const int status = message.take<int>();
  const bool has_location = message.take<bool>();
  auto result = message.take<std::string>();
  if (status != cli::status::done) throw cli::Failure(status, result, has_location);
  return Message(std::move(result));
}

}  // namespace life::cluster
