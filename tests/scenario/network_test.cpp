// A networked game: wrong set-ups, the matrix of a client's hooks, and the properties of random games.

#include "random_scenario.hpp"
#include "scenario_support.hpp"
#include "support/property.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <actorlife/base/random.hpp>
#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/exploration.hpp>
#include <actorlife/trace/pattern.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace actorlife::scenario {
namespace {

TEST(NetworkSetUp, AWrongOneIsRefusedBeforeTheRunWithItsPlace) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"classes: {A: {properties: {hp: 1}, replicated: [hpp]}}\nsteps: []", "s.yaml:1:49: A has no property 'hpp'"},
      {"classes: {A: {properties: {hp: 1}, hooks: {OnRep_hp: []}}}\nsteps: []", "s.yaml:1:44: 'hp' does not replicate"},
      {"classes: {A: {hooks: {OnRep_Pawn: []}}}\nsteps: []", "s.yaml:1:23: A has no replicated value 'Pawn'"},
      {"classes: {A: {rpcs: {Go: server}}}\nsteps: []", "s.yaml:1:22: A has no function 'Go'"},
      {"classes: {A: {extends: Object, replicates: true}}\nsteps: []", "s.yaml:1:44: only actors"},
      {"classes: {A: {extends: GameMode, replicates: true}}\nsteps: []", "s.yaml:1:46: A exists only on the server"},
      {"network: {clients: 129}\nsteps: []", "s.yaml:1:20: 'clients' must be at most 128"},
      {"network: {lag: 0}\nsteps: []", "s.yaml:1:16: 'lag' must be"},
      {"network: {}\nsteps: [connect, disconnect: Client 3]", "s.yaml:2:30: there is no Client 3"},
      {"network: {}\nsteps: [disconnect: Server]", "s.yaml:2:21: 'disconnect' must be a client"},
      {"network: {}\nsteps: []\nexpect: [never: 'Client 2:BeginPlay']", "s.yaml:3:10: there is no Client 2"},
      {"steps: [connect]", "s.yaml:1:9: 'connect' needs a network"},
      {"classes: {A: {hooks: {BeginPlay: [run_on: {machine: Server, do: []}]}}}\nsteps: []", "belongs in 'steps'"},
  };
  for (const auto& [text, cause] : rows) {
    TraceRecorder recorder;
    try {
      static_cast<void>(scenario::Run(ParseScenario(text, "s.yaml"), {.sinks = {&recorder}}));
      ADD_FAILURE() << "accepted: " << text;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr(cause));
    }
    EXPECT_THAT(recorder.GetTrace(), testing::IsEmpty());
  }
}

std::string ExploreScenario(const Scenario& scenario) {
  return ToString(ExploreOrders([&](Ordering& ordering) -> std::optional<std::string> {
    return scenario::Run(scenario, {.ordering = &ordering}).Passed() ? std::nullopt : std::optional("failed");
  }));
}

TEST(Arrivals, ExploringNamesTheOneThatMatters) {
  EXPECT_EQ(ExploreScenario(LoadScenario(SourcePath("tests/rules/N10/counts-on-the-game-state.yaml"))),
            "fails when PlayerState_0 reaches Client 1 before GameStateBase_0 in frame 5");
  const std::string start = R"(
network: {server: dedicated}
classes: {Door: {replicates: true, properties: {a: 0, b: 0}, replicated: [a, b]}}
steps: [spawn: {class: Door, name: D}, tick: 10, set: {D.a: 1, D.b: 1}, tick: 5]
)";
  EXPECT_THAT(ExploreScenario(ParseScenario(start + "expect: [before: [D.OnRep(a), D.OnRep(b)]]", "s.yaml")),
              testing::StartsWith("fails when D's OnRep(b) runs before its OnRep(a) on Client 1"));
  EXPECT_EQ(ExploreScenario(ParseScenario(start + "expect: [order: [D.OnRep(a)@12]]", "s.yaml")),
            "fails when D is held back from Client 1 in frame 12");
}

