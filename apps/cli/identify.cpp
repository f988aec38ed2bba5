// `life identify` says what a pattern is, or what it becomes.
#include <memory>

#include "common/console.h"
#include "common/engine_flags.h"
#include "common/progress_bar.h"
#include "common/start_flags.h"
#include "frontend/json.h"
#include "frontend/reports.h"
#include "life/identify.h"

namespace life::cli {
namespace {

struct IdentifyFlags {
  StartFlags start;
  Flag max_generations{"--max-generations", "N", "Give up after N (default 1e6)"};
  Flag json{"--json", "", "One JSON object"};
  EngineFlags speed;
};

int identify_pattern(const IdentifyFlags& flags) {
  const RunOptions options = flags.speed.options(flags.start.read.memory);
  const Count limit = flags.max_generations.value(parse_count).value_or(default_search_limit);
  const Start start = make_runnable_start(flags.start, required_spec(flags.start), options);
  if (start.soup && !flags.start.seed && !flags.json) note_seed(start.soup->seed);

  const Identity identity =
      identify(start.world, limit, options, ProgressBar("Identifying").watch());
  if (flags.json) {
    Record record = identity_record(identity, start.world);
    if (start.soup) record.add("seed", start.soup->seed);
    print(json_line(record));
    return status::done;
  }
  for (const std::string& line : describe(identity)) print(line + '\n');
  if (identity.kind == Fate::unknown && !identity.is_exploding)
    print("A larger --max-generations looks further\n");
  return status::done;
}

}  // namespace

Command identify_command() {
  const auto flags = std::make_shared<IdentifyFlags>();
  return {.name = "identify",
          .summary = "Say what a pattern is, or becomes",
          .examples = {"life identify 'bo$2bo$3o!'", "life identify r-pentomino",
                       "life identify gosper-gun --json",
                       "life identify --grid 64x64 --edges wrap --random 0.3 --seed 1"},
          .groups = {flags->start.group(),
                     flags->start.read.group(),
                     {"Identify", {&flags->max_generations, &flags->json}},
                     flags->speed.group()},
          .run = [flags] { return identify_pattern(*flags); }};
}

}  // namespace life::cli
