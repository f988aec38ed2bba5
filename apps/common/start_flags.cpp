#include "common/start_flags.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "analysis/census/soups.h"
#include "base/digest.h"
#include "base/text.h"
#include "common/console.h"
#include "common/flag_values.h"
#include "common/progress_bar.h"
#include "format/embedded.h"
#include "format/simple/apgcode.h"
#include "io/file_io.h"
#include "io/gzip.h"
#include "life/builtin.h"
#include "life/notation.h"
#include "rule/marks.h"
#include "system/memory.h"
#include "world/grid_text.h"

namespace life::cli {
namespace {

GridChange grid_change(const ReadFlags& flags) {
  refuse_together(flags.grid, flags.columns);
  refuse_together(flags.grid, flags.rows);
  GridChange change{.edges = flags.edges.value(parse_edges)};
  const auto columns = flags.columns.value(parse_side);
  const auto rows = flags.rows.value(parse_side);
  if (columns && rows) {
    change.size = Size{*columns, *rows};
  } else if (columns || rows) {
    throw InputError("--columns and --rows go together; give both");
  } else if (flags.grid && lower_case(flags.grid.text()) == "infinite") {
    refuse_idle({&flags.edges}, "on the infinite plane");
    change.grid = Grid{};
  } else {
    change.size = flags.grid.value(parse_size);
  }
  return change;
}

[[noreturn]] void fail_unknown_pattern(const std::string& argument) {
  const std::vector<std::string> similar =
      similar_builtins(std::filesystem::path(argument).stem().string());
  std::string cure = "'life patterns' lists those";
  if (!similar.empty()) cure = "did you mean " + listed(similar, "or") + '?';
  if (argument.find('$') != std::string::npos) cure = "if it is RLE, end it with '!'";
  throw InputError(
      fmt::format("{} is neither a file nor a built-in pattern; {}", in_quotes(argument), cure));
}

PatternText unpacked(std::string bytes, const std::string& name, std::uint64_t memory_limit) {
  if (gzip::is_packed(bytes)) bytes = gzip::unpack(bytes, name, memory_limit);
  return {std::move(bytes), name};
}

Loaded parse_pattern(const PatternText& found, ReadOptions options) {
  take_format(found, options);
  ProgressBar bar("Reading");
  options.watch = bar.watch();
  Loaded loaded = parse_world(found.text, found.name, options);
  note_all(loaded.notes);
  return loaded;
}

Box soup_box(const StartFlags& flags, const Grid& grid) {
  if (grid.is_finite()) {
    refuse_idle({&flags.soup_size}, "on a finite grid, which --random fills");
    return grid.box();
  }
  const std::optional<Size> size = flags.soup_size.value(parse_size);
  if (!size)
    throw InputError("--random needs an area to fill: --grid WxH, or --soup-size WxH on the plane");
  const Box box{grid.origin().x, grid.origin().y, size->width, size->height};
  if (!grid.box().contains(box)) throw InputError("--soup-size does not fit " + describe(grid));
  return box;
}

}  // namespace

ReadOptions ReadFlags::options() const {
  ReadOptions options{.format = input_format.value(parse_format),
                      .grid = grid_change(*this),
                      .base = base.value(parse_base).value_or(0),
                      .memory = memory.value(parse_bytes)};
  const std::optional<RuleAndGrid> parsed = rule.value(parse_rule);
  if (!parsed) return options;
  options.rule = parsed->rule;
  if (const std::optional<Grid> suffix = parsed->grid) {
    if (options.grid.applied_to(*suffix) != *suffix) {
      throw InputError(fmt::format("--rule asks for {}, but other flags for {}; leave one out",
                                   describe(*suffix), describe(options.grid.applied_to(*suffix))));
    }
    options.grid = {.grid = suffix};
  }
  return options;
}

PatternText find_pattern(const std::string& argument, std::uint64_t memory_limit) {
  if (argument == "-") {
    return unpacked(read_stream(stdin, "standard input", memory_limit), "<stdin>", memory_limit);
  }
  std::error_code problem;
  const bool is_folder =
      std::filesystem::is_directory(std::filesystem::symlink_status(argument, problem));
  const bool exists = !problem || problem == std::errc::permission_denied;
  if ((!exists || is_folder) && argument.find_first_of("/.!") == std::string::npos) {
    if (const auto builtin = find_builtin(argument))
      return {std::string(builtin->rle), argument, Format::rle};
  }
  if (exists) return unpacked(read_file(argument, memory_limit), argument, memory_limit);
  if (const std::optional<SoupName> soup = parse_soup_name(argument)) {
    std::string rle;
    write_world({.pattern = Pattern(soup_cells(*soup)), .name = argument},
                [&](std::string_view piece) { rle += piece; });
    return {std::move(rle), argument, Format::rle};
  }
  if (trimmed(argument).ends_with('!')) return {argument, "<argument>", Format::rle};
  if (trimmed(argument).find('\n') != std::string_view::npos) return {argument, "<argument>"};
  if (is_apgcode(argument) && argument.find('.') == std::string::npos)
    return {argument, "<argument>", Format::apgcode};
  fail_unknown_pattern(argument);
}

void take_format(const PatternText& found, ReadOptions& options) {
  if (found.format && options.format)
    throw InputError("--input-format has no effect unless the pattern is a file");
  if (found.format) options.format = found.format;
}

Loaded load_pattern(const std::string& argument, ReadOptions options) {
  options.memory = platform::memory_limit(options.memory);
  return parse_pattern(find_pattern(argument, *options.memory), options);
}

bool can_be_read_again(const StartFlags& flags) {
  return !flags.pattern || (flags.pattern.text() != "-" && !is_special_file(flags.pattern.text()));
}

void note_seed(std::uint64_t seed) {
  note(fmt::format("note: --seed {} repeats this start", seed));
}

Start plan_start(const StartFlags& flags) {
  refuse_together(flags.pattern, flags.random);
  const ReadOptions options = flags.read.options();
  const std::optional<double> density = flags.random.value(parse_probability);
  if (!density) {
    if (!flags.pattern)
      throw InputError("give a PATTERN, such as 'glider' or a file, or --random P");
    refuse_idle({&flags.seed, &flags.soup_size}, "without --random");
    return {};
  }
  refuse_idle({&flags.read.input_format}, "with --random");
  World world{.rule = options.rule.value_or(Rule{}), .grid = options.grid.applied_to({})};
  world.rule = unmarked(world.rule);
  const std::optional<std::uint64_t> seed = flags.seed.value(parse_seed);
  return {.world = world,
          .soup = Soup{soup_box(flags, world.grid), *density, seed ? *seed : draw_seed()}};
}

Start read_start(const StartFlags& flags) {
  ReadOptions options = flags.read.options();
  options.memory = platform::memory_limit(options.memory);
  const PatternText found = find_pattern(flags.pattern.text(), *options.memory);
  Start start = Start::of(parse_pattern(found, options));
  if (!can_be_read_again(flags)) start.piped_checksum = crc32_of(found.text);
  return start;
}

Start make_start(const StartFlags& flags, const Approve& approve) {
  Start start = plan_start(flags);
  const ReadOptions options = flags.read.options();
  if (!start.soup) start = read_start(flags);
  approve(start.world.rule, start.world.grid);
  if (start.soup) {
    const ProgressBar bar("Filling");
    start.world = with_soup(std::move(start.world), *start.soup, options.memory);
  }
  return start;
}

Start make_runnable_start(const StartFlags& flags, const RunOptions& options) {
  Start start = make_start(
      flags, [&](const Rule& rule, const Grid& grid) { check_runnable(rule, grid, options); });
  if (start.format != Format::pairs) refuse_idle({&flags.read.base}, "without pairs");
  return start;
}

}  // namespace life::cli