TEST(Arrivals, ExploringFindsARaceBetweenTwoClientsCalls) {
  EXPECT_EQ(ExploreScenario(ParseScenario(R"(
network: {server: dedicated, clients: 2}
game: {mode: Rules}
classes:
  Rules: {extends: GameModeBase, controller: Gamer}
  Gamer: {extends: PlayerController, rpcs: {Grab: server}, functions: {Grab: []}}
steps:
  - tick: 10
  - run_on: {machine: Client 1, do: [call: {who: game.controller, function: Grab}]}
  - run_on: {machine: Client 2, do: [call: {who: game.controller, function: Grab}]}
  - tick: 3
expect: [exactly: [Gamer_0.Call(Grab), Gamer_1.Call(Grab)]])",
                                          "s.yaml")),
            "fails when Client 2's call reaches Server before Client 1's call in frame 12");
}

// The matrix: every hook that only a client gets, times what a hook may do there.

constexpr auto kClientHooks = std::to_array<std::string_view>(
    {"PreNetReceive", "PostNetReceive", "OnRep", "PostRepNotifies", "PostNetInit", "ClientRestart"});
constexpr auto kClientDeeds = std::to_array<std::string_view>(
    {"destroy: self", "spawn: Pawn", "gc", "quit", "open: Cave", "stream_in: Cave", "disconnect: Client 1", "connect",
     "skip_super", "call: Ask", "set_owner: {to: null}", "destroy: self.Part"});

using ClientMatrix = testing::TestWithParam<std::string_view>;

