#include "cli/experiments/sweep_csv.h"

#include <fstream>

#include "base/text.h"
#include "format/source.h"
#include "frontend/csv.h"
#include "frontend/reports.h"
#include "io/file_io.h"

namespace life::cli {
namespace {

// Returns the trial in the row at `index`, or throws InputError with the reason why it will not do.
Trial trial_in(std::string_view line, std::uint64_t index, const Sweep& sweep,
               const SweepRecords& records) {
  if (index >= sweep.size()) throw InputError("these flags make only " + counted(index, "trial"));
  const std::optional<Trial> trial = records.parse_row(line, index);
  if (!trial) {
    const CsvColumns columns = records.columns();
    std::string start = csv_row(records.of(sweep.trial(index)),
                                columns.first(columns.size() - SweepRecords::result_columns));
    start.back() = ',';
    throw InputError(line.starts_with(start)
                         ? "this row is damaged"
                         : "with these flags and rules, this row would begin " + start);
  }
  const std::int64_t limit = sweep.max_generations;
  const bool agrees =
      trial->period ? trial->generation <= limit - (trial->population > 0 ? *trial->period : 0)
                    : trial->generation == limit;
  if (!agrees) throw InputError("this row was made with another --max-generations");
  return *trial;
}

}  // namespace

KeptRows read_sweep_csv(const std::filesystem::path& path, const Sweep& sweep,
                        const std::function<void(const Trial&)>& take) {
  const SweepRecords records(sweep);
  const std::string header = csv_header(records.columns());
  std::ifstream file(path, std::ios::binary);
  if (!file) fail_with_errno("read", path.string());
  KeptRows kept;
  for (std::string whole; std::getline(file, whole);) {
    std::string_view line = trimmed(whole);
    if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
    const bool is_header = kept.bytes == 0;
    const bool is_cut_off = file.eof();
    try {
      if (is_header && (is_cut_off ? !header.starts_with(line) : line != trimmed(header)))
        throw InputError("this is not the header of a sweep");
      if (is_cut_off) break;
      if (line.empty()) file >> std::ws;  // Blank lines are allowed only at the end of the file.
      if (file.eof()) break;
      if (!is_header) take(trial_in(line, kept.trials, sweep, records));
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
