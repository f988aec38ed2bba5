#include "run_saves.h"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <new>
#include <utility>

#include "console.h"
#include "core/text.h"
#include "flag_values.h"

namespace life::cli {
namespace {

constexpr Seconds default_interval(60);

std::optional<Destination> result_of(const SaveFlags& flags, const ReadOptions& shared) {
  if (flags.output) return Destination(flags.output.text(), flags.output_format, shared);
  refuse_idle({&flags.output_format}, "without -o");
  return std::nullopt;
}

Destination checkpoint_at(std::string_view name, ReadOptions shared) {
  if (shared.memory) *shared.memory /= 8;  // it is written while the engine has most
  const std::optional<Format> format = format_for(name);
  if (!format || !keeps_everything(*format)) {
    throw InputError(
        in_quotes(name) +
        " must end in .rle, .mc or .bits, and perhaps .gz: only those keep all of a run");
  }
  Destination checkpoint(std::string(name), Destination::format_flag(), shared);
  if (checkpoint.is_stream()) throw InputError(in_quotes(name) + " is not a regular file");
  return checkpoint;
}

std::string for_shell(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || only_of({&c, 1}, "./_-");
  };
  if (std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
  return quoted + '\'';
}

}  // namespace

RunSaves::RunSaves(const SaveFlags& flags, const ReadOptions& shared, bool is_on_cluster)
    : flags_(flags),
      is_on_cluster_(is_on_cluster),
      result_(result_of(flags, shared)),
      checkpoint_(flags.checkpoint.value(
          [&](std::string_view name) { return checkpoint_at(name, shared); })),
      interval_(flags.checkpoint_every.value(parse_seconds).value_or(default_interval)) {
  if (!checkpoint_) refuse_idle({&flags.checkpoint_every}, "without --checkpoint");
  if (checkpoint_ && result_ && is_same_file(checkpoint_->path(), result_->path())) {
    throw InputError(
        "--checkpoint and -o name one file, so a stopped run would look like a result; "
        "the checkpoint alone ends as the result");
  }
}

void RunSaves::require_room_for(const Rule& rule, const Grid& grid) const {
  if (result_) result_->require_room_for(rule, grid);
  if (checkpoint_) checkpoint_->require_room_for(rule, grid);
}

void RunSaves::begin(Stage& stage, const std::string& source, std::stop_token abandon) {
  abandon_ = std::move(abandon);
  since_checkpoint_ = {};
  if (!checkpoint_) return;
  // One that exists may hold hours of work, so there is an interval in which to think again.
  if (!exists(checkpoint_->path()) || is_empty(checkpoint_->path())) {
    save_checkpoint(stage.cells());
  } else if (!is_same_file(checkpoint_->path(), source)) {
    note(fmt::format("note: {} will be replaced; to resume from it instead, give it as the pattern",
                     checkpoint_->path().string()));
  }
}

Seconds RunSaves::keep_up(Stage& stage) {
  if (!checkpoint_ || since_checkpoint_.read() < interval_ ||
      checkpoint_generation_ == stage.simulation().generation()) {
    return {};
  }
  const Stopwatch stopwatch;
  try {
    save_checkpoint(stage.cells());
  } catch (const std::exception& error) {
    note(fmt::format("note: the checkpoint is out of date: {}", error.what()));
  }
  since_checkpoint_ = {};
  return stopwatch.read();
}

void RunSaves::save_result(const Outgoing& cells) {
  std::exception_ptr failure;
  try {
    if (result_) save(*result_, cells);
  } catch (const Error&) {
    failure = std::current_exception();
  }
  save_checkpoint(cells);
  if (failure) std::rethrow_exception(failure);
}

void RunSaves::save_stopped(const Outgoing& cells, const std::optional<Count>& goal) {
  save_checkpoint(cells);
  std::optional<Destination> saved = checkpoint_;
  if (!saved && result_) {
    saved = result_->partial();
    if (saved && !can_hold(saved->format(), cells)) saved = saved->fallback(cells);
    if (saved) save(*saved, cells);
  }
  if (!saved) return;
  note("saved it as " + saved->path().string());
  if (goal && saved->keeps_everything()) say_how_to_resume(*saved, *goal);
}

void RunSaves::save_checkpoint(const Outgoing& cells) {
  if (!checkpoint_ || checkpoint_generation_ == cells.world.generation) return;
  if (const std::optional<Destination> roomier = checkpoint_->fallback(cells)) {
    note("note: the pattern is too large for RLE, so the checkpoint is now " +
         roomier->path().string());
    checkpoint_ = roomier;
  }
  checkpoint_->save(cells, abandon_);
  checkpoint_generation_ = cells.world.generation;
}

void RunSaves::save(const Destination& destination, const Outgoing& cells) const {
  try {
    destination.save(cells, abandon_);
  } catch (const InputError&) {
    if (const std::optional<Destination> fallback = destination.fallback(cells)) {
      fallback->save(cells, abandon_);
      note("saved the result as " + fallback->path().string() + " instead");
    }
    throw;
  }
}

void RunSaves::say_how_to_resume(const Destination& saved, const Count& goal) const {
  const std::string path = for_shell(saved.path().string());
  std::string command =
      fmt::format("{} run {} --to-generation {}", is_on_cluster_ ? "mpirun life-cluster" : "life",
                  path, goal.to_string());
  if (checkpoint_) command += " --checkpoint " + path;
  if (flags_.output) command += " -o " + for_shell(flags_.output.text());
  if (flags_.output_format) command += " --output-format " + for_shell(flags_.output_format.text());
  note("to resume: " + command);
}

}  // namespace life::cli
