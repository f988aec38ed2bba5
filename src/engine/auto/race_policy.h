// The tuned figures of the race in race.cpp. None of them affects the cells. They aim to keep the
// auto engine within 1.5 times the best single engine's time, plus 20 ms, which bench/ measures.
#pragma once

#include <algorithm>

#include "engine/engine.h"

namespace life::race_policy {

/// The length of the leader's first turn. A run that is shorter than this pays for no trial.
inline constexpr Seconds first_turn(0.001);
/// How many times its length the leader's turn may last, until it completes a generation. An engine
/// that learns advances in leaps, and a turn without one would measure a speed of zero.
inline constexpr double leaders_patience = 4;
/// The leader's speed-up, since a rival that learns was loaded, beyond which the pattern must have
/// calmed down. What the rival learnt of the earlier chaos is then useless.
inline constexpr double calming_speedup = 2;
/// Loading a leader again costs about as much as this many snapshots. If it would take longer than
/// that to catch up with the front by stepping, it is loaded from there.
inline constexpr double snapshots_per_reload = 4;
/// A rival that was not promising is shown the cells again whenever that takes less than this share
/// of the leader's time so far.
inline constexpr double second_look_share = 1.0 / 64;

/// The share of the working memory beyond which idle engines are freed, so that the running one can
/// still double in size.
inline constexpr double crowded_share = 0.5;
/// During a handover, the cells take up to this many times the leader's memory: they are in the
/// leader, in a snapshot, and in a rival that may be less compact.
inline constexpr double handover_memory_factor = 4;
/// A rival may always have the memory limit divided by this, which every engine leaves free.
inline constexpr std::uint64_t spare_memory_divisor = 16;

/// Returns how long a rival's next trial may take. `rival_spent` and `leader_spent` are their times
/// so far, and `leader_needs` is the forecast for the leader to finish.
inline Seconds trial_time(const EngineType& rival, Seconds rival_spent, Seconds leader_spent,
                          Seconds leader_needs) {
  // An engine that does not learn shows its speed at once, so a short trial is enough.
  constexpr double short_trial_share = 1.0 / 16;
  if (!rival.learns) return short_trial_share * std::min(leader_spent, leader_needs);

  // An engine that learns starts slowly, and may end a million times faster. Its trials together
  // get a share of the leader's whole run, which is then the most that is lost.
  constexpr double usual_share = 1.0 / 5;
  // A short run can spare a greater share, for as long as nobody would notice the delay.
  constexpr double short_run_share = 1.0 / 2;
  constexpr Seconds unnoticed(0.008);
  // A run may be endless, so after a fair start the rival's time grows only with the leader's.
  constexpr Seconds fair_start(0.5);
  constexpr double max_times_leader = 2;
  const Seconds run = leader_spent + leader_needs;
  const Seconds share = std::max(usual_share * run, std::min(unnoticed, short_run_share * run));
  return std::min(share, std::max(max_times_leader * leader_spent, fair_start)) - rival_spent;
}

/// Returns how many times sooner than the leader a rival must be forecast to finish, to take over.
constexpr double winning_margin(const EngineType& leader, const EngineType& rival) {
  constexpr double over_noise = 1.2;       // Smaller differences are errors of measurement.
  constexpr double for_learner = 0.8;      // It will probably get faster than its forecast.
  constexpr double against_learner = 3.0;  // Its speed is uneven, so one slow turn proves little.
  if (rival.learns == leader.learns) return over_noise;
  return rival.learns ? for_learner : against_learner;
}

/// The population at some generation of a race.
struct RaceSample {
  Count generation;
  Count population;
};

/// Whether the pattern looks like a young soup, from which nothing can be learnt yet.
inline bool is_burning_out(const RaceSample& before, const RaceSample& now) {
  // A young soup loses a sixth of its cells whenever its age doubles, which is about once a turn.
  constexpr int max_percent_left = 90;
  // Once it has burnt out the leader speeds up, so its age leaps by much more than that in a turn.
  constexpr int leap_factor = 4;
  constexpr int min_leap = 1000;
  const bool leapt = now.generation > (leap_factor * before.generation) + min_leap;
  return !leapt && 100 * now.population < max_percent_left * before.population;
}

}  // namespace life::race_policy
