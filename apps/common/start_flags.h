// The flags that choose a start, which are the same in every command that takes a pattern. They
// only fill in a `StartSpec`; the work is done in frontend/start.h.
#pragma once

#include <cstdint>
#include <string>

#include "common/command.h"
#include "common/engine_flags.h"
#include "format/formats.h"
#include "frontend/start.h"

namespace life::cli {

/// The flags that error messages name for a start's settings.
inline constexpr StartWords flag_words{.rule = "--rule",
                                       .grid = "--grid WxH",
                                       .format = "--input-format",
                                       .soup = "--random",
                                       .soup_size = "--soup-size WxH",
                                       .builtin_list = "'life patterns'"};

/// Returns the --edges flag.
inline Flag edges_flag() {
  return {"--edges", "dead|wrap|ring",
          "Dead cells outside (default), a torus, or a dead outer ring"};
}

/// Returns the --rule-path flag.
inline Flag rule_path_flag() {
  return {"--rule-path", "DIR",
          "A folder of .rule files; give it again for more (then $LIFE_RULE_PATH)", true};
}
/// Returns the folders that --rule-path names. Throws InputError if one is not a folder.
RulePath rule_path_of(const Flag& flag);

/// The flags that give the rule and the grid, and say how a pattern is read.
struct ReadFlags {
  Flag rule{"--rule", "R",
            "B36/S23, WireWorld, my.rule, B3/S23:T100,80 ... (default: the file's, else B3/S23)"};
  Flag rule_path = rule_path_flag();
  Flag grid{"--grid", "WxH",
            "W columns and H rows, or 'infinite' (default: the file's, else infinite)"};
  Flag columns{"--columns", "W", "With --rows, instead of --grid"};
  Flag rows{"--rows", "H", "With --columns, instead of --grid"};
  Flag edges = edges_flag();
  Flag base{"--base", "0|1", "The number of the first row and column (default 0)"};
  Flag input_format{"--input-format", "F",
                    listed_format_names(FormatUse::read) + " (default: by content)"};
  Flag memory = memory_flag();

  FlagGroup group() {
    return {"Rule, grid and input",
            {&rule, &rule_path, &grid, &columns, &rows, &edges, &base, &input_format, &memory}};
  }
  /// Returns the flags' values as options for reading. Throws InputError for a bad value.
  [[nodiscard]] ReadOptions options() const;
};

/// The PATTERN argument and the flags for a soup, together with the `ReadFlags`.
struct StartFlags {
  Flag pattern{
      "PATTERN", "PATTERN",
      "A file, - for standard input, a name from 'life patterns', an apgcode, soup:ROOT:N, or RLE "
      "such as 'bo$2bo$3o!'"};
  Flag random{"--random", "P", "Instead of a PATTERN, each cell alive with probability P"};
  Flag seed{"--seed", "S", "Repeats a random start (default: drawn, and reported)"};
  Flag soup_size{"--soup-size", "WxH", "The area that --random fills on the infinite plane"};
  ReadFlags read;
  /// The rule to use if the start names one whose file is not here. A checkpoint supplies it.
  std::optional<Rule> carried_rule;

  FlagGroup group() { return {"Start", {&pattern, &random, &seed, &soup_size}}; }
  /// Whether any flag asks for a start. If none does, a player chooses its own, and this throws
  /// InputError for a flag that would then have no effect.
  [[nodiscard]] bool is_given() const;
  /// Returns the flags' values. Throws InputError for a bad value. With neither PATTERN nor
  /// --random, the result describes a blank world.
  [[nodiscard]] StartSpec spec() const;
};

/// Returns `flags.spec()`, for a command that needs a PATTERN or --random. Throws InputError if it
/// has neither, or if a flag would have no effect.
StartSpec required_spec(const StartFlags& flags);

/// Returns the start that the flags ask for. It shows a progress bar, and prints any notes.
Start make_start(const StartFlags& flags, const Approve& approve);
/// Returns the start for a command that always runs it, and so throws what `check_runnable` does.
/// Such a command needs --base only to read pairs, so that flag is otherwise refused. `spec` is
/// `required_spec(flags)`, or for a player `flags.spec()` with any defaults of its own.
Start make_runnable_start(const StartFlags& flags, const StartSpec& spec,
                          const RunOptions& options);

/// Checks the flags, and returns the start without its cells. Only if it has a `soup` are its rule
/// and grid known, because a pattern may bring its own.
Start plan_start(const StartFlags& flags);
/// Whether the same flags would give the start a second time. Standard input and pipes would not.
bool can_be_read_again(const StartFlags& flags);

/// Returns the text that a PATTERN argument stands for, as `life::find_pattern` does.
inline PatternText find_pattern(const std::string& argument, std::uint64_t memory_limit) {
  return life::find_pattern(argument, memory_limit, flag_words);
}
/// Finds and reads a PATTERN argument. It shows a progress bar, and prints any notes.
Loaded load_pattern(const std::string& argument, ReadOptions options);

/// Prints the notes on how a pattern was read, each with the flags that would read it otherwise.
void note_how_read(const Loaded& loaded);
/// Prints the --seed that repeats a start, for a seed that was drawn and that no report shows.
void note_seed(std::uint64_t seed);

}  // namespace life::cli
