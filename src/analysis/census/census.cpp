// Nearly every soup settles within a few thousand generations, into objects that have been seen
// before. It is run in a Nursery until its population repeats, and then proved to have settled.
// The rare one that goes on, or grows, gets the whole search of `identify`.
#include "life/census.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "analysis/census/soups.h"
#include "analysis/fate.h"
#include "analysis/objects/ash.h"
#include "analysis/objects/rhythm.h"
#include "core/ordered_work.h"
#include "core/text.h"
#include "engine/choice.h"
#include "engine/sparse/nursery.h"
#include "life/error.h"

namespace life {
namespace {

using namespace objects;

constexpr std::uint64_t batch_soups = 16;
constexpr std::string_view exploded = "zz_EXPLOSIVE";
constexpr std::string_view never_settled = "PATHOLOGICAL";

void record(Census& census, std::string_view code, std::uint64_t count, std::uint64_t soup) {
  auto counted = census.objects.find(code);
  if (counted == census.objects.end()) counted = census.objects.emplace(code, 0).first;
  counted->second += count;
  std::vector<std::uint64_t>& samples = census.samples[counted->first];
  if (samples.size() < Census::most_samples && (samples.empty() || samples.back() != soup))
    samples.push_back(soup);
}

/// `later` has the next soups.
void append(Census& census, const Census& later) {
  census.soups += later.soups;
  for (const auto& [code, count] : later.objects) census.objects[code] += count;
  for (const auto& [code, soups] : later.samples) {
    for (const std::uint64_t soup : soups) record(census, code, 0, soup);
  }
}

/// What one thread needs to count soups.
class Counter {
 public:
  Counter(const Rule& rule, const Resources& resources)
      : rule_(rule),
        options_{.threads = 1, .simd = resources.simd, .memory = resources.memory},
        nursery_(rule, resources),
        catalogue_(rule) {}

  void count(const SoupName& soup, Census& census, const std::stop_token& stop) {
    catalogue_.trim();
    nursery_.plant(soup_cells(soup));
    if (const std::optional<Ash> ash = settle()) {
      for (const Placed& placed : *ash) {
        for (const std::string& code : catalogue_.apgcodes(*placed.object))
          record(census, code, 1, soup.number);
      }
    } else {
      const Identity fate = find_fate(
          {.pattern = Pattern(nursery_.cells()), .rule = rule_},
          {.limit = 1 << 17, .most_cells = 100'000, .is_for_census = true}, options_, {stop});
      for (const auto& [code, count] : fate.objects) record(census, code, count, soup.number);
      if (fate.unnamed_cells > 0)
        record(census, oversized_code(fate.period.value_or(1), false, fate.unnamed_cells), 1,
               soup.number);
      if (fate.kind == Fate::unknown)
        record(census, fate.is_exploding ? exploded : never_settled, 1, soup.number);
    }
    ++census.soups;
  }

 private:
  std::optional<Ash> settle() {
    constexpr int interval = 24;  // a multiple of all common periods
    constexpr std::size_t most_samples = (1 << 15) / interval;
    constexpr std::int64_t most_cells = 20'000;
    populations_.clear();
    std::size_t next_try = 0;
    for (std::int64_t tries = 0; populations_.size() < most_samples;) {
      nursery_.advance(interval);
      populations_.push_back(nursery_.population());
      if (populations_.back() > most_cells) break;
      const std::optional<std::size_t> period =
          populations_.size() < next_try ? std::nullopt : steady_period(populations_, 2);
      if (!period) continue;
      // A failure may be a period that is longer than the population's, or a collision to come.
      ++tries;
      const std::int64_t longest =
          static_cast<std::int64_t>(*period) * interval * std::min<std::int64_t>(tries, 8);
      if (std::optional<Ash> ash = settled_ash(nursery_.cells(), catalogue_, longest)) return ash;
      next_try = populations_.size() + static_cast<std::size_t>(2 * tries * tries);
    }
    return std::nullopt;
  }

  Rule rule_;
  RunOptions options_;
  sparse::Nursery nursery_;
  Catalogue catalogue_;
  std::vector<std::int64_t> populations_;
};

}  // namespace

bool Census::explodes() const {
  const auto found = objects.find(exploded);
  return found != objects.end() && 2 * found->second > soups;
}

void extend(Census& census, std::uint64_t soups, const RunOptions& options, const Watch& watch) {
  check_runnable(census.rule, {}, options);
  if (!has_objects(census.rule))
    throw InputError("a census needs a rule of two states, without B0");
  if (census.root.empty() || printable(census.root) != census.root ||
      trimmed(census.root) != census.root)
    throw InputError("a root is one line of text, with no spaces at its ends");
  census.symmetry = parse_symmetry(census.symmetry);
  Resources resources = choose_engine(census.rule, {}, options).resources;
  const std::uint64_t first = std::min(census.soups, soups);
  const std::uint64_t batches = divide_up(soups - first, batch_soups);
  resources.threads =
      static_cast<unsigned>(std::clamp<std::uint64_t>(batches, 1, resources.threads));
  resources.memory /= resources.threads;

  std::vector<std::unique_ptr<Counter>> counters(resources.threads);
  const auto count_batch =
      [&, rule = census.rule,
       soup = SoupName{census.root, 0, census.symmetry}](const Task& task) -> Delivery {
    std::unique_ptr<Counter>& counter = counters[task.worker];
    if (!counter) counter = std::make_unique<Counter>(rule, resources);
    Census batch;
    SoupName next = soup;
    for (next.number = first + (task.number * batch_soups);
         next.number < soups && batch.soups < batch_soups; ++next.number) {
      if (task.stop.stop_requested()) throw Cancelled("the census was stopped");
      counter->count(next, batch, task.stop);
    }
    return [&census, batch = std::move(batch)] {
      append(census, batch);
      return census.soups != batch_soups || !census.explodes();
    };
  };
  work_in_order(batches, resources.threads, count_batch, watch);
}

}  // namespace life
