// The whole outline of a game. The lifecycle calls these between its own steps, in the order that they are written.

#include <actorlife/framework/plugin/game_role.hpp>

#include <actorlife/framework/gameplay.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include <utility>

#include "rules/game_instance.hpp"
#include "rules/game_mode.hpp"
#include "rules/hand_over.hpp"
#include "rules/players.hpp"
#include "rules/seamless_travel.hpp"
#include "rules/subsystems.hpp"

namespace actorlife::detail {

namespace {

void StartPlaceholderWorld(GameCore& game) {
  World& world = StartWorld(*game.engine, "Untitled");
  const RuleScope claim(world, "F3",
                        {.events = {Event::Initialize, Event::PostInitialize},
                         .basis = Basis::Chosen,
                         .choice = "The placeholder world has world subsystems."});
  StartWorldSubsystems(game, world, {});
}

}  // namespace

void GameRole::StartEngine() {
  if (!std::exchange(engine_has_started, true)) StartSubsystems(*this, nullptr);
}

// Rule F3: a standalone game's instance starts in an empty placeholder world, which the first level then replaces.
// Rule S1: the game instance, the local players and their subsystems stay, and the players log in again.
void GameRole::BeforeOpenLevel(const std::string& level) {
  if (!instance) {
    BuildGameInstance(*this);
    StartPlaceholderWorld(*this);
    InitGameInstance(*this);
    owes_on_start = true;
  } else {
    HeapOf(*instance).tracer.NoteChoice("S1",
                                        "The game instance gets no second Init or OnStart when a level is opened.");
  }
  Raise(Event::PreLoadMap, level);
  DestroyPlayersActors(*this);
}

// Rule F5, from here to StartPlay: the game mode's steps alternate with the actors'.
void GameRole::OnActorsLoaded(World& world, WorldOrigin origin, const std::string& level) {
  const bool is_transition = origin == WorldOrigin::Transition;
  WorldRecord& record = StartWorldSubsystems(*this, world, level, is_transition ? travel->old_mode : nullptr);
  if (origin == WorldOrigin::Editor || is_transition) return;
  if (origin == WorldOrigin::PlayInEditor) StartGameInEditor(*this);
  if (net_mode != NetMode::Client) SpawnGameMode(*this, record);
}

void GameRole::OnComponentsRegistered(World& world) {
  const RuleScope claim(world, "F2",
                        {.events = {Event::OnWorldComponentsUpdated},
                         .when = IsEditorWorld(world),
                         .choice = "The editor's world has subsystems, which get no OnWorldBeginPlay."});
  TellComponentsUpdated(RecordOf(world));
}

void GameRole::InitGame(World& world) {
  if (GameModeBase* mode = RecordOf(world).mode.Get()) Call<Event::InitGame>(Loses("The game gets no session."), *mode);
}

void GameRole::OnActorsInitialized(World& world, WorldOrigin origin) {
  WorldRecord& record = RecordOf(world);
  if (origin == WorldOrigin::Destination) TakeOverPlayers(record);
  LogInLocalPlayers(*this, record);
  TellWorldBeginsPlay(record);
}

bool GameRole::StartPlay(World& world) { return GameModeStartsPlay(RecordOf(world)); }

// Rule F6: only the game mode has been seen to do so.
Basis GameRole::BasisOfEarlySpawn(const Actor& actor) const {
  return GetGameMode(actor).Get() == &actor ? Basis::Observed : Basis::Chosen;
}

void GameRole::AfterOpenLevel(const std::string& level) {
  Raise(Event::PostLoadMap, level);
  if (std::exchange(owes_on_start, false)) Call<Event::OnStart>(*instance);
}

void GameRole::Tick(float delta_seconds) {
  if (WorldRecord* record = FindPlayingRecord()) TickSubsystems(*record, delta_seconds);
}

void GameRole::EndFrame() {
  TakeOverRemotePlayers(*this);
  HopIfDue(*this);
}

// Rule F14, from here on: the actors end play, then the game instance if play is over, and the world's subsystems last.
// In the editor the local players leave first. At Quit their controllers end like any actor.
void GameRole::BeforeEnding(World& world, EndPlayReason reason) {
  WorldRecord& record = RecordOf(world);
  record.takes_logins = false;
  if (reason == EndPlayReason::EndPlayInEditor) MakeLocalPlayersLeave(*this);
  if (reason == EndPlayReason::Quit && !IsEditorWorld(world) && !ListPlayers().empty()) {
    HeapOf(world).tracer.NoteChoice("F14", "At Quit a player's controller ends like any actor, with no Logout.");
  }
  record.last_controllers = ActorsInOrder<Controller>(world);
}

void GameRole::OnActorsEndedPlay(World& world, EndPlayReason reason, const Sequel& sequel) {
  const RuleScope claim(world, "S2",
                        {.events = {Event::OnWorldEndPlay}, .when = sequel.hop_to != nullptr, .basis = Basis::Chosen});
  TellWorldEndsPlay(RecordOf(world));
  if (!sequel.play_is_over) return;
  ended_instance_ = instance;
  ShutDownGameInstance(*this);
  if (reason != EndPlayReason::Quit) return;
  for (const std::string& level : ListVisibleStreamedLevels(world)) Raise(Event::LevelRemovedFromWorld, level);
}

void GameRole::OnComponentsUnregistered(World& world, const Sequel& sequel) {
  const std::vector<Weak<Controller>> controllers = std::move(RecordOf(world).last_controllers);
  const RuleScope claim(world, "S2",
                        {.events = {Event::Deinitialize}, .when = sequel.hop_to != nullptr, .basis = Basis::Chosen});
  StopWorldSubsystems(*this, RecordOf(world));
  if (sequel.hop_to != nullptr) return ForgetThoseLeftBehind(controllers);
  if (engine->GetWorld() == &world) CancelTravel(*this);
}

// Rule G7: the editor goes on, so a session's game instance must go with its world.
void GameRole::OnWorldCollected(EndPlayReason reason) {
  const Raw<Object> ended = std::exchange(ended_instance_, nullptr);
  if (reason == EndPlayReason::EndPlayInEditor) ReportIfLeaked(*engine, ended, "game instance");
}

void GameRole::StopEngine() {
  const RuleScope claim(CoreOf(engine->GetHeap()), "F14",
                        {.events = {Event::Deinitialize},
                         .basis = Basis::Chosen,
                         .choice = "The engine's subsystems end after the last world has been collected."});
  StopSubsystems(engine_subsystems);
}

}  // namespace actorlife::detail
