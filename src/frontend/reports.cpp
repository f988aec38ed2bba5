#include "frontend/reports.h"

#include "analysis/identify/identity_facts.h"
#include "analysis/ranking.h"
#include "base/text.h"
#include "frontend/csv.h"
#include "life/notation.h"
#include "rule/tree/file_rule.h"
#include "world/grid_text.h"

namespace life {
namespace {

Record::Value bounds_value(const std::optional<Bounds>& bounds) {
  if (!bounds) return nullptr;
  Record record;
  record.reserve(4);
  record.add("x", bounds->x).add("y", bounds->y);
  record.add("width", bounds->width).add("height", bounds->height);
  return record;
}

// Returns a record with the count of each apgcode, the commonest first.
Record counts_record(const ObjectCounts& objects) {
  Record record;
  for (const auto& [code, count] : ranked(objects)) record.add(code, count);
  return record;
}

std::vector<Record> place_records(const std::vector<ObjectPlace>& places) {
  std::vector<Record> records;
  for (const auto& [code, box, period, shift] : places) {
    Record& record = records.emplace_back();
    record.add("apgcode", code)
        .add("x", box.x)
        .add("y", box.y)
        .add("width", box.width)
        .add("height", box.height);
    record.add("period", period).add("dx", shift.dx).add("dy", shift.dy);
  }
  return records;
}

}  // namespace

GenerationRecords::GenerationRecords(const Rule& rule, const Grid& grid,
                                     std::optional<std::uint64_t> seed)
    : rule_(rule),
      grid_(grid),
      rule_text_(to_string(rule, grid)),
      has_background_(rule.births_from_nothing() && !grid.is_finite()),
      seed_(seed) {}

void GenerationRecords::set_cycle(const std::optional<Cycle>& cycle) {
  searched_ = true;
  cycle_ = cycle;
}

bool GenerationRecords::background_alive(const Simulation& simulation) const {
  return World{.rule = rule_, .grid = grid_, .generation = simulation.generation()}
      .background_alive();
}

Record GenerationRecords::make(const Simulation& simulation, std::optional<Seconds> elapsed) const {
  Record record;
  record.reserve(8);
  record.add("generation", simulation.generation()).add("population", simulation.population());
  record.add("bounds", bounds_value(simulation.bounds()));
  if (elapsed) {
    const EngineInfo info = simulation.info();
    record.add("rule", rule_text_).add("engine", name(info.engine)).add("simd", name(info.simd));
    record.add("threads", info.threads).add("seconds", *elapsed);
  }
  if (has_background_) record.add("background_alive", background_alive(simulation));
  if (elapsed && seed_) record.add("seed", *seed_);
  if (cycle_) {
    record.add("settles_at", cycle_->settles_at).add("period", cycle_->period);
    record.add("dx", cycle_->shift.dx).add("dy", cycle_->shift.dy);
  } else if (searched_) {
    for (const char* field : {"settles_at", "period", "dx", "dy"}) record.add(field, nullptr);
  }
  return record;
}

std::vector<std::string_view> GenerationRecords::columns() const {
  std::vector<std::string_view> names{"generation", "population", "x", "y", "width", "height"};
  if (searched_) names.insert(names.end(), {"settles_at", "period"});
  if (has_background_) names.emplace_back("background_alive");
  return names;
}

Record identity_record(const Identity& identity, const World& start) {
  Record record;
  for_each_fact(identity, start, [&]<class Fact>(std::string_view key, const Fact& fact) {
    if constexpr (std::same_as<Fact, ObjectCounts>) {
      record.add(key, counts_record(fact));
    } else if constexpr (std::same_as<Fact, std::vector<ObjectPlace>>) {
      record.add(key, place_records(fact));
    } else {
      record.add(key, fact);
    }
  });
  return record;
}

Record census_record(const Census& census, Seconds elapsed) {
  Record samples;
  for (const auto& [code, soups] : census.samples) samples.add(code, soups);
  Record record;
  record.add("soups", census.soups).add("root", census.root).add("rule", to_string(census.rule));
  record.add("symmetry", census.symmetry).add("objects", counts_record(census.objects));
  record.add("samples", samples).add("longest_lived", lifespan_records(census.longest_lived));
  record.add("diehards", lifespan_records(census.diehards));
  if (census.lifespans_from > 0) record.add("lifespans_from", census.lifespans_from);
  record.add("explodes", census.explodes()).add("seconds", elapsed);
  return record;
}

std::vector<Record> lifespan_records(const std::vector<Lifespan>& lifespans) {
  std::vector<Record> records;
  for (const auto [soup, settles_at] : lifespans)
    records.emplace_back().add("soup", soup).add("settles_at", settles_at);
  return records;
}

std::vector<Record> object_records(const Census& census) {
  std::vector<Record> records;
  for (const auto& [code, count] : ranked(census.objects)) {
    const std::string_view common = common_name(code);
    Record& record = records.emplace_back();
    record.add("apgcode", code).add("name", common.empty() ? Record::Value() : common);
    record.add("count", count).add("samples", census.samples.at(std::string(code)));
  }
  return records;
}

SweepRecords::SweepRecords(const Sweep& sweep) : sweep_(sweep) {
  constexpr std::size_t digits = 12;
  for (const Rule& rule : sweep.rules) rule_texts_.push_back(to_string(rule));
  if (std::ranges::none_of(
          sweep.rules, [](const Rule& rule) { return definition_as<FileRule>(rule) != nullptr; }))
    return;
  columns_.insert(columns_.end() - result_columns, "table");
  for (const Rule& rule : sweep.rules) {
    const auto file = definition_as<FileRule>(rule);
    table_digests_.push_back(file ? file->tree().digest().substr(0, digits) : "");
  }
}

Record SweepRecords::of_combination(std::size_t rule, std::size_t grid, std::size_t density) const {
  const Size size = sweep_.grids[grid].frame().size();
  Record record;
  record.reserve(columns_.size());
  record.add("rule", rule_texts_[rule]).add("width", size.width).add("height", size.height);
  record.add("edges", name(sweep_.grids[grid].edges().value_or(Edges::dead)));
  record.add("density", sweep_.densities[density]);
  return record;
}

Record SweepRecords::of(const Trial& trial) const {
  Record record = of_combination(trial.rule, trial.grid, trial.density);
  record.add("trial", trial.number).add("seed", trial.seed);
  if (!table_digests_.empty()) record.add("table", table_digests_[trial.rule]);
  record.add("settles_at", trial.period ? Record::Value(trial.generation) : nullptr);
  record.add("period", trial.period).add("generation", trial.generation);
  record.add("population", trial.population);
  return record;
}

Record SweepRecords::of(const TrialStatistics& statistics) const {
  Record record = of_combination(statistics.rule, statistics.grid, statistics.density);
  record.add("trials", statistics.trials()).add("settled", statistics.settled());
  record.add("left_out", statistics.left_out());
  record.add("lifetime_is_lower_bound", statistics.lifetime_is_lower_bound());
  const auto add_mean = [&](const std::string& key, const RunningMean& mean) {
    record.add(key, mean.mean()).add(key + "_error", mean.standard_error());
  };
  add_mean("lifetime", statistics.lifetime);
  add_mean("period", statistics.period);
  add_mean("final_density", statistics.final_density);
  return record;
}

std::string SweepRecords::row(const Trial& trial) const { return csv_row(of(trial), columns_); }

// Only the results are parsed. They are counted from the row's end, because a quoted rule at its
// start may hold commas. The row is then written again, and must come out the same.
std::optional<Trial> SweepRecords::parse_row(std::string_view line, std::uint64_t index) const {
  const auto fields = split(line, ',');
  if (fields.size() < columns_.size()) return std::nullopt;
  const auto results = std::span(fields).last(3);
  Trial trial = sweep_.trial(index);
  trial.period = to_number<std::int64_t>(results[0]);
  trial.generation = to_number<std::int64_t>(results[1]).value_or(-1);
  trial.population = to_number<std::int64_t>(results[2]).value_or(-1);
  if (trial.period.value_or(1) < 1 || trial.generation < 0 || trial.population < 0 ||
      row(trial) != std::string(line) + '\n')
    return std::nullopt;
  return trial;
}

}  // namespace life
