// The facts of an Identity as keys and values, for the front ends that print or return them.
#pragma once

#include <string_view>

#include "life/identify.h"
#include "life/notation.h"

namespace life {

/// Returns "gun", "rake" or "puffer" for a pattern that grows by one engine, and otherwise nothing.
inline std::string_view kind_of_engine(const Identity& identity) {
  if (identity.kind != Fate::grows || !identity.shift) return "";
  if (identity.shift == Offset{}) return "gun";
  return identity.is_rake ? "rake" : "puffer";
}

void for_each_statistic(const Statistics& statistics, const auto& put) {
  put("heat", statistics.heat);
  if (statistics.volatility) put("volatility", *statistics.volatility);
  if (statistics.strict_volatility) put("strict_volatility", *statistics.strict_volatility);
  if (statistics.mod) put("mod", Count(*statistics.mod));
  if (!statistics.symmetry.empty()) put("symmetry", statistics.symmetry);
  put("min_population", Count(statistics.min_population));
  put("max_population", Count(statistics.max_population));
  if (const std::optional<RuleRange>& range = statistics.rules) {
    put("min_rule", to_string(range->least));
    put("max_rule", to_string(range->greatest));
  }
  if (const std::optional<RuleRange>& range = statistics.isotropic_rules) {
    put("min_isotropic_rule", to_string(range->least));
    put("max_isotropic_rule", to_string(range->greatest));
  }
}

/// Calls `put(key, value)` for each fact that applies. JSON and Python use the same keys.
void for_each_fact(const Identity& identity, const World& start, const auto& put) {
  const auto put_text = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) put(key, text);
  };
  put_text("kind", name(identity.kind));
  if (const auto period = identity.period ? Count(*identity.period) : identity.full_period)
    put("period", *period);
  if (identity.period && identity.full_period) put("full_period", *identity.full_period);
  if (identity.shift) {
    put("dx", Count(identity.shift->dx));
    put("dy", Count(identity.shift->dy));
  }
  put_text("speed", speed_of(identity));
  put_text("apgcode", identity.apgcode);
  put_text("name", common_name(identity.apgcode));
  if (identity.growth) put("growth", *identity.growth);
  put_text("grows_as", kind_of_engine(identity));
  if (!identity.emits.empty()) put("emits", identity.emits);
  if (identity.kind == Fate::grows) put("proved", false);
  const bool has_ended = identity.kind != Fate::grows && identity.kind != Fate::unknown;
  put(has_ended ? "settles_at" : "generation", identity.generation);
  put("population", identity.population);
  if (!identity.earlier.empty()) {
    put("earlier_generation", identity.earlier.back().generation);
    put("earlier_population", identity.earlier.back().population);
  }
  if (has_ended) put("objects", identity.objects);
  if (identity.unnamed_cells > 0) put("unnamed_cells", identity.unnamed_cells);
  if (!identity.places.empty()) put("places", identity.places);
  if (identity.statistics) for_each_statistic(*identity.statistics, put);
  if (identity.kind == Fate::unknown) put("explodes", identity.is_exploding);
  put_text("rule", to_string(start.rule, start.grid));
}

}  // namespace life
