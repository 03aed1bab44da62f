#include "scenario_support.hpp"

#include <actorlife/trace/expectation.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

namespace actorlife::scenario {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string AbortOf(std::string_view text, const RunLimits& limits = {}) {
  try {
    RunText(text, {.limits = limits});
  } catch (const RunAborted& error) {
    return error.what();
  }
  return "no abort";
}

/// The frame in which each object had that event.
std::map<std::string, std::uint64_t> FramesOf(const Trace& trace, Event wanted) {
  std::map<std::string, std::uint64_t> frames;
  for (const TraceEvent& event : trace) {
    if (event.event == wanted) frames[event.object] = event.frame;
  }
  return frames;
}

TEST(ScenarioRun, AFailedExpectationHasItsPlace) {
  const RunResult result = RunText(
                               "steps: [spawn: Actor]\nexpect:\n  - never: Tick\n  - count: {Actor_0.BeginPlay: 2}\n"
                               "  - never: Actr_0.Tick")
                               .result;
  ASSERT_EQ(result.failures.size(), 2U);
  EXPECT_FALSE(result.Passed());
  EXPECT_EQ(ToString(result.failures[0].position), "s.yaml:4:13");
  EXPECT_THAT(result.failures[1].message, HasSubstr("Actor_0"));
}

TEST(ScenarioRun, NeverMayNameALevelThatWasNotOpenedButNoOtherWorld) {
  const RunResult result = RunText(R"(levels: {Hall: [{name: A, class: Actor}], Cave: []}
steps: [open: Hall]
expect:
  - never: [Cave/BeginPlay, UEDPIE_0_Hall/A.BeginPlay, Hal/A.BeginPlay]
)")
                               .result;
  ASSERT_EQ(result.failures.size(), 1U);
  EXPECT_EQ(result.failures[0].message,
            "No world in the trace is called 'Hal' (in Hal/A.BeginPlay). Did you mean 'Hall'?");
}

TEST(ScenarioRun, ADiagnosticCarriesItsActionsLine) {
  const RunResult result = RunText(R"(classes:
  A:
    hooks:
      BeginPlay:
        - skip_super
        - destroy: A_5
steps:
  - spawn: {class: A, name: X}
  - spawn: {class: A, name: X}
  - timer: {after: 0.01, do: [check: X is null]}
  - tick: 1
expect: [diagnostics: [null-reference]]
)")
                               .result;
  std::vector<std::string> raised;
  raised.reserve(result.unexpected_diagnostics.size());
  for (const Diagnostic& diagnostic : result.unexpected_diagnostics) {
    raised.push_back(diagnostic.message.substr(0, diagnostic.message.find(' ') + 1) += ToString(diagnostic.code));
  }
  EXPECT_THAT(raised,
              ElementsAre("s.yaml:5:11: missing-super", "s.yaml:9:5: name-in-use", "s.yaml:10:31: check-failed"));
}

TEST(ScenarioRun, EachLimitNamesItsFlagAndThePlace) {
  const RunLimits small{.max_frames = 50, .max_actions = 100, .max_events = 5000, .max_objects = 40};
  const std::string endless = "if: {test: self is not null, do: [if: {test: self is not null, do: [";
  const std::vector<std::pair<std::string, std::string>> runs = {
      {AbortOf("steps: [tick: 1e18]"), "--max-frames"},
      {AbortOf("steps: [wait: 1e9]"), "--max-frames"},
      {AbortOf("steps: [repeat: {times: 1e18, do: [gc]}]"), "--max-actions"},
      {AbortOf("pools: {Actor: {prewarm: 1e9}}\nsteps: []"), "--max-objects"},
      {AbortOf("steps: [tick: 30, tick: 21]", small), "--max-frames"},
      {AbortOf("steps: [timer: {every: 0.000001, do: []}, tick: 1]", small), "--max-actions"},
      {AbortOf("steps: [repeat: {times: 50, do: [spawn: Actor]}]", small), "--max-objects"},
      {AbortOf("classes: {A: {tick: true}}\nsteps: [spawn: A, tick: 9000]", {.max_events = 5000}), "--max-events"},
      {AbortOf("classes: {A: {hooks: {Destructor: [repeat: {times: 200, do: [print: x]}]}}}\nsteps: [spawn: A]", small),
       "--max-actions"},
      {AbortOf("classes: {A: {hooks: {BeginPlay: [" + endless + endless + endless +
               "spawn: A]}]}]}]}]}]}]}}}\n"
               "steps: [spawn: A]"),
       "nested deeper"},
  };
  for (const auto& [message, flag] : runs)
    EXPECT_THAT(message, AllOf(testing::ContainsRegex("^s.yaml:[12]:"), HasSubstr(flag)));
  EXPECT_EQ(AbortOf("steps: [tick: 30, tick: 20]", small), "no abort");
}

TEST(ScenarioRun, TracesOnlyForASinkOrAnExpectation) {
  const Scenario scenario = ParseScenario("steps: [spawn: Actor]\nexpect: [never: BeginPlay]", "s.yaml");
  EXPECT_TRUE(scenario::Run(scenario, {.judge = false, .limits = {.max_events = 0}}).Passed());
  EXPECT_THROW(static_cast<void>(scenario::Run(scenario, {.limits = {.max_events = 0}})), RunAborted);
}

TEST(ScenarioRun, JudgesEventsLongAfterTheStart) {
  const RunResult result = scenario::Run(ParseScenario(R"(
classes: {Clock: {tick: true}, Late: {components: {Part: Component}}}
steps: [repeat: {times: 100, do: [spawn: Clock]}, tick: 1010, spawn: Late, spawn: {class: Actor, name: Quiet}]
expect:
  - count: {Clock_7.Tick: 1010}
  - inside: [Late_0.Part.BeginPlay, SpawnActor]
  - never: Quiet.Tick
  - inside: [Quiet.BeginPlay, Clock_7.Tick]
  - inside: [Late_0.Part.EndPlay, Late_0.Part.BeginPlay]
)",
                                                       "s.yaml"));
  ASSERT_EQ(result.failures.size(), 2U);
  EXPECT_EQ(result.failures[0].position.line, 8U);
  EXPECT_EQ(result.failures[1].position.line, 9U);
}

