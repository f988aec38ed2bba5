#include <pybind11/numpy.h>

#include "bindings.h"
#include "dicts.h"
#include "frontend/reports.h"
#include "frontend/rule_change.h"
#include "frontend/value_parsers.h"
#include "interruptible.h"
#include "life/boards.h"
#include "worlds.h"

namespace life::python {
namespace {

namespace py = pybind11;

void bind_world_runs(py::class_<World>& type) {
  type.def("advance", [](const World& start, const Count& generations, const RunOptions& options) {
    return with_polling(
        [&](const Watch& watch) { return evolve(start, generations, options, watch); });
  });
  type.def("populations", [](const World& start, std::size_t steps, const Count& every,
                             const RunOptions& options) {
    return with_polling([&](const Watch& watch) {
      Simulation simulation(start, options);
      std::vector<Count> series{simulation.population()};
      while (series.size() <= steps && simulation.advance(every, watch) == every &&
             watch.proceed(0))
        series.push_back(simulation.population());
      return series;
    });
  });
}

/// Returns a stack of boards after so many generations, or with `traces`, a stack for each of them.
ByteArray run_boards(const ByteArray& start, std::int64_t generations, bool traces,
                     const std::string& rule, const std::string& edges, const RunOptions& options) {
  std::vector<py::ssize_t> shape(start.shape(), start.shape() + start.ndim());
  const World blank = make_start(spec_around({shape.back(), shape.end()[-2]}, rule, edges)).world;
  if (traces) shape.insert(shape.begin(), generations + 1);
  platform::require_memory("the result", static_cast<double>(start.size()) *
                                             static_cast<double>(traces ? generations + 1 : 1));
  ByteArray result(shape);
  const Boards boards{
      {start.data(), static_cast<std::size_t>(start.size())}, blank.rule, blank.grid};
  const std::span states(result.mutable_data(), static_cast<std::size_t>(result.size()));
  with_polling([&](const Watch& watch) {
    (traces ? trace_boards : step_boards)(boards, generations, states, options, watch);
    return true;
  });
  return result;
}

void bind_experiments(py::module_& module) {
  module.def("census", [](std::uint64_t soups, const std::string& root, const std::string& rule,
                          const std::string& symmetry, const RunOptions& options) {
    Census census{.root = root, .rule = parse_census_rule(rule), .symmetry = symmetry};
    interruptibly([&](const Watch& watch) { extend(census, soups, options, watch); });
    DictMaker maker;
    return py::make_tuple(maker.list_of(object_records(census)),
                          maker.list_of(lifespan_records(census.longest_lived)),
                          maker.list_of(lifespan_records(census.diehards)), census.soups);
  });
  module.def("sweep", [](const std::vector<std::string>& rules, const std::vector<Size>& sizes,
                         const std::string& edges, const std::vector<double>& densities,
                         std::uint64_t trials, std::uint64_t seed, std::int64_t limit,
                         const RunOptions& options) {
    Sweep sweep{.rules = {},
                .densities = densities,
                .trials = trials,
                .seed = seed,
                .max_generations = limit};
    for (const std::string& rule : rules) sweep.rules.push_back(parse_rule_alone(rule));
    for (const Size size : sizes) sweep.grids.emplace_back(size, parse_edges(edges));
    std::vector<Trial> done;
    interruptibly([&](const Watch& watch) {
      run_sweep(sweep, [&](const Trial& trial) { done.push_back(trial); }, options, watch);
    });
    const SweepRecords records(sweep);
    DictMaker maker;
    py::list rows;
    SweepSummary summary;
    for (const Trial& trial : done) {
      rows.append(maker.dict_of(records.of(trial)));
      add_to_summary(summary, sweep, trial);
    }
    py::list settings;
    for (const TrialStatistics& statistics : summary)
      settings.append(maker.dict_of(records.of(statistics)));
    return py::make_tuple(rows, settings);
  });
}

}  // namespace

void bind_runs(py::module_& module, py::class_<World>& type) {
  module.def("parse_bytes", parse_bytes).def("run_boards", run_boards);
  bind_world_runs(type);
  bind_experiments(module);
}

}  // namespace life::python