TEST_P(ClientMatrix, EveryDeedLeavesEachMachineWhole) {
  for (const std::string_view deed : kClientDeeds) {
    SCOPED_TRACE(deed);
    const std::string act = fmt::format("if: {{test: self.done == false, do: [set: {{self.done: true}}, {}]}}", deed);
    const TracedRun run = RunText(fmt::format(R"(
network: {{server: dedicated}}
game: {{mode: Rules}}
classes:
  Rules: {{extends: GameModeBase, controller: Gamer}}
  Gamer:
    extends: PlayerController
    components: {{Part: Component}}
    properties: {{done: false}}
    rpcs: {{Ask: server}}
    functions: {{Ask: []}}
    hooks: {{{}: [if: {{test: machine == Client 1, do: [{}]}}]}}
levels: {{Hall: [], Cave: [{{name: Rock, class: Actor}}]}}
steps: [open: Hall, tick: 10])",
                                              GetParam(), act),
                                  {.stress = true});
    EXPECT_EQ(run.Violations(), "");
    EXPECT_EQ(run.result.heap.objects_freed, run.result.heap.objects_built);
    const auto count = [&](const std::string& pattern) {
      return std::count_if(run.trace.begin(), run.trace.end(),
                           [wanted = Pattern(pattern)](const TraceEvent& event) { return wanted.Matches(event); });
    };
    EXPECT_GT(count(fmt::format("Client 1:Gamer_0.{}", GetParam())), 0);
    EXPECT_EQ(count("Warning(no-authority)"), deed == "destroy: self");
    EXPECT_EQ(count("Server:Call(Ask)"), deed == "call: Ask");
    EXPECT_EQ(count("Server:Logout"), deed == "open: Cave" || deed == "disconnect: Client 1");
    EXPECT_EQ(count("Diagnostic") - count("Diagnostic(missing-super)"), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(, ClientMatrix, testing::ValuesIn(kClientHooks),
                         [](const auto& hook) { return std::string(hook.param); });

TEST(ClientMatrixRows, HoldEveryHookOfTheNetwork) {
  for (const EventInfo& info : AllEvents()) {
    if (info.rule.starts_with('N') && info.category == EventCategory::Lifecycle) {
      EXPECT_THAT(kClientHooks, testing::Contains(info.name));
    }
  }
}

// Random games.

constexpr auto kNetworkUnits = std::to_array<std::string_view>({"P", "Q", "A", "B", "C"});  // The first two are placed.
constexpr std::size_t kGames = 25;

/// Steps on the server that keep to what rule P4 asks. With `of_network`, some are the network's own.
std::string WriteSteps(std::uint64_t seed, bool of_network) {
  Random random(seed);
  const auto pick = [&](std::size_t count) { return static_cast<std::size_t>(random.Next() % count); };
  std::string steps;
  for (int line = 0; line < 30; ++line) {
    const std::string_view who = kNetworkUnits.at(pick(kNetworkUnits.size()));
    const std::string_view other = kNetworkUnits.at(pick(kNetworkUnits.size()));
    const std::vector<std::string> deeds = {
        fmt::format("set: {{{}.hp: {}}}", who, pick(3)),
        fmt::format("set: {{{}.Part.charge: {}}}", who, pick(3)),
        fmt::format("if: {{test: {1} is valid, do: [set: {{{0}.mate: {1}}}]}}", who, other),
        fmt::format("set: {{{}.mate: null}}", who),
        fmt::format("call: {{who: {}, function: Shout}}", who),
        fmt::format("destroy: {}", who),
        of_network ? fmt::format("set_relevant: {{who: {}, to: Client 1, is: {}}}", who, pick(2) == 0) : "gc",
    };
    const std::string birth = who == "P" || who == "Q" ? "" : fmt::format("gc, spawn: {{class: Unit, name: {}}}", who);
    steps += fmt::format("  - if: {{test: {} is valid, do: [{}], else: [{}]}}\n  - tick: {}\n", who,
                         deeds[pick(deeds.size())], birth, pick(3));
    if (of_network && line == 15) steps += "  - connect\n";
  }
  return steps;
}

std::string WriteGame(std::string_view network, std::string_view steps) {
  return fmt::format(R"(
settings: {{fps: 2}}
game: {{players: 0}}
{}
classes:
  Cell: {{extends: Component, properties: {{charge: 0}}, replicated: [charge]}}
  Unit:
    replicates: true
    components: {{Part: Cell}}
    properties: {{hp: 0}}
    refs: {{mate: weak}}
    replicated: [hp, mate]
    rpcs: {{Shout: multicast}}
    functions: {{Shout: [print: "shout {{self.hp}}"]}}
pools: {{Unit: {{}}}}
levels: {{Hall: [{{name: P, class: Unit, set: {{hp: 1}}}}, {{name: Q, class: Unit}}]}}
steps:
  - open: Hall
{})",
                     network, steps);
}

TEST(RandomNetworks, EveryCopyConvergesOnTheServersValues) {
  const std::string settle = R"(  - for_each: {class: Unit, do: [set_relevant: {who: it, to: Client 1, is: true}]}
  - tick: 15
  - &report {for_each: {class: Unit, do: [print: "= {it} {it.hp} {it.Part.charge} {it.mate}"]}}
  - run_on: {machine: Client 1, do: [*report]}
  - run_on: {machine: Client 2, do: [*report]}
)";
  std::size_t with_a_mate = 0;
  for (const std::uint64_t seed : support::ListSeeds(kGames)) {
    const std::string text = WriteGame("network: {server: dedicated}", WriteSteps(seed, true) + settle);
    SeededOrdering ordering(seed);
    const TracedRun run = RunText(text, {.ordering = seed % 5 != 0 ? &ordering : nullptr, .trace_state = seed == 1});
    std::map<std::string, std::multiset<std::string>> reports;
    for (const TraceEvent& event : run.trace) {
      if (event.event != Event::Print || !event.detail.starts_with('=')) continue;
      reports[event.side].insert(event.detail);
      with_a_mate += static_cast<std::size_t>(!event.detail.ends_with("null"));
    }
    ASSERT_EQ(run.Faults(), "") << text;
    ASSERT_EQ(reports["Client 1"], reports["Server"]) << "seed " << seed << text;
    ASSERT_EQ(reports["Client 2"], reports["Server"]) << "seed " << seed << text;
  }
  EXPECT_GT(with_a_mate, kGames / 2);
}

