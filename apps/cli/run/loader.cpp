#include "cli/run/loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "common/console.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> soup_comment_of(const World& world) {
  const auto found = std::ranges::find_if(
      world.comments, [](const std::string& line) { return Soup::seed_in(line).has_value(); });
  return found != world.comments.end() ? std::optional(*found) : std::nullopt;
}

// Throws the InputError that says why a checkpoint cannot be resumed, and what to do instead.
[[noreturn]] void refuse_to_resume(const fs::path& file, const std::string& reason) {
  throw InputError(
      fmt::format("--resume: {} {}; to go on from it all the same, give it as the pattern; or give "
                  "--overwrite to replace it",
                  file.string(), reason));
}

// Whether the comments of `saved`, the world in the checkpoint `file`, show that its run began at
// `start`. False means that they do not tell. Throws InputError if they, the rule or the grid show
// that it is another run. `start_description` is what `describe_start` returns for `start`.
bool is_same_run(const World& saved, const fs::path& file, const World& start,
                 const std::string& start_description) {
  const auto refuse = [&](const std::string& reason) { refuse_to_resume(file, reason); };
  if (saved.rule != start.rule) {
    const std::string rule = to_string(saved.rule);
    refuse(
        rule == to_string(start.rule)
            ? fmt::format("was run with another table for the rule {} than the one found now", rule)
            : fmt::format("has the rule {}, not {}", rule, to_string(start.rule)));
  }
  if (saved.grid != start.grid)
    refuse(fmt::format("is on {}, not {}", describe(saved.grid), describe(start.grid)));
  if (saved.generation < start.generation)
    refuse(fmt::format("is at generation {}, before the start", with_commas(saved.generation)));
  const std::string recorded = CheckpointInfo::from_comments(saved.comments).start;
  const bool are_both_known = !recorded.empty() && !start_description.empty();
  if (soup_comment_of(saved) != soup_comment_of(start) ||
      (are_both_known && recorded != start_description))
    refuse("is of a run from another start");
  return are_both_known || (start_description.empty() && soup_comment_of(start));
}

}  // namespace

RunLoader::RunLoader(RunFlags flags, const RunSaves& saves, Backend& backend,
                     const RunOptions& options, Approve approve)
    : flags_(std::move(flags)),
      saves_(saves),
      backend_(backend),
      options_(options),
      approve_(std::move(approve)) {}

std::unique_ptr<RunHandle> RunLoader::load() {
  const std::optional<fs::path>& resumed_file = saves_.resumed_file();
  if (resumed_file && flags_.until_repeat && !has_start_to_go_back_to()) {
    throw InputError(
        "--resume with --until-repeat may need the original start, so the pattern cannot be the "
        "checkpoint itself, standard input or a pipe");
  }
  if (!saves_.starts_from_checkpoint())
    return resumed_file ? resume_from(*resumed_file) : load_start();

  // The original start is gone, so the checkpoint stands in for it, and hands on its description.
  if (resumed_file) {
    if (!flags_.to_generation) {
      throw InputError(
          "--resume counts generations from the original start, but the pattern is the checkpoint "
          "itself; give --to-generation N, or leave --resume out");
    }
    flags_.start.pattern.given = {resumed_file->string()};
  }
  std::unique_ptr<RunHandle> handle = load_start();
  CheckpointInfo info = CheckpointInfo::from_comments(start_.world.comments);
  start_description_ = std::move(info.start);
  if (resumed_file) plot_samples_ = std::move(info.plot_samples);
  return handle;
}

std::unique_ptr<RunHandle> RunLoader::load_start() {
  auto [start, handle] = backend_.load_run(flags_.start, options_, approve_);
  start_ = std::move(start);
  if (start_.has_dropped_marks) saves_.refuse_to_replace_pattern();
  if (start_.soup) flags_.start.seed.given = {std::to_string(start_.soup->seed)};
  return std::move(handle);
}

