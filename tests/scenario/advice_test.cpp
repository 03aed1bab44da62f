// What a scenario's author is told: warnings, and the advice in errors and diagnostics.

#include "scenario_support.hpp"

#include <gmock/gmock.h>

#include <new>

namespace actorlife::scenario {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string RefusalOf(std::string_view text, const RunOptions& options = {}) {
  try {
    RunText(text, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Inspect, InALoopSeesWhatTheLoopHasChanged) {
  const TracedRun run = RunText(R"(classes: {Crate: {refs: {prize: strong}}}
steps:
  - spawn: {class: Crate, name: A}
  - new: {class: Object, name: Gem}
  - repeat: {times: 2, do: [inspect: Gem, set: {A.prize: Gem}]})");
  std::vector<std::string> messages;
  for (const TraceEvent& event : run.trace) {
    if (event.event == Event::Inspect) messages.push_back(event.message);
  }
  EXPECT_THAT(messages, ElementsAre(HasSubstr("will free it"), HasSubstr("Holders: A.prize (strong)")));
}

TEST(Strict, FailsOnAWarningThatNoLineNames) {
  const std::string text = "steps: [dilate: 100]\n";
  EXPECT_TRUE(RunText(text).result.Passed());
  EXPECT_EQ(RunText(text).result.raised_warnings.size(), 1U);
  EXPECT_THAT(RunText(text, {.strict = true}).Faults(), HasSubstr("dilation-out-of-range: s.yaml:1:9"));
  EXPECT_FALSE(RunText(text + "settings: {strict: true}").result.Passed());
  EXPECT_TRUE(RunText(text + "expect: [warnings: [dilation-out-of-range]]", {.strict = true}).result.Passed());
  EXPECT_FALSE(RunText(text + "expect: [warnings: []]").result.Passed());
  EXPECT_FALSE(RunText("steps: [inspect: Nobody]", {.strict = true}).result.Passed());
}

TEST(NeverRun, HooksAndListenersThatNothingCanReachAreWarnedOf) {
  const TracedRun run = RunText(R"(classes:
  Hinge: {extends: Component, hooks: {InitializeComponent: [print: init], Activate: [print: on]}}
  Door: {components: {Hinge: Hinge}, hooks: {Tick: [print: tick]}}
  Lamp: {tick: {enabled: false}, hooks: {Tick: [print: tick]}}
steps: [bind: {to: Alarm, do: [print: heard]}, broadcast: Alarms])");
  EXPECT_TRUE(run.result.Passed());
  EXPECT_THAT(run.result.warnings,
              testing::UnorderedElementsAre(HasSubstr("'wants_initialize: true'"), HasSubstr("'auto_activate: true'"),
                                            StartsWith("s.yaml:3:46: the Tick hook of Door never runs"),
                                            HasSubstr("no 'enable_tick'"), HasSubstr("Did you mean 'Alarms'?")));
}

TEST(NeverRun, AHookThatASubclassTurnsOnIsFine) {
  EXPECT_THAT(
      RunText("classes: {A: {hooks: {Tick: [print: t]}}, B: {extends: A, tick: true}}\nsteps: []").result.warnings,
      IsEmpty());
}

TEST(Advice, NamesThePlaceAndTheRemedy) {
  const std::string lists = "classes: {A: {refs: {all: [weak], one: weak}}}\nsteps: [spawn: {class: A, name: X}, ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"classes: {A: {hooks: {BeginOverlap: []}}}\nsteps: []", "not modelled"},
      {"classes: {A: {hooks: {OnRep_Health: []}}}\nsteps: []", "has no replicated value"},
      {"classes: {A: {bReplicates: true}}\nsteps: []", "replicates"},
      {"classes: {A: {NetDormancy: 1}}\nsteps: []", "not modelled"},
      {"steps: [bind: {to: self.OnActorHit, do: []}]", "not modelled"},
      {"steps: []\nexpect: [never: A.OnHit]", "not modelled"},
      {"classes: {ServerRoom: {}}\nsteps: [spawn: ServerRom]", "Did you mean 'ServerRoom'?"},
      {"classes: {A: {hooks: {TickComponent: []}}}\nsteps: []", "use the hook Tick"},
      {"classes: {A: {extends: AInfo}}\nsteps: []", "use the class Actor"},
      {"classes: {A: {hooks: {PostEditChangeProperty: []}}}\nsteps: []", "not modelled"},
      {"steps: [GetOuter: self]", "`actorlife explain GetOuter`"},
      {"classes: {A: {InitialLifeSpan: 1}}\nsteps: []", "use 'lifespan'"},
      {"classes: {A: {extends: USceneComponent}}\nsteps: []", "use the class Component"},
      {"classes: {A: {hooks: {EndPlay: [check: reason == Destroyd]}}}\nsteps: []", "Did you mean 'Destroyed'?"},
      {lists + "set: {X.all: X}]", "Change it with 'append' and 'remove'"},
      {lists + "append: {to: X.one, item: X}]", "'X.one' is not a list"},
      {lists + "append: {to: X.all, item: X.all.count}]", "an object is needed"},
      {lists + "check: X.all == 1]", "Compare its 'count'"},
      {"steps:\n  - spawn: {class: Actor, name: A\n  - gc\n  - tick: 1\n",
       "s.yaml:2:12: this map in { } is not closed"},
      {"steps: [print: '[', gc # ]\nexpect: []\n", "s.yaml:1:8: this list in [ ] is not closed"},
      {"steps:\n  - print: \"open\n  - gc\n", "s.yaml:2:12: the file ends inside quotes"},
  };
  for (const auto& [text, advice] : cases) EXPECT_THAT(RefusalOf(text), HasSubstr(advice)) << text;
}

TEST(Advice, AWrongGameIsRefusedAtItsPlace) {
  const std::string classes =
      "\nclasses: {Door: {}, Saves: {extends: GameInstanceSubsystem}, Odd: {extends: Subsystem}}\nsteps: []";
  const auto with = [](std::string_view type) {
    return "game: {subsystems: [S]}\nsteps: []\nclasses: {S: {extends: EngineSubsystem}, A: {" + std::string(type) +
           "}}";
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"game: {mode: Door}" + classes, "1:14: 'mode' needs a class that extends GameModeBase, but Door extends Actor."},
      {"game: {instance: Saves}" + classes, "1:18: 'instance' needs a class that extends GameInstance"},
      {"game: {subsystems: [Door]}" + classes, "1:21: Door is no kind of subsystem."},
      {"game: {subsystems: [Odd]}" + classes, "1:21: Odd is no kind of subsystem."},
      {"game: {subsystems: [Saves, Saves]}" + classes, "1:28: the subsystem Saves is listed already."},
      {"game: {players: 65}" + classes, "1:17: 'players' must be at most 64"},
      {"game: {travel_frames: 0}" + classes, "1:23: 'travel_frames' must be a whole number, 1 or more"},
      {"levels: {L: {script: Door}}\ngame: {}" + classes, "1:22: 'script' needs a class that extends LevelScriptActor"},
      {with("extends: Pawn, auto_possess_player: 1"), "3:82: there is no local player 1"},
      {with("extends: GameModeBase, pawn: Actor"), "'pawn' needs a class that extends Pawn"},
      {with("extends: GameModeBase, controller: null"), "'controller' must be the name of a class"},
      {with("extends: GameModeBase, delayed_start: true"), "'delayed_start' is for a kind of GameMode,"},
      {with("extends: GameModeBase, DefaultPawnClass: A"), "use 'pawn' in the game mode's class"},
      {with("extends: Pawm"), "Did you mean 'Pawn'?"},
      {with("extends: Pawn, hooks: {PostLogin: []}"), "a class that extends GameModeBase or GameSession"},
      {with("extends: WorldSubsystem, hooks: {NativeTick: []}"), "It is for a class that extends UserWidget."},
      {with("extends: WorldSubsystem, hooks: {Initialize: [depend_on: S]}"), "only on one of the same owner"},
      {with("extends: EngineSubsystem, hooks: {Initialize: [depend_on: A]}"), "the game has no subsystem A"},
      {with("extends: GameModeBase, hooks: {PreLogin: [next_tick: [refuse]]}"), "not in actions that run later"},
      {with("extends: GameModeBase, hooks: {GetSeamlessTravelActorList: [check: hop == transit]}"), "'transition'?"},
      {with("hooks: {BeginPlay: [keep: self]}"), "GetSeamlessTravelActorList hook"},
      {with("hooks: {BeginPlay: [unpossess: game.pawn]}"), "is of class Pawn, but a Controller is needed"},
      {with("hooks: {BeginPlay: [set: {game.pawn: null}]}"), "cannot be changed"},
      {with("hooks: {BeginPlay: [inspect: game.mod]}"), "Did you mean 'mode'?"},
      {with("hooks: {PostLoadMap: []}"), "is a delegate, not a hook"},
  };
  for (const auto& [text, advice] : cases) EXPECT_THAT(RefusalOf(text), HasSubstr(advice)) << text;
}

TEST(NeverRun, ASubsystemThatIsNotListedIsWarnedOf) {
  const TracedRun run = RunText(
      "game: {}\nclasses: {S: {extends: WorldSubsystem, hooks: {Initialize: [print: s]}}}\nsteps: [check: game.S is "
      "null]");
  EXPECT_TRUE(run.result.Passed());
  EXPECT_THAT(run.result.warnings,
              ElementsAre(HasSubstr("'game.S' is always null"), HasSubstr("never creates the subsystem S")));
}

TEST(Fates, ALostReferenceSaysWhatBecameOfItsTarget) {
  const RunResult result = RunText(R"(classes: {Box: {refs: {s: strong, w: weak, r: raw, unset: weak}}, Shot: {}}
pools: {Shot: {}}
levels: {Hall: [{name: B, class: Box, set: {s: T, w: T, r: T}}, {name: T, class: Actor}]}
steps: [open: Hall, tick: 2, destroy: T, root: B.w, tick: 3, gc, root: B.s, root: B.r, root: B.unset,
        spawn: {class: Shot, name: S, into: B.s}, destroy: S, root: B.s, set: {B.s: null}, root: B.s])")
                               .result;
  std::vector<std::string> messages;
  messages.reserve(result.unexpected_diagnostics.size());
  for (const Diagnostic& diagnostic : result.unexpected_diagnostics) messages.push_back(diagnostic.message);
  const auto collected = HasSubstr("T was destroyed in frame 2, and was collected in frame 5.");
  EXPECT_THAT(messages,
              ElementsAre(HasSubstr("T was destroyed in frame 2."), collected, collected, HasSubstr("never set"),
                          HasSubstr("S went back to its pool in frame 5."), HasSubstr("set to null")));
}

TEST(Refusals, TheEndOfGameTimeHasAPlace) {
  EXPECT_THAT(RefusalOf("steps:\n  - dilate: 20\n  - tick: 200000\nsettings: {fps: 0.001}"),
              AllOf(StartsWith("s.yaml:3:5: "), HasSubstr("limit of 100 years")));
}

TEST(Refusals, ALackOfMemoryIsCalledThat) {
  const RunOptions options{.after_frame = [](RunView& /*view*/) { throw std::bad_alloc(); }};
  EXPECT_THAT(RefusalOf("steps: [tick: 1]", options), StartsWith("s.yaml:1:9: memory ran out"));
}

}  // namespace
}  // namespace actorlife::scenario
