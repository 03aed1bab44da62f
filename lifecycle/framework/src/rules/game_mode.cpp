#include "rules/game_mode.hpp"

#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include "rules/hand_over.hpp"
#include "rules/players.hpp"
#include "rules/restart.hpp"

namespace actorlife::detail {
namespace {

constexpr Omission kNothingBegins = Loses("No actor begins play.");
constexpr Omission kNoMatch = Loses("The match does not start.");

/// One that the game has spawned for itself is only an actor.
bool IsTheGameMode(const GameModeBase& mode) { return IsAlive(&mode) && GetGameMode(mode) == &mode; }

// Rule F9: the lifecycle's phase 6, from inside whichever hook of the game begins play.
void BeginPlayOfActors(const Actor& caller) {
  constexpr std::string_view kOrder = "The game session and the game state begin play straight after the game mode.";
  const Ref<GameModeBase> mode = GetGameMode(caller);
  const Object* session = mode ? mode->GetGameSession().Get() : nullptr;
  const Object* state = mode ? mode->GetGameState().Get() : nullptr;
  const RuleScope of_session(caller, "F9",
                             {.events = {Event::BeginPlay},
                              .of = session,
                              .when = session != nullptr,
                              .basis = Basis::Chosen,
                              .choice = kOrder});
  const RuleScope of_state(
      caller, "F9",
      {.events = {Event::BeginPlay}, .of = state, .when = state != nullptr, .basis = Basis::Chosen, .choice = kOrder});
  const RuleScope of_others(caller, "F9", {.events = {Event::BeginPlay}});
  BeginPlayOfWorld(*caller.GetWorld());
}

}  // namespace

void SpawnGameMode(GameCore& game, WorldRecord& record) {
  const auto own = game.set_up.modes_by_level.find(record.level);
  SpawnInto(record.mode, *record.world, own != game.set_up.modes_by_level.end() ? own->second : game.set_up.mode);
}

// Rule F9: the game mode starts play, and every actor's BeginPlay runs inside that.
bool GameModeStartsPlay(WorldRecord& record) {
  GameModeBase* mode = record.mode.Get();
  if (mode == nullptr) return false;
  World& world = *record.world;
  SetMiddleOfPlayOrder(world, {mode, mode->GetGameSession(), mode->GetGameState(), FindLevelScript(world)});
  if (auto* match = Cast<GameMode>(mode)) {
    Call<Event::StartPlay>(kNothingBegins, *match);
  } else {
    Call<Event::StartPlay>(kNothingBegins, *mode);
  }
  return static_cast<bool>(record.mode);
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::BeginPlayOfActors;
using detail::Call;
using detail::EnterBase;
using detail::IsAlive;
using detail::RuleScope;

void GameModeBase::InitGame() {
  if (!EnterBase(*this, Event::InitGame)) return;
  detail::SpawnInto(session_, *GetWorld(), session_class_.Get());
  if (session_) Call<Event::InitOptions>(*session_);
}

void GameModeBase::PreInitializeComponents() {
  if (!EnterBase(*this, Event::PreInitializeComponents) || !detail::IsTheGameMode(*this)) return;
  detail::HeapOf(*this).tracer.NoteChoice(
      "F5", "The game state is spawned after the placed actors' PreInitializeComponents.");
  detail::SpawnInto(state_, *GetWorld(), state_class_.Get());
  Call<Event::InitGameState>(detail::Loses("The game state is not told of its game mode."), *this);
}

void GameModeBase::OnMissingSuper(Event hook) {
  if (hook == Event::PreInitializeComponents && GetGameMode(*this) == this) {
    detail::DispatcherOf(*this).RaiseMissingSuper("The game gets no game state.");
  }
}

void GameModeBase::InitGameState() {
  if (EnterBase(*this, Event::InitGameState) && state_) Call<Event::ReceivedGameModeClass>(*state_);
}

// Rule F9: the actors begin play inside the game state's HandleBeginPlay.
void GameModeBase::StartPlay() {
  if (!EnterBase(*this, Event::StartPlay)) return;
  if (!IsValid(state_)) return BeginPlayOfActors(*this);
  Call<Event::HandleBeginPlay>(detail::kNothingBegins, *state_);
}

void GameStateBase::HandleBeginPlay() {
  if (EnterBase(*this, Event::HandleBeginPlay)) BeginPlayOfActors(*this);
}

// Rule N4: a client has no game mode to start play, and waits for this.
void GameStateBase::OnRep_ReplicatedHasBegunPlay() {
  if (!replicated_has_begun_play_ || HasAuthority() || !IsAlive(this)) return;
  const RuleScope claim(*this, "N4",
                        {.events = {Event::BeginPlay},
                         .basis = Basis::Chosen,
                         .choice = "On a client the placed actors begin play first, and then the others in the order "
                                   "that it made them."});
  detail::BeginPlayOfWorld(*GetWorld());
}

// Rule F9, for a match: it waits, and then starts at once unless it is delayed or has no player.
void GameMode::StartPlay() {
  if (!EnterBase(*this, Event::StartPlay)) return;
  match_state_ = MatchState::WaitingToStart;
  must_wait_ = !start_was_asked_ && (delayed_start_ || detail::ListArrivedPlayers(*this).empty());
  Call<Event::HandleMatchIsWaitingToStart>(must_wait_ ? detail::kNothingBegins : detail::kCostsNothing, *this);
  const Ref<GameState> state = Cast<GameState>(GetGameState());
  if (state && match_state_ == MatchState::WaitingToStart) Call<Event::HandleMatchIsWaitingToStart>(*state);
  if (!must_wait_ && match_state_ == MatchState::WaitingToStart) Call<Event::StartMatch>(detail::kNoMatch, *this);
}

void GameMode::HandleMatchIsWaitingToStart() {
  if (!EnterBase(*this, Event::HandleMatchIsWaitingToStart) || !must_wait_) return;
  const RuleScope claim(*this, "F9",
                        {.events = {Event::BeginPlay},
                         .basis = Basis::Chosen,
                         .choice = "In a match that waits, the actors begin play inside HandleMatchIsWaitingToStart."});
  BeginPlayOfActors(*this);
}

void GameMode::StartMatch() {
  if (!EnterBase(*this, Event::StartMatch)) return StartMatchAsCalled();
  if (!IsAlive(this) || match_state_ == MatchState::InProgress) return;
  match_state_ = MatchState::InProgress;
  Call<Event::HandleMatchHasStarted>(detail::Loses("No player gets a pawn, and no actor begins play."), *this);
  if (const Ref<GameState> state = Cast<GameState>(GetGameState())) Call<Event::HandleMatchHasStarted>(*state);
}

void GameMode::StartMatchAsCalled() {
  if (!detail::IsTheGameMode(*this)) {
    return detail::Refuse(*this, "start the match", "this is not the game mode of a world that is playing.");
  }
  if (match_state_ == MatchState::EnteringMap) start_was_asked_ = true;
  if (match_state_ != MatchState::WaitingToStart || !detail::DispatcherOf(*this).MayStartMore()) return;
  const detail::ActorInUse in_use(*this);
  detail::CallHookFromBase<Event::StartMatch>(detail::kNoMatch, *this);
}

void GameMode::HandleMatchHasStarted() {
  if (!EnterBase(*this, Event::HandleMatchHasStarted)) return;
  for (const Ref<PlayerController>& player : detail::ListArrivedPlayers(*this)) {
    if (IsAlive(player)) detail::CallRestartPlayer(*this, *player);
  }
  BeginPlayOfActors(*this);
}

}  // namespace actorlife
