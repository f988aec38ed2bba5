#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "engine/registry.h"
#include "format/formats.h"
#include "life/builtin.h"
#include "manual/manual.h"

namespace life::cli {
namespace {

std::string engine_choices() {
  std::string names = "auto";
  for (const EngineType* type : engine_types) names += fmt::format(" {}", type->name);
  return names;
}

/// Returns the values that a flag can take, separated by spaces. A value name in lower case, such
/// as "dead|wrap|ring", is itself the list.
std::string choices_for(const Flag& flag) {
  static const std::map<std::string, std::string> known{
      {"--engine", engine_choices()},
      {"--input-format", fmt::format("{}", fmt::join(format_names(FormatUse::read), " "))},
      {"--simd", "AVX-512 AVX2 SSE4 SSSE3 NEON scalar"}};
  if (known.contains(flag.names)) return known.at(flag.names);
  std::string choices;
  if (flag.value_name == "PATTERN" || flag.names == "IN") {
    for (const BuiltinPattern& pattern : builtin_patterns()) choices += pattern.name + ' ';
  } else if (flag.value_name == lower_case(flag.value_name)) {
    choices = flag.value_name;
    std::ranges::replace(choices, '|', ' ');
  }
  return choices;
}

bool takes_files(const Flag& flag) {
  return !flag.names.starts_with('-') || flag.value_name.starts_with("FILE") ||
         flag.value_name == "LOG" || flag.value_name == "PATTERN";
}

std::vector<const Flag*> flags_of(const Command& command) {
  std::vector<const Flag*> flags;
  for (const FlagGroup& group : command.groups)
    flags.insert(flags.end(), group.flags.begin(), group.flags.end());
  return flags;
}

/// Returns the branch of the script's `case` statement that completes one command.
std::string bash_case(const Command& command, const std::string& path) {
  std::string words;
  std::string names = path == "life" ? "--help --version" : "--help";
  std::string values;
  bool files = false;
  for (const Command& part : command.subcommands) words += part.name + ' ';
  for (const Flag* flag : flags_of(command)) {
    if (!flag->names.starts_with('-')) {
      words += choices_for(*flag);
      files = true;
      continue;
    }
    for (const std::string_view name : split(flag->names, ',')) {
      names += fmt::format(" {}", name);
      if (!flag->value_name.empty())
        values += fmt::format("        {}) words='{}' files={} ;;\n", name, choices_for(*flag),
                              takes_files(*flag));
    }
  }
  return fmt::format(
      "    '{} '*)\n      words='{}' files={}\n      [[ $2 == -* ]] && words='{}'\n"
      "      case $3 in\n{}      esac ;;\n",
      path, words, files, names, values);
}

/// Escapes text for use within single quotes and square brackets in a zsh script.
std::string zsh_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (only_of({&c, 1}, "[]:\\")) escaped += '\\';
    escaped += c == '\'' ? R"('\'')" : std::string(1, c);
  }
  return escaped;
}

/// Returns the arguments that describe a flag to zsh's `_arguments`, one for each of its names.
std::string zsh_specs(const Flag& flag) {
  std::string action = "(" + choices_for(flag) + ')';
  if (takes_files(flag))
    action = fmt::format(R"( _alternative "files\:file\:_files" "names\:name\:{}")", action);
  const std::string value = fmt::format(":{}:{}", zsh_text(flag.value_name), action);
  if (!flag.names.starts_with('-'))
    return fmt::format(" \\\n    '{}{}'", flag.repeats ? "*" : "", value);
  std::string specs;
  for (const std::string_view name : split(flag.names, ',')) {
    specs += fmt::format(" \\\n    '{}{}{}[{}]{}'", flag.repeats ? "*" : "", name,
                         name.starts_with("--") && !flag.value_name.empty() ? "=" : "",
                         zsh_text(flag.help), flag.value_name.empty() ? "" : value);
  }
  return specs;
}

std::string zsh_function(const Command& command, std::string path) {
  std::ranges::replace(path, ' ', '_');
  std::string body = "  _arguments '--help[List the flags]'";
  for (const Flag* flag : flags_of(command)) body += zsh_specs(*flag);
  if (!command.subcommands.empty()) {
    std::string parts;
    for (const Command& part : command.subcommands)
      parts += fmt::format("    '{}:{}'\n", part.name, zsh_text(part.summary));
    body = fmt::format(
        "  local -a parts=(\n{0}  )\n  if (( CURRENT == 2 )); then\n    _describe command parts\n"
        "  elif (( $+functions[_{1}_$words[2]] )); then\n"
        "    shift words\n    (( CURRENT-- ))\n    _{1}_$words[1]\n  fi",
        parts, path);
  }
  return fmt::format("_{}() {{\n{}\n}}\n\n", path, body);
}

}  // namespace

std::string bash_completion(const Command& root) {
  std::string cases;  // A subcommand must come before its parent, whose pattern also matches it.
  for_each_command(root, root.name, [&](const Command& command, const std::string& path) {
    cases.insert(0, bash_case(command, path));
  });
  return R"(# shellcheck shell=bash
_life() {
  local words files
  case "life ${COMP_WORDS[*]:1:COMP_CWORD-1} " in
)" + cases +
         R"(  esac
  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$2"
    if $files; then compgen -f -- "$2"; fi
  )
  if $files; then compopt -o filenames 2>/dev/null; fi
}
complete -F _life life
)";
}

std::string zsh_completion(const Command& root) {
  std::string script = "#compdef life\n\n";
  for_each_command(root, root.name, [&](const Command& command, const std::string& path) {
    script += zsh_function(command, path);
  });
  return script + "_life \"$@\"\n";
}

}  // namespace life::cli
