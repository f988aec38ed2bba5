#include "cli/run/saves.h"

#include <fmt/format.h>

#include <exception>
#include <utility>

#include "cli/output/rescue.h"
#include "common/console.h"
#include "common/failure.h"
#include "frontend/value_parsers.h"
#include "io/gzip.h"

namespace life::cli {

namespace fs = std::filesystem;

constexpr Seconds default_interval(60);

RunSaves::RunSaves(const RunFlags& flags, const ReadOptions& shared)
    : flags_(flags),
      memory_(shared.memory),
      interval_(flags.checkpoint_every.value(parse_seconds).value_or(default_interval)) {
  refuse_same_file({&flags.output, &flags.checkpoint, &flags.plot});
  if (flags.output) {
    result_.emplace(flags.output.text(), flags.output_format, shared);
  } else {
    reject_unused_flags({&flags.output_format}, "without -o");
  }
  checkpoint_ =
      flags.checkpoint.value([&](std::string_view name) { return Checkpoint(name, shared); });
  if (!checkpoint_) {
    reject_unused_flags(
        {&flags.checkpoint_every, &flags.existing.resume, &flags.existing.overwrite},
        "without --checkpoint");
    return;
  }

  const auto is_pattern = [&](const Destination& file) {
    return flags.start.pattern && is_read_from(flags.start.pattern.text(), file.path());
  };
  const Destination& latest = checkpoint_->latest();
  starts_from_checkpoint_ = is_pattern(latest) || is_pattern(checkpoint_->named());
  if (is_pattern(latest) && !flags.existing.resume) return;
  if (flags.existing.resumes_from(latest.path())) {
    resumed_file_ = latest.path();
  } else {
    checkpoint_->start_over();
  }
}

void RunSaves::require_room_for(const Rule& rule, const Grid& grid) const {
  if (result_) result_->require_room_for(rule, grid);
  if (checkpoint_) checkpoint_->latest().require_room_for(rule, grid);
}

void RunSaves::refuse_to_replace_pattern() const {
  if (result_) result_->refuse_to_replace(flags_.start.pattern.text());
  if (checkpoint_) checkpoint_->latest().refuse_to_replace(flags_.start.pattern.text());
}

void RunSaves::begin(RunHandle& handle, const CheckpointInfo& info, std::stop_token abandon) {
  abandon_ = std::move(abandon);
  const bool holds_start = resumed_file_ || (starts_from_checkpoint_ && !flags_.existing.overwrite);
  if (checkpoint_ && !holds_start) checkpoint_->save(handle.cells(), info, abandon_);
  checkpoint_generation_ = handle.simulation().generation();
  since_checkpoint_ = {};
}

void RunSaves::update_checkpoint(RunHandle& handle, const CheckpointInfo& info) {
  if (!checkpoint_ || handle.simulation().generation() <= checkpoint_generation_) return;
  try {
    checkpoint_->save(handle.cells(), info, abandon_);
    checkpoint_generation_ = handle.simulation().generation();
  } catch (const std::exception&) {
    note(fmt::format("note: the checkpoint is out of date: {}", current_failure().what()));
  }
  since_checkpoint_ = {};
}

void RunSaves::save_result(WorldToWrite cells, const CheckpointInfo& info) {
  CheckpointInfo{}.write_to(cells.world.comments);
  FailureKeeper failures;
  if (result_) failures.attempt([&] { result_->save_or_rescue(cells, abandon_); });
  if (checkpoint_) {
    const auto save = [&] { checkpoint_->save(cells, info, abandon_); };
    const auto rescue = [&] {
      return save_beside(with_tag(checkpoint_->latest().path(), ".rescued"), cells, info);
    };
    failures.attempt([&] { save_or_rescue(save, rescue); });
  }
  failures.rethrow_if_any();
}

std::optional<fs::path> RunSaves::save_stopped(WorldToWrite cells, const CheckpointInfo& info) {
  if (checkpoint_) {
    try {
      // A search for a repeat goes back and forth, but its checkpoint only goes forward.
      if (cells.world.generation >= checkpoint_generation_)
        checkpoint_->save(cells, info, abandon_);
      return checkpoint_->latest().path();
    } catch (const std::exception&) {
      if (!needs_rescue()) throw;
      report_failure();
    }
  }
  const std::optional<fs::path> name = partial_name();
  if (!name) return std::nullopt;
  return save_beside(*name, std::move(cells), info);
}

// The partial file is named after the checkpoint, the result or the plot, in a format that keeps
// all of a run.
std::optional<fs::path> RunSaves::partial_name() const {
  if (checkpoint_) return with_tag(checkpoint_->latest().path(), ".partial");
  fs::path model;
  if (result_ && !result_->is_stream()) {
    model = result_->path();
  } else if (flags_.plot) {
    model = flags_.plot.text();
  } else if (result_ && result_->path() != "/dev/null") {
    model = "result";
  } else {
    return std::nullopt;
  }
  const std::optional<Format> format = format_for(model);
  if (!format || !keeps_everything(*format))
    model = gzip::without_suffix(model).replace_extension(".rle").string() + gzip::suffix_of(model);
  return with_tag(model, ".partial");
}

fs::path RunSaves::save_beside(const fs::path& name, WorldToWrite cells,
                               const CheckpointInfo& info) const {
  info.write_to(cells.world.comments);
  const bool fits = can_hold(format_for(name).value_or(Format::rle), cells);
  return save_cells_as_new_file(fits ? name : with_added_extension(name, format_that_holds(cells)),
                                cells, {.memory = memory_}, abandon_);
}

}  // namespace life::cli
