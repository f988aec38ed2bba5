// How engines are chosen and raced. Time passes only on a fake clock, so every run is the same.
#include "engine/auto/race.h"

#include <array>
#include <chrono>

#include "engine/choice.h"
#include "support/support.h"

namespace life {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// How one fake engine behaves, and what has been asked of it.
struct Script {
  Seconds per_generation = 1ms;
  Seconds per_read{};  ///< The time that it takes to count the population.
  Seconds load_time{};
  Count out_of_memory_at = -1;
  std::uint64_t memory = 0;
  const EngineType* real = nullptr;  ///< An engine to compute the cells with, if any.
  int loads = 0;
  std::int64_t generations_done = 0;
};

/// The three fake engines borrow these kinds as labels. They share nothing else with the real ones.
constexpr std::array labels{EngineKind::hash, EngineKind::reference, EngineKind::dense};

struct Simulated {
  Seconds time{};
  std::array<Script, labels.size()> scripts{};
  std::uint64_t memory = 0;  ///< The bytes that all the fake engines hold.
  std::uint64_t peak_memory = 0;
};

Simulated& simulated() {
  static Simulated state;
  return state;
}

Script& script(std::size_t id) { return simulated().scripts.at(id); }

/// Without a real engine, it moves the pattern a cell east in each generation. So a generation that
/// is lost or repeated in a handover shows in the cells.
template <std::size_t id>
class FakeEngine final : public Engine {
 public:
  FakeEngine(const World& world, const Resources& resources)
      : start_(world), real_(script(id).real ? script(id).real->load(world, resources) : nullptr) {
    ++script(id).loads;
    simulated().memory += script(id).memory;
    simulated().peak_memory = std::max(simulated().peak_memory, simulated().memory);
  }
  FakeEngine(const FakeEngine&) = delete;
  FakeEngine& operator=(const FakeEngine&) = delete;
  FakeEngine(FakeEngine&&) = delete;
  FakeEngine& operator=(FakeEngine&&) = delete;
  ~FakeEngine() override { simulated().memory -= script(id).memory; }

  void advance(const Count& generations, const Watch& watch) override {
    for (Count done = 0; done < generations && watch.proceed(0); done += 1) {
      const Count limit = script(id).out_of_memory_at;
      if (limit >= 0 && start_.generation + elapsed_ >= limit) throw MemoryLimitError("it", 0);
      if (real_) real_->advance(1, {});
      ++elapsed_;
      ++script(id).generations_done;
      simulated().time += script(id).per_generation;
    }
  }
  [[nodiscard]] Count elapsed() const override { return elapsed_; }
  [[nodiscard]] Count population() const override {
    simulated().time += script(id).per_read;
    return snapshot({}).population();
  }

  [[nodiscard]] Pattern snapshot(std::optional<Box> region) const override {
    return real_ ? real_->snapshot(region) : start_.pattern.translated({elapsed_, 0});
  }
  [[nodiscard]] EngineInfo info() const override { return {labels.at(id)}; }
  [[nodiscard]] std::uint64_t memory_used() const override { return script(id).memory; }

 private:
  World start_;
  std::unique_ptr<Engine> real_;
  std::int64_t elapsed_ = 0;
};

template <std::size_t id>
EngineType fake_type() {
  return {.kind = labels.at(id),
          .name = "fake",
          .why_unsupported = [](const Rule&, const Grid&) -> const char* { return nullptr; },
          .load = load_engine<FakeEngine<id>>,
          .load_time = [](const World&) { return script(id).load_time; }};
}

class Race : public testing::Test {
 protected:
  Race() { simulated() = {}; }

  /// Starts a race among the first `count` fake engines.
  void start(std::size_t count, const World& world = {.pattern = picture("O")}) {
    engine = race(std::span(registry).first(count), world, {.memory = 1 << 28},
                  [] { return simulated().time; });
  }

