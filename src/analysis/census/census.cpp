// Nearly every soup settles within a few thousand generations, into objects that have been seen
// before. A SoupRunner deals with those quickly, and the rest get the slower search in
// identify/fate.h.
#include "life/census.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "analysis/census/batch.h"
#include "analysis/census/soup_runner.h"
#include "analysis/census/soups.h"
#include "analysis/identify/fate.h"
#include "base/text.h"
#include "engine/choice.h"
#include "life/error.h"
#include "system/ordered_work.h"

namespace life {
namespace {

using namespace objects;

constexpr const char* exploded = "zz_EXPLOSIVE";
constexpr const char* replicated = "zz_REPLICATOR";
constexpr const char* never_settled = "PATHOLOGICAL";

/// Adds `count` objects with this code, and keeps the soup as a sample if there is room.
void record(Census& census, const std::string& code, std::uint64_t count, std::uint64_t soup) {
  census.objects[code] += count;
  std::vector<std::uint64_t>& samples = census.samples[code];
  if (samples.size() < Census::most_samples && (samples.empty() || samples.back() != soup))
    samples.push_back(soup);
}

}  // namespace

/// Runs soups on one thread, and adds what they leave to a census.
class SoupCounter {
 public:
  SoupCounter(const MooreRule& rule, const Resources& resources)
      : rule_(rule),
        options_{.threads = 1, .simd = resources.simd, .memory = resources.memory / 2},
        cache_(rule, {.memory = resources.memory / 4}),
        runner_(rule, resources, cache_) {}

  void count(const SoupName& soup, Census& census, const std::stop_token& stop) {
    cache_.trim();
    if (const std::optional<Ash> ash = runner_.settle(soup_cells(soup))) {
      for (const PlacedObject& placed : *ash) {
        for (const std::string& code : cache_.apgcodes(*placed.object))
          record(census, code, 1, soup.number);
      }
    } else if (runner_.is_replicating()) {
      record(census, replicated, 1, soup.number);
    } else {
      const Identity fate = fate_of_soup(Pattern(runner_.cells()), rule_, options_, {stop});
      for (const auto& [code, count] : fate.objects) record(census, code, count, soup.number);
      if (fate.kind == Fate::unknown)
        record(census, fate.is_exploding ? exploded : never_settled, 1, soup.number);
    }
    ++census.soups;
  }

 private:
  MooreRule rule_;
  RunOptions options_;
  ObjectCache cache_;
  SoupRunner runner_;
};

bool append(Census& census, const Census& later) {
  census.soups += later.soups;
  for (const auto& [code, count] : later.objects) census.objects[code] += count;
  for (const auto& [code, soups] : later.samples) {
    for (const std::uint64_t soup : soups) record(census, code, 0, soup);
  }
  return census.soups != batch_soups || !census.explodes();
}

bool Census::explodes() const {
  const auto found = objects.find(exploded);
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
        "a census needs a rule of two states that is a table of 3x3 squares, such as B3/S23, "
        "because only under those are objects told apart and given apgcodes");
  if (!has_objects(census.rule))
    throw InputError("a census needs a rule of two states, without B0");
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
      counter.reset();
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
