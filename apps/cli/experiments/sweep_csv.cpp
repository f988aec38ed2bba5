#include "cli/experiments/sweep_csv.h"

#include <fmt/format.h>

#include <fstream>

#include "base/text.h"
#include "format/source.h"
#include "io/file_io.h"
#include "life/notation.h"
#include "world/grid_text.h"

namespace life::cli {

SweepCsv::SweepCsv(const Sweep& sweep) : sweep_(sweep) {
  for (const Rule& rule : sweep.rules) rules_.push_back(to_string(rule));
}

std::string SweepCsv::start_of_row(const Trial& trial) const {
  const Grid& grid = sweep_.grids[trial.grid];
  return fmt::format("{},{},{},{},{},{},{},", rules_[trial.rule], grid.frame().width,
                     grid.frame().height, name(grid.edges().value_or(Edges::dead)),
                     sweep_.densities[trial.density], trial.number, trial.seed);
}

std::string SweepCsv::row(const Trial& trial) const {
  return fmt::format("{}{},{},{}\n", start_of_row(trial),
                     trial.period ? fmt::format("{},{}", trial.generation, *trial.period) : ",",
                     trial.generation, trial.population);
}

Trial SweepCsv::parse_row(std::string_view line, std::uint64_t index) const {
  if (index >= sweep_.size()) throw InputError("these flags make only " + counted(index, "trial"));
  Trial trial = sweep_.trial(index);
  const std::string start = start_of_row(trial);
  if (!line.starts_with(start))
    throw InputError(fmt::format("with these flags, this row would begin {}", start));
  const auto fields = split(line.substr(start.size()), ',');
  const auto number = [&](std::size_t i) {
    return i < fields.size() ? to_number<std::int64_t>(fields[i]) : std::nullopt;
  };
  trial.period = number(1);
  trial.generation = number(2).value_or(0);
  trial.population = number(3).value_or(0);
  if (row(trial) != std::string(line) + '\n' || trial.generation < 0 || trial.population < 0 ||
      trial.period.value_or(1) < 1)
    throw InputError("this row is damaged");
  const std::int64_t limit = sweep_.max_generations;
  const bool agrees = trial.period
                          ? trial.generation <= limit - (trial.population > 0 ? *trial.period : 0)
                          : trial.generation == limit;
  if (!agrees) throw InputError("this row was made with another --max-generations");
  return trial;
}

SweepCsv::Kept SweepCsv::read(const std::filesystem::path& path,
                              const std::function<void(const Trial&)>& take) const {
  std::ifstream file(path, std::ios::binary);
  if (!file) fail_with_errno("read", path.string());
  Kept kept;
  for (std::string whole; std::getline(file, whole);) {
    std::string_view line = trimmed(whole);
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    const bool is_header = kept.bytes == 0;
    try {
      if (is_header && (file.eof() ? !header.starts_with(line) : line != trimmed(header)))
        throw InputError("this is not the header of a sweep");
      if (file.eof() || (line.empty() && (file >> std::ws).eof())) break;
      if (!is_header) take(parse_row(line, kept.trials));
    } catch (const InputError& error) {
      throw ParseError(
          {path.string(), is_header ? 1 : kept.trials + 2, 1},
          std::string(error.what()) + "; --resume needs the file and the flags as they were");
    }
    if (!is_header) ++kept.trials;
    kept.bytes += whole.size() + 1;
  }
  if (file.bad()) fail_with_errno("read", path.string());
  return kept;
}

}  // namespace life::cli
