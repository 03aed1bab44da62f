// Runs the game framework, travel, child actors and Blueprints, and reads each step's rule back from the trace.
#include "explain/choices.hpp"
#include "explain/look_up.hpp"
#include "rules_of.hpp"
#include "scenario_trace.hpp"

#include <gmock/gmock.h>

namespace actorlife::explain {
namespace {

constexpr std::string_view kClassesOfGames = R"(
  Core: {extends: EngineSubsystem}
  Saves: {extends: GameInstanceSubsystem}
  Keys: {extends: LocalPlayerSubsystem}
  Weather: {extends: TickableWorldSubsystem}
  Early: {extends: WorldSubsystem, hooks: {OnWorldComponentsUpdated: [spawn: Door]}}
  Lobby: {extends: GameMode, delayed_start: true}
  Voyage: {extends: GameModeBase, seamless: true, hooks: {GetSeamlessTravelActorList: [keep: Music]}}
  Guard: {extends: Pawn}
  Seat: {extends: Pawn, auto_possess_player: 0}
)";

constexpr std::string_view kClassesAndLevels = R"(
  Part: {extends: Component, wants_initialize: true}
  Door: {components: {Hinge: Part}}
  Turret: {}
  Mount: {extends: ChildActorComponent, child: Turret}
  Tank: {components: {Mount: Mount}}
  Nest: {extends: Component, hooks: {OnRegister: [spawn: Turret]}}
  BP_Door:
    extends: Door
    tick: true
    blueprint_components: {Light: Part}
    hooks: {UserConstructionScript: [], ReceiveBeginPlay: [delay: {for: 0.01, do: []}], ReceiveTick: [], ReceiveEndPlay: []}
levels:
  Hall: [{name: A, class: Door}]
  Cave: [{name: C, class: Door}]
  Depot: [{name: T, class: Tank}]
  Studio: [{name: B, class: BP_Door}]
)";

constexpr std::string_view kWithSubsystems = "game: {subsystems: [Core, Saves, Keys, Weather]}";

Trace PlayGame(std::string_view game, std::string_view steps) {
  constexpr std::string_view kYard = "  Yard: [{name: G, class: Guard}, {name: S, class: Seat}]";
  return TraceOf(
      fmt::format("{}\nclasses:{}{}{}\nsteps: [{}]", game, kClassesOfGames, kClassesAndLevels, kYard, steps));
}

Trace PlayWithNoGame(std::string_view steps, std::string_view settings = "") {
  return TraceOf(fmt::format("settings: {{{}}}\nclasses:{}steps: [{}]", settings, kClassesAndLevels, steps));
}

std::string ChoicesOf(const Trace& trace) {
  ChoiceList choices;
  for (const TraceEvent& event : trace) choices.OnEvent(event);
  return Describe(choices.List());
}

TEST(GamePaths, AStandaloneGame) {
  ExpectRules(PlayGame(kWithSubsystems, "open: Hall, tick: 1"),
              {{"Core.Initialize", "F1 documented"},
               {"Weather.Initialize", "F3 chosen, F1 documented"},
               {"Init", "F3 observed"},
               {"Saves.Initialize", "F1 documented"},
               {"Keys.Initialize", "F3 chosen"},
               {"EndWorld", "E3 documented, E3 documented"},
               {"LoadMap", "B2 observed"},
               {"A.PostLoad", "B2 documented"},
               {"A.PreInitializeComponents", "B2 documented"},
               {"GameModeBase_0.PreInitializeComponents", "F6 observed"},
               {"SpawnActor(HUD)", "F7 chosen"},
               {"A.BeginPlay", "F9 observed"},
               {"A.Hinge.BeginPlay", "B7 observed"},
               {"GameSession_0.BeginPlay", "F9 chosen"},
               {"Pawn_0.BeginPlay", "F9 observed"},
               {"OnStart", "F3 chosen"},
               {"Weather.Tick", "F2 chosen"},
               {"A.EndPlay", "E3 documented"},
               {"A.Hinge.UninitializeComponent", "E3 chosen"},
               {"Shutdown", "F14 chosen, E3 documented"},
               {"Keys.Deinitialize", "F14 chosen"},
               {"Saves.Deinitialize", "F1 observed"},
               {"Core.Deinitialize", "F14 chosen"}});
  ExpectRules(PlayGame("game: {subsystems: [Early]}", "open: Hall"), {{"Door_0.PreInitializeComponents", "F6 chosen"}});
}