std::unique_ptr<RunHandle> RunLoader::resume_from(const fs::path& checkpoint) {
  start_ = backend_.start_without_cells(flags_.start, options_);
  if (start_.has_dropped_marks) saves_.refuse_to_replace_pattern();
  auto [saved, handle] = backend_.load_run(flags_for(checkpoint), options_, approve_);
  if (start_.world.rule.foreign_text() == to_string(saved.world.rule))
    flags_.start.carried_rule = start_.world.rule = saved.world.rule;
  if (std::optional<Soup>& soup = start_.soup) {
    if (!flags_.start.seed)
      soup->seed = Soup::seed_in(soup_comment_of(saved.world).value_or("")).value_or(soup->seed);
    flags_.start.seed.given = {std::to_string(soup->seed)};
    start_.world.comments = {soup->comment()};
  }
  if (!is_same_run(saved.world, checkpoint, start_.world, start_description()))
    handle = repeat_run(std::move(handle), checkpoint);
  plot_samples_ = CheckpointInfo::from_comments(saved.world.comments).plot_samples;
  is_resumed_ = saved.world.generation > start_.world.generation;
  note(fmt::format("note: going on from generation {} in {}", with_commas(saved.world.generation),
                   checkpoint.string()));
  return std::move(handle);
}

// A file that does not record its start may be any pattern. It is accepted as this run's only if
// the run, repeated from its start, soon reaches the same generation with the same population and
// bounding box.
std::unique_ptr<RunHandle> RunLoader::repeat_run(std::unique_ptr<RunHandle> saved,
                                                 const fs::path& file) {
  constexpr Seconds time_limit(3);
  const std::string unknown = "does not record where its run started";
  if (!can_be_read_again(flags_.start)) refuse_to_resume(file, unknown);
  const Count generation = saved->simulation().generation();
  const std::pair expected{saved->simulation().population(), saved->simulation().bounds()};
  saved.reset();

  std::unique_ptr<RunHandle> handle = load_start();
  Simulation& simulation = handle->simulation();
  std::stop_source timer;
  const Stopwatch stopwatch;
  const auto stop_if_late = [&](double /*fraction*/) {
    if (stopwatch.read() > time_limit) timer.request_stop();
  };
  simulation.advance(generation - simulation.generation(), {timer.get_token(), stop_if_late});
  if (simulation.generation() != generation) refuse_to_resume(file, unknown);
  if (std::pair{simulation.population(), simulation.bounds()} != expected)
    refuse_to_resume(file, "is of a run from another start");
  return handle;
}

const std::string& RunLoader::start_description() {
  if (!start_description_) start_description_ = describe_start(flags_.start, start_);
  return *start_description_;
}

bool RunLoader::has_start_to_go_back_to() const {
  return !saves_.starts_from_checkpoint() && can_be_read_again(flags_.start);
}

StartFlags RunLoader::flags_for(const fs::path& checkpoint) const {
  StartFlags flags;
  flags.pattern.given = {checkpoint.string()};
  flags.read.memory = flags_.start.read.memory;
  return flags;
}

void RunLoader::note_how_to_resume(const fs::path& saved, const std::optional<Count>& goal) const {
  RunFlags again = flags_;
  again.checkpoint.given = {saved.string()};
  again.existing.choose_resume();
  std::string_view purpose = "to resume";
  if (!has_start_to_go_back_to()) {
    again.start = flags_for(saved);
    if (saves_.writes_pairs() || flags_.report.numbers)
      again.start.read.base = flags_.start.read.base;
    if (goal && !flags_.until_repeat) {
      again.generations.given.clear();
      again.to_generation.given = {goal->to_string()};
    } else {
      again.existing.resume.given.clear();
      purpose = "to look for a cycle from there on";
    }
  }
  note(fmt::format("{}: {}", purpose, shell_command("run", again.groups(), backend_.is_cluster())));
}

}  // namespace life::cli
