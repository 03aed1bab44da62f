// Properties of random scenarios. For a longer run: RC_PARAMS="max_success=20000 seed=1" scenario_tests

#include "support/property.hpp"
#include "random_scenario.hpp"
#include "scenario_support.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <fstream>
#include <future>
#include <map>
#include <regex>
#include <set>

namespace actorlife::scenario {
namespace {

void CheckScenarios(Conduct conduct, const std::function<void(const std::string&)>& property) {
  const auto seeds = rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
  EXPECT_TRUE(support::CheckProperty([&] {
    const std::uint64_t setup = *seeds;
    const std::string text =
        WriteRandomScenario(conduct, setup, *rc::gen::container<std::vector<std::uint64_t>>(seeds));
    RC_LOG(text);
    property(text);
  }));
}

/// What rule P4 promises is the same with and without pools.
std::vector<std::string> GameplayOf(const Trace& trace) {
  using enum Event;
  const std::set left_out = {Constructor,   PostInitProperties,
                             BeginDestroy,  IsReadyForFinishDestroy,
                             FinishDestroy, Destructor,
                             Recycle,       Reuse,
                             PendingKill,   Prewarm,
                             Mark,          PurgeSlice,
                             Warning};
  std::vector<std::string> lines;
  const TraceEvent* collected = nullptr;  // What runs inside a BeginDestroy is part of the collection too.
  for (const TraceEvent& event : trace) {
    if (collected != nullptr && event.depth > collected->depth) continue;
    collected = event.event == BeginDestroy ? &event : nullptr;
    if (left_out.contains(event.event)) continue;
    std::ostringstream line;
    line << event.depth << ' ' << event.world << '/' << event;
    lines.push_back(line.str());
  }
  return lines;
}

bool HasEvent(const Trace& trace, Event wanted) {
  return std::any_of(trace.begin(), trace.end(), [&](const TraceEvent& event) { return event.event == wanted; });
}

/// The first line that differs, as each list has it; or two equal texts.
std::pair<std::string, std::string> FirstDifference(const std::vector<std::string>& one,
                                                    const std::vector<std::string>& other) {
  const auto [left, right] = std::mismatch(one.begin(), one.end(), other.begin(), other.end());
  return {left != one.end() ? *left : "the end", right != other.end() ? *right : "the end"};
}

/// The events of the actors and components whose class is one of those, findings included.
std::vector<std::string> EventsOfClasses(const Trace& trace, const std::set<std::string>& classes) {
  std::vector<std::string> lines;
  for (const TraceEvent& event : trace) {
    if (!classes.contains(event.class_name)) continue;
    std::ostringstream line;
    line << event.world << '/' << event;
    lines.push_back(line.str());
  }
  return lines;
}

/// A game that starts again after a stop ends a placeholder world, whose collection a run with no game does not have.
bool CutAtRestart(Trace& trace) {
  const auto stop = std::find_if(trace.begin(), trace.end(), [](const TraceEvent& event) {
    return event.event == Event::EndWorld && event.detail == "EndPlayInEditor";
  });
  const auto restart = std::find_if(stop, trace.end(), [](const TraceEvent& event) {
    return event.event == Event::PreLoadMap && event.world == "Untitled";
  });
  if (restart == trace.end()) return false;
  trace.erase(restart, trace.end());
  return true;
}

/// Each object that is built gets one destructor, and no other does.
bool FreesEachObjectOnce(const Trace& trace) {
  std::map<std::uint64_t, int> alive;
  for (const TraceEvent& event : trace) {
    if (event.event == Event::Constructor) ++alive[event.id];
    if (event.event == Event::Destructor && --alive[event.id] != 0) return false;
  }
  return std::all_of(alive.begin(), alive.end(), [](const auto& entry) { return entry.second == 0; });
}

TEST(RandomScenarios, KeepTheLifecyclesInvariantsInAnyOrder) {
  std::set<Event> seen;
  CheckScenarios(Conduct::Reckless, [&](const std::string& text) {
    SeededOrdering ordering(text.size());
    const TracedRun run = RunText(text, {.ordering = text.size() % 2 == 0 ? &ordering : nullptr});
    RC_ASSERT(run.Violations() == "");
    RC_ASSERT(run.result.heap.objects_freed == run.result.heap.objects_built);
    for (const Diagnostic& diagnostic : run.result.unexpected_diagnostics) {
      if (diagnostic.code == DiagnosticCode::HookThrew || diagnostic.code == DiagnosticCode::MissedReference) {
        RC_FAIL(diagnostic.message);
      }
    }
    for (const TraceEvent& event : run.trace) seen.insert(event.event);
  });
  using enum Event;
  for (const Event event : {CarryActor, CopyProperties, Logout, PreLogin, StartMatch, HideLevel, RunConstruction, Delay,
                            ReceiveBeginPlay}) {
    EXPECT_TRUE(seen.contains(event)) << "no scenario reaches " << ToString(event);
  }
}

TEST(RandomScenarios, FreeEachObjectOnceWhateverBaseCallsAreLeftOut) {
  std::set<Event> skipped;
  std::set<std::string> details;
  bool destroys_while_a_level_ends = false;
  CheckScenarios(Conduct::Forgetful, [&](const std::string& text) {
    const TracedRun run = RunText(text);
    RC_ASSERT(run.Violations() == "");
    RC_ASSERT(FreesEachObjectOnce(run.trace));
    RC_ASSERT(run.result.heap.objects_freed == run.result.heap.objects_built);
    std::map<std::uint32_t, Event> open_at_depth;
    for (const TraceEvent& event : run.trace) {
      open_at_depth[event.depth] = event.event;
      if (event.detail == "missing-super") skipped.insert(open_at_depth[event.depth - 1]);
      if (event.event == Event::Warning) details.insert(event.detail);
      destroys_while_a_level_ends |= event.event == Event::DestroyActor && event.rule == "E6";
    }
  });
  using enum Event;
  for (const Event hook : {PostInitializeComponents, BeginPlay, EndPlay, Destroyed, BeginDestroy, FinishDestroy}) {
    EXPECT_TRUE(skipped.contains(hook)) << "no scenario leaves out the base call of " << ToString(hook);
  }
  EXPECT_THAT(details, testing::IsSupersetOf({"runs-while-hidden", "destroy-never-begun"}));
  EXPECT_TRUE(destroys_while_a_level_ends);
}

TEST(RandomScenarios, GiveTheirOwnActorsTheSameEventsWithAndWithoutAGame) {
  const std::set<std::string> own = {"Ant", "Bee", "Queen", "Limb", "Mount"};
  // These would notice the game's own objects: a listener hears of them, and a budget counts them.
  const std::regex listener("OnActor(Spawned|Destroyed)");
  const std::regex budget("(purge|mark|show)_budget: [0-9]");
  CheckScenarios(Conduct::Reckless, [&](const std::string& written) {
    RC_PRE(written.find("\ngame:") == std::string::npos);
    const std::string text = std::regex_replace(std::regex_replace(written, listener, "Bell"), budget, "$1_budget: 0");
    Trace game = RunText(text + "game: {}\n").trace;
    const bool restarts = CutAtRestart(game);
    const std::vector<std::string> in_a_game = EventsOfClasses(game, own);
    std::vector<std::string> plain = EventsOfClasses(RunText(text).trace, own);
    if (restarts) plain.resize(in_a_game.size());
    const auto [without, with] = FirstDifference(plain, in_a_game);
    RC_ASSERT(without == with);
  });
}

TEST(LevelFiles, GiveTheirActorsTheSameEventsWithAndWithoutAGame) {
  for (const char* file : {"tests/rules/C1/child.t3d", "tests/rules/C1/unsaved-children.t3d",
                           "tests/rules/K3/component-order.t3d", "samples/scenarios/courtyard.t3d"}) {
    for (const char* verb : {"open", "play_in_editor"}) {
      const LoadOptions load{.fetch = [&](const std::string& /*name*/) {
        std::ifstream bytes(SourcePath(file));
        return std::string(std::istreambuf_iterator<char>(bytes), {});
      }};
      const std::string text = std::string("levels: {Hall: hall.t3d}\nsteps: [") + verb + ": Hall, tick: 1]\n";
      const Trace plain = RunTraced(ParseScenario(text, "s.yaml", load)).trace;
      const Trace in_a_game = RunTraced(ParseScenario(text + "game: {}\n", "s.yaml", load)).trace;
      std::set<std::string> classes;
      for (const TraceEvent& event : plain) {
        if (event.event == Event::Constructor) classes.insert(event.class_name);
      }
      EXPECT_FALSE(classes.empty());
      EXPECT_EQ(EventsOfClasses(plain, classes), EventsOfClasses(in_a_game, classes)) << file << ", " << verb;
    }
  }
}

TEST(RandomScenarios, RunAlikeWhetherOrNotTheyAreTraced) {
  CheckScenarios(Conduct::Reckless, [](const std::string& text) {
    const Scenario scenario = ParseScenario(text, "s.yaml");
    constexpr std::size_t kShort = 1800;  // Tracing state is slow.
    const RunResult traced = RunTraced(scenario, {.trace_state = text.size() < kShort}).result;
    const RunResult silent = scenario::Run(scenario);
    RC_ASSERT(silent.heap.objects_built == traced.heap.objects_built);
    RC_ASSERT(silent.heap.objects_marked == traced.heap.objects_marked);
    RC_ASSERT(silent.unexpected_diagnostics.size() == traced.unexpected_diagnostics.size());
  });
}

TEST(RandomScenarios, GiveOneTraceForOneSeedEvenOnTwoThreads) {
  CheckScenarios(Conduct::Reckless, [](const std::string& text) {
    const Scenario scenario = ParseScenario(text, "s.yaml");
    const auto run = [&] {
      SeededOrdering ordering(text.size());
      return RunTraced(scenario, {.ordering = &ordering}).trace;
    };
    const Trace alone = run();
    std::future<Trace> first = std::async(std::launch::async, run);
    std::future<Trace> second = std::async(std::launch::async, run);
    const bool same = first.get() == alone && second.get() == alone;
    RC_ASSERT(same);
  });
}

TEST(RandomScenarios, PlayTheSameWithAndWithoutPools) {
  int compared = 0;
  int with_a_second_life = 0;
  int with_a_game = 0;
  int with_a_diagnostic = 0;
  CheckScenarios(Conduct::Careful, [&](const std::string& text) {
    const Scenario scenario = ParseScenario(text, "s.yaml");
    const TracedRun pooled = RunTraced(scenario);
    const TracedRun plain = RunTraced(scenario, {.no_pools = true});
    RC_ASSERT(pooled.Violations() == "");
    const auto [with, without] = FirstDifference(GameplayOf(pooled.trace), GameplayOf(plain.trace));
    RC_ASSERT(with == without);
    with_a_diagnostic += static_cast<int>(HasEvent(plain.trace, Event::Diagnostic));

    std::set<std::uint64_t> recycled;
    ++compared;
    with_a_game += static_cast<int>(HasEvent(pooled.trace, Event::InitGame));
    with_a_second_life +=
        static_cast<int>(std::any_of(pooled.trace.begin(), pooled.trace.end(), [&](const TraceEvent& event) {
          if (event.event == Event::Recycle) recycled.insert(event.id);
          return event.event == Event::Reuse && recycled.contains(event.id);
        }));
  });
  RecordProperty("with_a_second_life", with_a_second_life);
  RecordProperty("with_a_game", with_a_game);
  EXPECT_GT(with_a_diagnostic, compared / 10);
  EXPECT_GT(with_a_game, compared / 5);
  EXPECT_GT(with_a_second_life, compared / 3) << "too few of " << compared << " scenarios reuse an actor to prove much";
}

}  // namespace
}  // namespace actorlife::scenario
