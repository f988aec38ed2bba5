// The facts of an Identity as keys and values, for the front ends that print or return them.
#pragma once

#include <string_view>

#include "life/identify.h"
#include "life/notation.h"

namespace life {

/// Calls `put(key, value)` for each fact that applies. JSON and Python use the same keys.
void for_each_fact(const Identity& identity, const World& start, const auto& put) {
  const auto put_text = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) put(key, text);
  };
  put_text("kind", name(identity.kind));
  if (identity.period) put("period", Count(*identity.period));
  if (identity.shift) {
    put("dx", Count(identity.shift->dx));
    put("dy", Count(identity.shift->dy));
  }
  put_text("speed", speed_of(identity));
  put_text("apgcode", identity.apgcode);
  put_text("name", common_name(identity.apgcode));
  if (identity.growth) put("growth", *identity.growth);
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
  if (identity.kind == Fate::unknown) put("explodes", identity.is_exploding);
  put_text("rule", to_string(start.rule, start.grid));
}

}  // namespace life