TEST(ScenarioRun, RandomRangesFollowOnlyTheRandomSeed) {
  const Scenario scenario = ParseScenario(R"(
settings: {fps: 100, random_seed: 7}
classes: {Spark: {lifespan: [0.1, 0.5]}}
levels: {Hall: [{name: A, class: Spark}, {name: B, class: Spark}, {name: C, class: Spark}]}
pools: {Spark: {}}
steps:
  - open: Hall
  - timer: {every: {min: 0.002, max: 0.006}, times: 250, do: [spawn: Spark]}
  - wait: 2
)",
                                          "s.yaml");
  const Trace trace = RunTraced(scenario).trace;
  const auto born = FramesOf(trace, Event::BeginPlay);
  const auto ended = FramesOf(trace, Event::Destroyed);
  ASSERT_EQ(ended.size(), 253U);
  std::vector<std::uint64_t> spans;
  spans.reserve(ended.size());
  for (const auto& [name, frame] : ended) spans.push_back(frame - born.at(name));
  EXPECT_THAT(*std::min_element(spans.begin(), spans.end()), AllOf(testing::Ge(10U), testing::Le(12U)));
  EXPECT_THAT(*std::max_element(spans.begin(), spans.end()), AllOf(testing::Ge(48U), testing::Le(50U)));
  // 250 periods of 4 ms on average, though a frame is 10 ms.
  EXPECT_THAT(born.at("Spark_249"), AllOf(testing::Ge(93U), testing::Le(107U)));

  SeededOrdering shuffled(3);
  EXPECT_EQ(FramesOf(RunTraced(scenario, {.ordering = &shuffled, .no_pools = true}).trace, Event::Destroyed), ended);
  EXPECT_EQ(FramesOf(RunTraced(scenario, {.random_seed = 7}).trace, Event::Destroyed), ended);
  EXPECT_NE(FramesOf(RunTraced(scenario, {.random_seed = 8}).trace, Event::Destroyed), ended);
}