  /// Advances, checks the cells, and returns the time that it took.
  Seconds run(std::int64_t generations) const {  // NOLINT(*-nodiscard): the time is optional
    const Seconds before = simulated().time;
    const Count goal = engine->elapsed() + generations;
    engine->advance(generations, {});
    EXPECT_EQ(engine->elapsed(), goal);
    EXPECT_EQ(engine->bounds(), (Bounds{goal, 0, 1, 1}));
    return simulated().time - before;
  }

  /// Makes each real engine in turn the fast one, until it has held the front for a while.
  void expect_lead_to_change(const std::vector<const EngineType*>& reals, const World& world) {
    for (std::size_t id = 0; id < reals.size(); ++id) {
      script(id).real = reals[id];
      types.at(id).learns = reals[id]->learns;
    }
    start(reals.size(), world);
    Simulation expected(world, {.engine = EngineKind::reference});
    for (std::size_t turn = 1; turn <= reals.size() + 1; ++turn) {
      const std::size_t fast = turn % reals.size();
      for (Script& each : simulated().scripts) each.per_generation = 3ms;
      script(fast).per_generation = 10us;
      for (int calls_ahead = 0; calls_ahead < 20;) {
        ASSERT_LT(engine->elapsed(), 20'000) << "engine " << fast << " never took the lead";
        engine->advance(7, {});
        expected.advance(7);
        ASSERT_EQ(engine->snapshot(std::nullopt), expected.world().pattern);
        calls_ahead = engine->info().engine == labels.at(fast) ? calls_ahead + 1 : 0;
      }
    }
  }

  std::array<EngineType, 3> types{fake_type<0>(), fake_type<1>(), fake_type<2>()};
  std::array<const EngineType*, 3> registry{&types.at(0), &types.at(1), &types.at(2)};
  std::unique_ptr<Engine> engine;
};

TEST_F(Race, FollowsTheFasterEngineOnThePlane) {
  expect_lead_to_change({&sparse_engine, &hash_engine}, builtin("lwss"));
}

TEST_F(Race, FollowsTheFasterEngineOnATorus) {
  expect_lead_to_change({&dense_engine, &sparse_engine},
                        world_of("B3/S23:T17,13", picture(".O. ..O OOO")));
}

TEST_F(Race, FollowsTheFastestOfThreeEngines) {
  expect_lead_to_change({&dense_engine, &sparse_engine, &reference_engine},
                        world_of("B3/S23:T17,13", picture(".O. ..O OOO")));
}

TEST_F(Race, StartsOnTheEngineWithTheLowestStartCost) {
  script(0).load_time = 3ms;
  script(1).load_time = 2ms;
  script(2).load_time = 1ms;
  start(3);
  EXPECT_EQ(engine->info().engine, labels[2]);
  types[2].start_cost = [](Seconds load_time) { return 10 * load_time; };
  start(3);
  EXPECT_EQ(engine->info().engine, labels[1]);
}

TEST_F(Race, LoadsARivalOnlyOnceThePatternLooksPromisingToIt) {
  script(1).per_generation = 10us;
  types[1].is_promising = [](const World& world) { return world.generation >= 100; };
  start(2);
  run(99);
  EXPECT_EQ(script(1).loads, 0);
  run(5000);
  EXPECT_EQ(engine->info().engine, labels[1]);
}

TEST_F(Race, TakesLittleLongerThanTheBestOfThreeWhereverItIsListed) {
  for (std::size_t best = 0; best < 3; ++best) {
    for (std::size_t id = 0; id < 3; ++id) script(id).per_generation = id == best ? 100us : 1ms;
    start(3);
    EXPECT_LT(run(10'000), 1.2s) << best;
  }
}

TEST_F(Race, KeepsALeaderThatIsNearlyAsFast) {
  script(1).per_generation = 900us;
  start(2);
  run(10'000);
  EXPECT_GT(script(1).generations_done, 0);
  EXPECT_LT(script(1).generations_done, 1000);
}

TEST_F(Race, GivesASlowLearnerAShareOfTheTimeAndKeepsItLoaded) {
  types[1].learns = true;
  script(1).per_generation = 100ms;
  script(1).memory = 16 << 20;  // Its cells are slow to copy, so the leader catches up by stepping.
  start(2);
  // The leader needs 10 s. The share is a fifth of a run that is expected to last up to twice that.
  EXPECT_THAT(run(10'000).count(), testing::AllOf(testing::Ge(12), testing::Le(14)));
  EXPECT_EQ(script(1).loads, 1);
}

TEST_F(Race, DoesNotTryARivalThatCannotWin) {
  types[1].top_speed = 500;
  script(2).load_time = 1h;
  start(3);
  run(10'000);
  EXPECT_EQ(script(1).loads + script(2).loads, 0);
}

TEST_F(Race, CountsTheCallersReadsAgainstAnEngine) {
  script(0).per_read = 20ms;
  script(1).per_generation = 2ms;
  start(2);
  for (int i = 0; i < 2000; ++i) {
    run(1);
    std::ignore = engine->population();
  }
  EXPECT_GT(script(1).generations_done, 1500);
}

TEST_F(Race, GoesOnUntilEveryEngineHasRunOutOfMemory) {
  script(0).out_of_memory_at = 100;
  script(1).out_of_memory_at = 200;
  script(2).out_of_memory_at = 300;
  script(2).per_generation = 10ms;
  start(3);
  run(300);
  EXPECT_THROW(engine->advance(1, {}), MemoryLimitError);
  EXPECT_EQ(engine->bounds(), (Bounds{300, 0, 1, 1}));
}

TEST_F(Race, HoldsOneEngineAtATimeWhenMemoryIsShort) {
  for (Script& each : simulated().scripts) each.memory = 200 << 20;
  for (Script& each : simulated().scripts) each.per_generation = 100ms;
  start(3);
  run(2000);
  EXPECT_GT(script(2).loads, 0);
  EXPECT_EQ(simulated().peak_memory, 200 << 20);
}

TEST_F(Race, LoadsOnlyAnEngineThatReachesTheCells) {
  types[2].reaches_beyond_64_bits = true;
  start(3, {.pattern = picture("O", {0, max_coordinate - 1})});
  engine->advance(1000, {});
  EXPECT_EQ(script(2).generations_done, 1000);
}

using Choice = Race;

TEST_F(Choice, TakesEveryAbleEngineThatFits) {
  const auto chosen = [&] { return choose_engine({}, {}, {.memory = 1000}, registry).types; };
  EXPECT_THAT(chosen(), ElementsAre(registry[0], registry[1], registry[2]));
  types[0].is_last_resort = true;
  EXPECT_THAT(chosen(), ElementsAre(registry[1], registry[2]));
  types[1].memory_needed = [](const Rule&, const Grid&, const Resources&) { return 1001.0; };
  EXPECT_THAT(chosen(), ElementsAre(registry[2]));
  types[1].why_unsupported = [](const Rule&, const Grid&) { return "is broken"; };
  types[2].why_unsupported = types[1].why_unsupported;
  EXPECT_THAT(chosen(), ElementsAre(registry[0]));
  types[0].why_unsupported = types[1].why_unsupported;
  EXPECT_EQ(error_of([&] { chosen(); }), "the fake engine is broken");
}

TEST(Registry, NamesEveryEngine) {
  for (const EngineType* type : engine_types) EXPECT_EQ(parse_engine(name(type->kind)), type->kind);
  EXPECT_EQ(parse_engine("HashLife"), EngineKind::hash);
  EXPECT_THAT(error_of([] { std::ignore = parse_engine("quick"); }),
              HasSubstr("use auto, dense, sparse"));
}

}  // namespace
}  // namespace life
