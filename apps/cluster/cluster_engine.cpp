#include "cluster/cluster_engine.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace life::cluster {

// All ranks meet after each batch; but on Ctrl-C, mpirun waits only a second for a save.
constexpr Seconds usual_batch(0.3);

ClusterEngine::ClusterEngine(Team& team, World setting, Simd simd, const std::optional<Soup>& soup)
    : team_(team),
      start_(std::move(setting)),
      depth_(std::ranges::min(team.ask<&Member::plan>(start_, simd))),
      info_{EngineKind::dense, simd, 0},
      pacer_(depth_, usual_batch) {
  for (const unsigned threads : team.ask<&Member::fill>(depth_, soup)) info_.threads += threads;
}

void ClusterEngine::advance(const Count& generations, const Watch& watch) {
  pacer_.run(generations, watch, [&](std::int64_t batch) {
    team_.ask<&Member::advance>(batch);
    survey_.reset();
    elapsed_ += batch;
  });
}

const dense::Survey& ClusterEngine::survey() const {
  if (survey_) return *survey_;
  dense::Survey whole;
  for (const auto& [population, bounds] : team_.ask<&Member::survey>()) {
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
  for (const std::string& rows : team_.ask<&Member::rows_of>(part)) bytes += rows;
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

ClusterEngine::Moment ClusterEngine::now() {
  std::vector<std::uint64_t> forgotten;
  std::erase_if(snapshots_, [&](const auto& kept) {
    if (kept.second.expired()) forgotten.push_back(kept.first);
    return kept.second.expired();
  });
  const auto snapshot = std::make_shared<const std::uint64_t>(snapshots_made_++);
  snapshots_[*snapshot] = snapshot;
  team_.ask<&Member::keep>(*snapshot, forgotten);
  return {setting(), snapshot, population() == 0};
}

Pattern ClusterEngine::look() const {
  Word digest = 0;
  for (const Word part : team_.ask<&Member::digest>()) digest = mix_in(scramble(digest), part);
  return pattern_from_rows({0, 0, word_bits, 1}, 1,
                           [&](std::int64_t, BitRow& row) { row[0][0] = digest; });
}

void ClusterEngine::restart(const Moment& moment) {
  team_.ask<&Member::restore>(*moment.snapshot);
  survey_.reset();
  elapsed_ = moment.generation - start_.generation;
}

bool ClusterEngine::are_alike(const Moment& a, const Moment& b) const {
  return std::ranges::count(team_.ask<&Member::are_alike>(*a.snapshot, *b.snapshot), false) == 0;
}

}  // namespace life::cluster