TEST(ScenarioRun, PoolsCanBeReplacedAndWatched) {
  const Scenario scenario = ParseScenario(
      "classes: {Shell: {}}\npools: {Shell: {prewarm: 9}}\nsteps: [repeat: {times: 3, do: [spawn: Shell, tick: 1]}]",
      "s.yaml");
  std::vector<std::size_t> active;
  const RunResult result =
      scenario::Run(scenario, {.pools = {{"Shell", PoolOptions{.max_total = 2}}}, .after_frame = [&](RunView& view) {
                                 active.push_back(view.GetPoolStats("Shell").value_or(PoolStats()).active);
                               }});
  EXPECT_THAT(active, ElementsAre(1, 2, 2));
  EXPECT_EQ(result.pools.at(0).stats, (PoolStats{.created = 2, .active = 2, .peak = 2, .exhausted = 1}));
  EXPECT_EQ(result.heap.objects, 0U);
  EXPECT_EQ(result.frames, 3U);
  EXPECT_EQ(FindPool(scenario, "Shell").value_or(PoolOptions()).prewarm, 9U);
  EXPECT_TRUE(scenario::Run(scenario, {.no_pools = true}).pools.empty());
  EXPECT_THROW(static_cast<void>(scenario::Run(scenario, {.pools = {{"Shel", PoolOptions()}}})), InputError);
}

TEST(ScenarioRun, CallbacksSeeEachStepAndTheMomentBeforeQuit) {
  std::vector<std::string> seen;
  const auto look = [&](RunView& view, const std::string& when) {
    seen.push_back(when + " " + std::string(ToString(view.Find("A.Part").Status())));
  };
  RunText("classes: {W: {components: {Part: Component}}}\nsteps: [gc, spawn: {class: W, name: A}, destroy: A, quit]",
          {.remember_all_names = true,
           .after_step = [&](RunView& view, std::size_t step) { look(view, std::to_string(step)); },
           .before_quit = [&](RunView& view) { look(view, "quit"); }});
  EXPECT_THAT(seen, ElementsAre("1 null", "2 valid", "3 pending_kill", "quit pending_kill", "4 dangling"));
}

TEST(ScenarioRun, ABareLevelPlaysForOneFrame) {
  for (const bool in_editor : {false, true}) {
    const TracedRun run =
        RunTraced(ScenarioForLevel(ReadLevel(SourcePath("tests/scenario/actions/yard.t3d")), in_editor));
    EXPECT_EQ(run.Faults(), "");
    EXPECT_TRUE(
        Judge(expect::Count{Pattern(in_editor ? "*.EndPlay(EndPlayInEditor)@1" : "*.EndPlay(Quit)@1"), 2}, run.trace)
            .Holds());
    EXPECT_THAT(run.result.warnings, ElementsAre(HasSubstr("BP_Plate, SensorComponent, StaticMeshActor")));
  }
}

TEST(Collection, AnActorMayLookForAComponentThatWasCollectedFirst) {
  const Scenario scenario = ParseScenario(R"(
classes:
  Store: {extends: Object, refs: {part: weak}}
  Limb: {extends: Component}
  Bug:
    components: {Leg: Limb}
    hooks: {BeginDestroy: [if: {test: Hub is valid, do: [find_component: {of: self, class: Limb, into: Hub.part}, print: looked]}]}
levels: {One: [{name: Ant, class: Bug}], Two: []}
steps: [repeat: {times: 1, do: [new: {class: Store, name: Hub}, root: Hub]}, open: One, open: Two]
expect: [order: [Ant.Print(looked)]]
)",
                                          "s.yaml");
  int with_the_component_first = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    SeededOrdering ordering(seed);
    const TracedRun run = RunTraced(scenario, {.ordering = &ordering});
    EXPECT_EQ(run.Faults(), "") << "seed " << seed;
    const auto first = std::find_if(run.trace.begin(), run.trace.end(), [](const TraceEvent& event) {
      return event.event == Event::BeginDestroy && event.object.starts_with("Ant");
    });
    with_the_component_first += static_cast<int>(first != run.trace.end() && first->object == "Ant.Leg");
  }
  EXPECT_GT(with_the_component_first, 0);
}

}  // namespace
}  // namespace actorlife::scenario
