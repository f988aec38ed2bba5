#include "cluster/cluster_engine.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace life::cluster {

// The time that one batch of generations should take. All ranks wait for each other after a batch,
// so longer is faster; but on Ctrl-C, mpirun waits only a second for a save.
constexpr Seconds batch_time(0.3);

ClusterEngine::ClusterEngine(RankGroup& ranks, World setting, Simd simd,
                             const std::optional<Soup>& soup)
    : ranks_(ranks),
      start_(std::move(setting)),
      depth_(std::ranges::min(ranks.call_all<&RankWorker::plan>(start_, simd))),
      info_{EngineKind::dense, simd, 0},
      pacer_(depth_, batch_time) {
  for (const unsigned threads : ranks.call_all<&RankWorker::fill>(depth_, soup))
    info_.threads += threads;
}

void ClusterEngine::advance(const Count& generations, const Watch& watch) {
  pacer_.run(generations, watch, [&](std::int64_t batch) {
    ranks_.call_all<&RankWorker::advance>(batch);
    survey_.reset();
    elapsed_ += batch;
  });
}

const Survey& ClusterEngine::survey() const {
  if (survey_) return *survey_;
  Survey whole;
  for (const auto& [population, bounds] : ranks_.call_all<&RankWorker::survey>()) {
    whole.population += population;
    if (bounds) whole.bounds = enclosing(whole.bounds.value_or(*bounds), *bounds);
  }
  return survey_.emplace(whole);
}

std::optional<Bounds> ClusterEngine::bounds() const {
  const std::optional<Box> box = survey().bounds;
  return box ? std::optional(Bounds::of(*box)) : std::nullopt;
}

Pattern ClusterEngine::snapshot(std::optional<Box> region) const {
  const Box part = intersection(start_.grid.box(), region.value_or(everywhere));
  std::string bytes;
  for (const std::string& rows : ranks_.call_all<&RankWorker::rows_of>(part)) bytes += rows;
  std::size_t taken = 0;
  return pattern_from_rows(part, state_bits(start_.rule.states()), [&](std::int64_t, BitRow& row) {
    for (std::size_t plane = 0; plane < row.planes(); ++plane) {
      std::memcpy(row[plane].data(), &bytes[taken], row[plane].size_bytes());
      taken += row[plane].size_bytes();
    }
  });
}

World ClusterEngine::setting() const {
  World world = start_;
  world.generation = generation();
  return world;
}

ClusterEngine::SavedGeneration ClusterEngine::now() {
  std::vector<std::uint64_t> unused;
  std::erase_if(snapshots_, [&](const auto& kept) {
    if (kept.second.expired()) unused.push_back(kept.first);
    return kept.second.expired();
  });
  const auto snapshot = std::make_shared<const std::uint64_t>(snapshots_made_);
  ++snapshots_made_;
  snapshots_[*snapshot] = snapshot;
  ranks_.call_all<&RankWorker::save_snapshot>(*snapshot, unused);
  return {setting(), snapshot, population() == 0};
}

Pattern ClusterEngine::fingerprint() const {
  Word digest = 0;
  for (const Word part : ranks_.call_all<&RankWorker::digest>())
    digest = mix_in(scramble(digest), part);
  return pattern_from_rows({0, 0, word_bits, 1}, 1,
                           [&](std::int64_t, BitRow& row) { row[0][0] = digest; });
}

void ClusterEngine::restart(const SavedGeneration& saved) {
  ranks_.call_all<&RankWorker::restore>(*saved.snapshot);
  survey_.reset();
  elapsed_ = saved.generation - start_.generation;
}

bool ClusterEngine::are_alike(const SavedGeneration& a, const SavedGeneration& b) const {
  return std::ranges::count(ranks_.call_all<&RankWorker::are_alike>(*a.snapshot, *b.snapshot),
                            false) == 0;
}

}  // namespace life::cluster
