#include "life/census.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "analysis/census/batch.h"
#include "analysis/census/soup_counter.h"
#include "analysis/identify/fate.h"
#include "base/text.h"
#include "engine/choice.h"
#include "life/error.h"
#include "system/ordered_work.h"

namespace life {

bool append(Census& census, const Census& later) {
  census.soups += later.soups;
  for (const auto& [code, count] : later.objects) census.objects[code] += count;
  for (const auto& [code, soups] : later.samples) {
    for (const std::uint64_t soup : soups) record(census, code, 0, soup);
  }
  for (const Lifespan lifespan : later.longest_lived) record(census.longest_lived, lifespan);
  for (const Lifespan lifespan : later.diehards) record(census.diehards, lifespan);
  return census.soups != batch_soups || !census.explodes();
}

bool Census::explodes() const {
  const auto found = objects.find(exploded_code);
  return found != objects.end() && 2 * found->second > soups;
}

void extend(Census& census, std::uint64_t soups, const RunOptions& options, const Watch& watch) {
  SoupCounters counters;
  extend(census, soups, options, watch, counters);
}

void extend(Census& census, std::uint64_t soups, const RunOptions& options, const Watch& watch,
            SoupCounters& counters) {
  check_runnable(census.rule, {}, options);
  if (!census.rule.has_table())
    throw InputError(
        "a census needs a rule that is a table of 3x3 squares, such as B3/S23 or 345/2/4, "
        "because only under those are objects told apart and given apgcodes");
  if (!has_objects(census.rule)) throw InputError("a census needs a rule without B0");
  if (census.root.empty() || printable(census.root) != census.root ||
      trimmed(census.root) != census.root)
    throw InputError("a root is one line of text, with no spaces at its ends");
  census.symmetry = parse_symmetry(census.symmetry);
  Resources resources = choose_engine(census.rule, {}, options).resources;
  const std::uint64_t first = std::min(census.soups, soups);
  const std::uint64_t batches = divide_up(soups - first, batch_soups);

  // Half of the memory is divided among the threads. A batch that needs more than its thread's
  // share is counted again with the other half, which one batch has at a time.
  constexpr std::uint64_t min_memory_per_thread = 8 << 20;
  const std::uint64_t memory = resources.memory;
  Resources spare = resources;
  spare.memory = memory / 2;
  std::mutex spare_mutex;
  resources.threads = static_cast<unsigned>(std::clamp<std::uint64_t>(
      std::min(batches, memory / 2 / min_memory_per_thread), 1, resources.threads));
  resources.memory = memory / 2 / resources.threads;

  counters.resize(resources.threads);
  const auto count_with = [&, soup = SoupName{census.root, 0, census.symmetry}](
                              SoupCounter& counter, const OrderedTask& task) -> Delivery {
    Census batch;
    SoupName next = soup;
    for (next.number = first + (task.number * batch_soups);
         next.number < soups && batch.soups < batch_soups; ++next.number) {
      if (task.stop.stop_requested()) throw Cancelled("the census was stopped");
      counter.count(next, batch, task.stop);
    }
    return [&census, batch = std::move(batch)] { return append(census, batch); };
  };
  const auto count_batch = [&, rule = require_moore(census.rule)](const OrderedTask& task) {
    std::shared_ptr<SoupCounter>& counter = counters[task.worker];
    try {
      if (!counter) counter = std::make_shared<SoupCounter>(rule, resources);
      return count_with(*counter, task);
    } catch (const MemoryLimitError&) {
      counter.reset();  // It may have ranked soups of this batch already.
      const std::scoped_lock lock(spare_mutex);
      SoupCounter larger(rule, spare);
      return count_with(larger, task);
    }
  };
  try {
    work_in_order(batches, resources.threads, count_batch, watch);
  } catch (const MemoryLimitError&) {
    // The caught error names only a share of the limit that the caller gave.
    throw MemoryLimitError("the census", memory);
  }
}

}  // namespace life