TEST(GamePaths, EachPlayInEditor) {
  ExpectRules(PlayGame(kWithSubsystems, "play_in_editor: Hall, stop, play_in_editor: Hall, stop"),
              {{"A.OnConstruction", "K6 observed"},
               {"UEDPIE_0_Hall/A.PostLoad", "B3 observed, B3 observed"},
               {"Init", "F4 observed, F4 observed"},
               {"OnStart", "F4 observed, F4 observed"},
               {"Keys.Initialize", "F4 chosen, F4 chosen"},
               {"A.PostInitializeComponents", "B3 documented, B3 documented"},
               {"PlayerController_0.DestroyActor", "F16 observed"},
               {"HUD_0.DestroyActor", "F16 chosen"},
               {"PlayerState_0.DestroyActor", "F16 observed"},
               {"Keys.Deinitialize", "F16 chosen, F16 chosen"}});
}

TEST(GamePaths, AMatchThatWaitsAndARespawn) {
  ExpectRules(PlayGame("game: {mode: Lobby}", "open: Hall, start_match"),
              {{"A.BeginPlay", "F9 chosen"}, {"Pawn_0.BeginPlay", "F13 observed"}});
  ExpectRules(
      PlayGame("game: {}", "destroy: game.pawn, restart_player: game.controller, spawn: {class: Door, name: D}"),
      {{"Pawn_0.DestroyActor", "E1 observed"},
       {"OnUnPossess", "F15 chosen, F15 chosen"},
       {"Pawn_0.NotifyControllerChanged", "F10 chosen, F11 chosen"},
       {"Pawn_1.BeginPlay", "F13 observed"},
       {"D.BeginPlay", "B4 documented"}});
}

TEST(GamePaths, Possession) {
  ExpectRules(PlayGame("game: {}", "open: Yard, destroy: G"),
              {{"AIController_0.OnPossess", "F12 observed"},
               {"PlayerController_0.OnPossess", "F12 chosen, F10 observed"},
               {"AIController_0.DestroyActor", "F15 chosen"}});
  ExpectRules(PlayGame("game: {}", "spawn: {class: Guard, name: G}, possess: {who: game.controller, pawn: G}"),
              {{"OnUnPossess", "F10 chosen, F15 chosen"}});
}

TEST(GamePaths, OpeningALevel) {
  ExpectRules(PlayGame("game: {}", "open: Hall, open: Cave"), {{"Pawn_0.DestroyActor", "S1 chosen"},
                                                               {"PlayerController_0.DestroyActor", "S1 chosen"},
                                                               {"A.EndPlay", "E3 documented"},
                                                               {"C.EndPlay", "E3 documented"},
                                                               {"PostLoadMap", "S7 observed, S7 observed"}});
}

TEST(GamePaths, SeamlessTravel) {
  const Trace trace = PlayGame("game: {mode: Voyage, subsystems: [Weather]}",
                               "open: Hall, spawn: {class: Door, name: Music}, travel: Cave, tick: 5, destroy: Music");
  ExpectRules(trace, {{"LoadMap", "B2 observed, S2 documented, B2 observed"},
                      {"A.EndPlay", "S2 documented"},
                      {"A.Hinge.OnUnregister", "S2 chosen"},
                      {"Hall/Weather.Deinitialize", "S2 chosen"},
                      {"Music.Hinge.OnRegister", "B4 documented, S3 chosen, S3 chosen"},
                      {"Music.Hinge.OnUnregister", "S3 chosen, S3 chosen, E1 chosen"},
                      {"PlayerController_0.DestroyActor", "S4 chosen"},
                      {"SpawnActor(HUD)", "F7 chosen, S4 chosen"},
                      {"Music.Destroyed", "E1 observed"}});
  EXPECT_THAT(ChoicesOf(trace), testing::AllOf(testing::HasSubstr("S2  In the transition world"),
                                               testing::HasSubstr("S3  A kept actor unregisters"),
                                               testing::HasSubstr("SeamlessTravelStart")));
}

