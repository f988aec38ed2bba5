#include "common/start_flags.h"

#include <fmt/format.h>

#include "base/text.h"
#include "common/console.h"
#include "common/failure.h"
#include "common/progress_bar.h"
#include "format/rule_file/search.h"
#include "system/memory.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

GridChange grid_change(const ReadFlags& flags) {
  reject_together(flags.grid, flags.columns);
  reject_together(flags.grid, flags.rows);
  GridChange change{.edges = flags.edges.value(parse_edges)};
  const auto columns = flags.columns.value(parse_side);
  const auto rows = flags.rows.value(parse_side);
  if (columns && rows) {
    change.size = Size{*columns, *rows};
  } else if (columns || rows) {
    throw InputError("--columns and --rows go together; give both");
  } else if (flags.grid && lower_case(flags.grid.text()) == "infinite") {
    reject_unused_flags({&flags.edges}, "on the infinite plane");
    change.grid = Grid{};
  } else {
    change.size = flags.grid.value(parse_size);
  }
  return change;
}

StartSpec spec_of(const ReadFlags& flags) {
  const RulePath rule_path = rule_path_of(flags.rule_path);
  return {.rule = flags.rule.value(
              [&](std::string_view text) { return parse_rule_for_pattern(text, rule_path); }),
          .grid = grid_change(flags),
          .format = flags.input_format.value(parse_format),
          .base = flags.base.value(parse_base).value_or(0),
          .memory = flags.memory.value(parse_bytes),
          .rule_path = rule_path,
          .words = flag_words};
}

/// Throws InputError for a flag that has no effect on this kind of start.
void check_flags_apply(const StartFlags& flags, const StartSpec& spec) {
  if (!spec.density) reject_unused_flags({&flags.seed, &flags.soup_size}, "without --random");
  if (spec.pattern) return;
  reject_unused_flags({&flags.read.input_format},
                      flags.random ? "with --random" : "without a PATTERN");
  if (flags.soup_size && spec.read_options().grid.applied_to({}).is_finite())
    reject_unused_flags({&flags.soup_size}, "on a finite grid, which --random fills");
}

StartHooks console_hooks(Approve approve = {}) {
  const auto with_progress_bar = [](std::string_view activity, const auto& step) {
    ProgressBar bar{std::string(activity)};
    step(bar.watch());
  };
  return {std::move(approve), with_progress_bar, note_how_read, note};
}

}  // namespace

RulePath rule_path_of(const Flag& flag) {
  return flag.values([](std::string_view text) {
    std::filesystem::path folder(text);
    if (std::error_code ignored; !is_directory(folder, ignored))
      throw InputError(in_quotes(text) + " is not a folder");
    return folder;
  });
}

ReadOptions ReadFlags::options() const { return spec_of(*this).read_options(); }

bool StartFlags::is_given() const {
  if (pattern || random || read.rule || read.grid || read.rows || read.columns || read.edges)
    return true;
  reject_unused_flags({&soup_size}, "without --random");
  reject_unused_flags({&read.base, &read.input_format}, "without a PATTERN");
  return false;
}

StartSpec StartFlags::spec() const {
  reject_together(pattern, random);
  StartSpec spec = spec_of(read);
  if (carried_rule) spec.rule = {*carried_rule, spec.rule ? spec.rule->grid : std::nullopt};
  if (pattern) spec.pattern = pattern.text();
  spec.density = random.value(parse_probability);
  spec.seed = seed.value(parse_seed);
  spec.soup_size = soup_size.value(parse_size);
  return spec;
}

StartSpec required_spec(const StartFlags& flags) {
  StartSpec spec = flags.spec();
  if (!spec.pattern && !spec.density)
    throw InputError("give a PATTERN, such as 'glider' or a file, or --random P");
  check_flags_apply(flags, spec);
  return spec;
}

Start make_start(const StartFlags& flags, const Approve& approve) {
  return life::make_start(required_spec(flags), console_hooks(approve));
}

Start make_runnable_start(const StartFlags& flags, const StartSpec& spec,
                          const RunOptions& options) {
  check_flags_apply(flags, spec);
  const auto check = [&](const Rule& rule, const Grid& grid) {
    check_runnable(rule, grid, options);
  };
  Start start = life::make_start(spec, console_hooks(check));
  if (start.format != Format::pairs) reject_unused_flags({&flags.read.base}, "without pairs");
  return start;
}

Start plan_start(const StartFlags& flags) {
  const StartSpec spec = required_spec(flags);
  return spec.pattern ? Start{} : life::plan_start(spec);
}

bool can_be_read_again(const StartFlags& flags) {
  return !flags.pattern || life::can_be_read_again(flags.pattern.text());
}

Loaded load_pattern(const std::string& argument, ReadOptions options) {
  options.memory = platform::memory_limit(options.memory);
  return parse_pattern(find_pattern(argument, *options.memory), options, flag_words,
                       console_hooks());
}

void note_how_read(const Loaded& loaded) { note_all(loaded.notes_with_hints(flag_for_hint)); }

void note_seed(std::uint64_t seed) {
  note(fmt::format("note: --seed {} repeats this start", seed));
}

}  // namespace life::cli