/// The hooks and calls of play, without those that only a pool or the collector decides.
std::vector<std::string> PlayOn(const Trace& trace, std::string_view only_side = {}) {
  using detail::Stage;
  std::vector<std::string> lines;
  for (const TraceEvent& event : trace) {
    const Stage stage = detail::TraitsOf(event.event).stage;
    const bool is_play = stage == Stage::Birth || stage == Stage::Play || stage == Stage::Game ||
                         event.event == Event::Destroyed || event.event == Event::EndPlay;
    if (!is_play && event.event != Event::Print && event.event != Event::Call) continue;
    if (!only_side.empty() && !event.side.empty() && event.side != only_side) continue;
    lines.push_back(fmt::format("{} {}.{}({})@{}", only_side.empty() ? event.side : "", event.object,
                                ToString(event.event), event.detail, event.frame));
  }
  return lines;
}

TEST(RandomNetworks, PlayTheSameWithAndWithoutPoolsOnEachMachine) {
  std::size_t reuses = 0;
  for (const std::uint64_t seed : support::ListSeeds(kGames)) {
    const std::string text = WriteGame("network: {}", WriteSteps(seed, true));
    const Trace pooled = RunText(text).trace;
    ASSERT_EQ(PlayOn(pooled), PlayOn(RunText(text, {.no_pools = true}).trace)) << text;
    reuses += static_cast<std::size_t>(std::count_if(pooled.begin(), pooled.end(), [](const TraceEvent& event) {
      return event.event == Event::Reuse && event.side == "Client 1";
    }));
  }
  EXPECT_GT(reuses, kGames / 2);
}

TEST(RandomNetworks, ChangeNothingOnTheServerThatRemotePlayersWouldNot) {
  // Only the frames of the join differ, since there a remote player's PreLogin and Login are one call.
  const auto after_the_join = [](const Trace& trace) {
    Trace later = trace;
    std::erase_if(later, [](const TraceEvent& event) { return event.frame > 0 && event.frame <= 10; });
    return PlayOn(later, detail::kServerName);
  };
  for (const std::uint64_t seed : support::ListSeeds(kGames)) {
    const std::string steps = "  - tick: 11\n" + WriteSteps(seed, false);
    const Trace networked = RunText(WriteGame("network: {server: dedicated, clients: 2}", steps)).trace;
    const Trace alone = RunText(WriteGame("", "  - tick: 4\n  - join: remote\n  - join: remote\n  - tick: 7\n" +
                                                  WriteSteps(seed, false)))
                            .trace;
    ASSERT_EQ(after_the_join(networked), after_the_join(alone)) << steps;
  }
}

TEST(RandomNetworks, KeepTheInvariantsWhateverTheHooksDo) {
  std::size_t joined = 0;
  for (const std::uint64_t seed : support::ListSeeds(2 * kGames)) {
    Random random(seed);
    std::vector<std::uint64_t> lines(40);
    std::generate(lines.begin(), lines.end(), [&] { return random.Next(); });
    const std::string text = "network: {}\n" + WriteRandomScenario(Conduct::Reckless, random.Next(), lines);
    SeededOrdering ordering(seed);
    const TracedRun run = RunText(text, {.ordering = &ordering});
    ASSERT_EQ(run.Violations(), "") << "seed " << seed << '\n' << text;
    ASSERT_EQ(run.result.heap.objects_freed, run.result.heap.objects_built) << text;
    joined += static_cast<std::size_t>(std::any_of(
        run.trace.begin(), run.trace.end(), [](const TraceEvent& event) { return event.event == Event::PostNetInit; }));
  }
  EXPECT_GT(joined, kGames / 2);
}

}  // namespace
}  // namespace actorlife::scenario
