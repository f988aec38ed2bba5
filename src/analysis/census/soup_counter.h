// Nearly every soup settles within a few thousand generations, into objects that have been seen
// before. A SoupRunner deals with those quickly, and the rest get the slower search in
// identify/fate.h, as do all the soups of a Generations rule.
#pragma once

#include <optional>
#include <stop_token>

#include "analysis/census/soup_runner.h"
#include "analysis/census/soups.h"
#include "analysis/identify/fate_search.h"
#include "life/census.h"

namespace life {

/// What a census counts for a soup that grows without any order.
inline constexpr const char* exploded_code = "zz_EXPLOSIVE";

/// Adds `count` objects with this code, and keeps the soup as a sample if there is room.
void record(Census& census, const std::string& code, std::uint64_t count, std::uint64_t soup);
/// Puts a lifespan in its place in a census's list, if it is among the longest.
void record(std::vector<Lifespan>& longest, Lifespan lifespan);

/// Runs soups on one thread, in the order of their numbers, and adds what they leave to a census.
class SoupCounter : NonCopyable {
 public:
  SoupCounter(const MooreRule& rule, const Resources& resources);

  void count(const SoupName& soup, Census& census, const std::stop_token& stop);

 private:
  /// Records a soup's lifespan, which is at most `bound`. Finding it takes as long as many soups
  /// do, so `measure` is called only if the soup could be among the longest of this thread's.
  void rank(std::uint64_t soup, bool dies, std::int64_t bound, const auto& measure, Census& census);
  void count_slowly(const World& now, const SoupName& soup, Census& census);

  Rule rule_;
  RunOptions options_;
  std::stop_source stop_;  // This passes on the stop of whichever task is running.
  ObjectKnowledge known_;
  std::optional<SoupRunner> runner_;
  Census longest_;  // This has only the lifespans, of all the soups that this thread has run.
};

}  // namespace life