TEST(GamePaths, LevelStates) {
  ExpectRules(PlayWithNoGame("load_level: Cave, show_level: Cave, hide_level: Cave, show_level: Cave"),
              {{"C.PostLoad", "S5 observed"},
               {"C.PreInitializeComponents", "S5 observed, S5 chosen"},
               {"C.EndPlay", "S5 observed, E3 documented"}});
  ExpectRules(PlayWithNoGame("stream_in: Cave, tick: 3", "show_budget: 1"),
              {{"C.PreInitializeComponents", "S6 documented"}, {"C.BeginPlay", "S6 chosen"}});
}

TEST(GamePaths, ChildActors) {
  ExpectRules(PlayWithNoGame("spawn: {class: Tank, name: T}, destroy: T"),
              {{"SpawnActor(Turret)", "C1 documented"},
               {"Turret_0.BeginPlay", "C2 chosen"},
               {"Turret_0.DestroyActor", "C3 documented"}});
  ExpectRules(PlayWithNoGame("stream_in: Depot, hide_level: Depot"),
              {{"Turret_0.EndPlay", "C3 chosen"}, {"Turret_0.PendingKill", "C3 chosen"}});
  ExpectRules(PlayWithNoGame("open: Hall, add_component: {to: A, class: Nest, name: N}"),
              {{"SpawnActor(Turret)", "B4 documented"}});
}

TEST(GamePaths, Blueprints) {
  ExpectRules(PlayWithNoGame("spawn: {class: BP_Door, name: B}, tick: 1"), {{"B.Hinge.OnRegister", "B4 documented"},
                                                                            {"B.Light.Constructor", "K3 documented"},
                                                                            {"B.Light.OnRegister", "K2 documented"},
                                                                            {"UserConstructionScript", "K2 documented"},
                                                                            {"ReceiveBeginPlay", "K1 documented"},
                                                                            {"ReceiveTick", "K1 observed"},
                                                                            {"Delay", "K4 documented"},
                                                                            {"ReceiveEndPlay", "K1 observed"}});
  ExpectRules(PlayWithNoGame("open: Studio"),
              {{"B.Hinge.Constructor", "B1 observed"}, {"B.Light.Constructor", "K3 documented"}});
}

TEST(GamePaths, ARunNamesOnlyTheChoicesThatItUsed) {
  EXPECT_THAT(ChoicesOf(PlayGame("game: {}", "open: Hall")),
              testing::AllOf(testing::HasSubstr("F7  A local player's HUD"), testing::HasSubstr("F14 At Quit"),
                             testing::Not(testing::HasSubstr("F12")), testing::Not(testing::HasSubstr("S1 "))));
  EXPECT_THAT(ChoicesOf(PlayWithNoGame("open: Hall")), testing::Not(testing::ContainsRegex("\n  ([FCK][0-9]|S[1-7])")));
}

TEST(LookUp, AnyOnRepFunctionLeadsToTheEvent) {
  EXPECT_EQ(LookUp("AHero::OnRep_Health").front().title, "OnRep, an event");
}

TEST(LookUp, UnrealsWordAndItsSynonymLeadToTheSameRule) {
  for (const char* word : {"Super", "base call"}) {
    EXPECT_THAT(LookUp(word).front().text,
                testing::Contains(testing::Field(&Paragraph::text, testing::StartsWith("B7."))));
  }
}

TEST(LookUp, ACallLeadsToItsRuleAndItsFunction) {
  EXPECT_THAT(
      LookUp("Possess").front().text,
      testing::Contains(testing::Field(&Paragraph::text, testing::StartsWith("Possess in lifecycle/framework/"))));
}

}  // namespace
}  // namespace actorlife::explain
