#include "scenario_support.hpp"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace actorlife::scenario {
namespace {

std::string FaultsOfNever(const std::string& pattern) {
  return RunText(R"(
game: {}
classes:
  Bomb: {properties: {hp: 3}, hooks: {BeginPlay: [print: exploded, print: "hp {self.hp} left"], Destroyed: [print: tick]}}
  Dud: {extends: Bomb, hooks: {Destroyed: [print: fizzled], ReceiveDestroyed: []}}
steps: [spawn: {class: Bomb, name: B}, spawn: {class: Dud, name: D}, spawn: {class: Actor, name: A}]
expect: [never: ")" +
                 pattern + "\"]")
      .Faults();
}

TEST(Possibilities, WhatTheScenarioCannotDoIsNeverAPass) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"B.Print(explodde)", "Did you mean 'exploded'?"},
      {"Print(hp 3)", "no 'print' of the scenario gives that text"},
      {"B.Print(hp {self.hp} left)", "a value in place of each pair of braces"},
      {"B.Print(fizzled)", "no 'print' of B"},
      {"A.Print", "A has no 'print'"},
      {"Pawn_0.PossessedBy(PlayerControler_0)", "Did you mean 'PlayerController_0'?"},
      {"Pawn_0.PossessedBy(PlayerController)", "Did you mean 'PlayerController_0'?"},
      {"Pawn_0.PossessedBy(B)", "is given a Controller, and B is none"},
      {"B.PossessedBy", "Did you mean 'Pawn_0.PossessedBy'?"},
      {"B.ReceiveBeginPlay", "Did you mean 'BeginPlay'?"},
      {"*.ReceiveTick", "no class here has ReceiveTick"},
      {"EndWorld(Destroyed)", "but only LevelTransition"},
      {"PostLoadMap(Untitld)", "Did you mean 'Untitled'?"},
  };
  for (const auto& [pattern, cause] : cases) EXPECT_THAT(FaultsOfNever(pattern), testing::HasSubstr(cause)) << pattern;
}

TEST(Possibilities, WhatItCouldHaveDoneAndDidNotIsAPass) {
  for (const char* pattern :
       {"B.Print(hp 2 left)", "D.Print(tick)", "D.Print(fizzled)", "Print(fizzled)", "D.ReceiveDestroyed",
        "B.ReceiveDestroyed", "ReceiveDestroyed", "GameModeBase_0.PreLogin", "B.Destroyed"}) {
    EXPECT_EQ(FaultsOfNever(pattern), "") << pattern;
  }
}

TEST(Possibilities, ADelegateThatIsNotModelledGetsOursSuggested) {
  EXPECT_THAT(RunText("steps: [bind: {to: GameModePostLoginEvent, do: []}]").result.warnings,
              testing::ElementsAre(testing::HasSubstr("use the game mode's hook PostLogin")));
}

TEST(Possibilities, AnActorThatIsNamedLikeADefaultObjectIsSuggested) {
  EXPECT_THAT(
      RunText("game: {players: 0}\nsteps: [spawn: {class: Pawn, name: Default__B}, spawn: {class: Actor, name: A}]\n"
              "expect: [never: A.PossessedBy]")
          .Faults(),
      testing::HasSubstr("Did you mean 'Default__B.PossessedBy'?"));
}

TEST(Possibilities, AHookIsNoDelegateToBindTo) {
  EXPECT_THAT(RunText("steps: [bind: {to: OnWorldBeginPlay, do: []}]").result.warnings,
              testing::ElementsAre(testing::AllOf(testing::HasSubstr("OnWorldBeginPlay is a hook here"),
                                                  testing::HasSubstr("extends WorldSubsystem"))));
  EXPECT_THAT(RunText("steps: [bind: {to: Init, do: []}, broadcast: Init]").result.warnings, testing::IsEmpty());
}

TEST(Possibilities, ABroadcastOfAnUndeclaredDelegateWarns) {
  EXPECT_THAT(RunText("steps: [spawn: {class: Actor, name: A}, broadcast: A.OnOpened]").result.warnings,
              testing::ElementsAre(testing::HasSubstr("no class has a delegate 'OnOpened'")));
}

TEST(Possibilities, DenyingAHookThatNoClassAsksForPassesWithAWarning) {
  const auto warnings_of = [](const std::string& start, const std::string& expectation) {
    const TracedRun run =
        RunText(start + "\nsteps: [spawn: {class: Door, name: D}, tick: 2]\nexpect: [" + expectation + "]");
    EXPECT_EQ(run.Faults(), "") << start;
    return run.result.warnings;
  };
  const auto says_so = testing::ElementsAre(testing::HasSubstr("could not fail"));
  EXPECT_THAT(warnings_of("classes: {Door: {}}", "never: D.Tick"), says_so);
  EXPECT_THAT(warnings_of("classes: {Door: {}}", "count: {Tick: 0}"), says_so);
  EXPECT_THAT(warnings_of("game: {}\nclasses: {Door: {}}", "never: D.Tick"), says_so);
  EXPECT_THAT(warnings_of("classes: {Door: {components: {C: Component}}}", "never: D.C.InitializeComponent"), says_so);
  EXPECT_THAT(warnings_of("classes: {Door: {tick: false}}", "never: D.Tick"), testing::IsEmpty());
  EXPECT_THAT(warnings_of("classes: {Door: {}, Fan: {tick: true}}", "never: D.Tick"), testing::IsEmpty());
}

}  // namespace
}  // namespace actorlife::scenario
