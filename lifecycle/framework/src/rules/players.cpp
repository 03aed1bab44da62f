#include "rules/players.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>

#include <algorithm>

#include "rules/possession.hpp"
#include "rules/restart.hpp"
#include "rules/subsystems.hpp"

namespace actorlife::detail {
namespace {

// Rule N2: a client's copy gets its player state from the server.
void CallInitPlayerState(Controller& controller) {
  if (!IsAlive(&controller) || !controller.HasAuthority()) return;
  Call<Event::InitPlayerState>(Loses("It gets no player state."), controller);
}

void TakePlacedPawn(GameCore& game, PlayerController& player) {
  const auto& locals = game.instance->GetLocalPlayers();
  const auto is_own = [&](std::size_t index) {
    return index < locals.size() && locals[index] == player.GetLocalPlayer();
  };
  const auto index = std::find_if(game.players_asked_for.begin(), game.players_asked_for.end(), is_own);
  if (index == game.players_asked_for.end()) return;
  const RuleScope claim(player, "F12", {.events = {Event::OnPossess}, .basis = Basis::Chosen});
  if (Pawn* pawn = FindPawnPlacedFor(*player.GetWorld(), *index)) Possess(player, *pawn);
}

void LogOut(GameModeBase& mode, Controller& player) {
  auto* match = Cast<GameMode>(&mode);
  if (match == nullptr) return Call<Event::Logout>(mode, player);
  Call<Event::Logout>(Loses("The match keeps no inactive player state."), *match, player);
}

template <class T>
void DestroyIfThere(const Ref<T>& actor) {
  if (actor) actor->Destroy();
}

void DestroyHud(PlayerController& player) {
  const RuleScope claim(player, "F16",
                        {.events = {Event::DestroyActor},
                         .basis = Basis::Chosen,
                         .choice = "A leaving player's HUD is destroyed before Logout."});
  DestroyIfThere(player.GetHUD());
}

// Rule F16: a player leaves when its controller is destroyed. A local player's pawn stays, and a remote player's goes.
void Leave(PlayerController& player) {
  GameCore* game = GameCore::Of(player);
  const bool was_logged_in = game != nullptr && game->IsLoggedIn(player);
  const Ref<LocalPlayer> local = player.GetLocalPlayer();

  {
    const RuleScope claim(player, "F16", {.events = {Event::DestroyActor, Event::OnUnPossess}});
    if (was_logged_in && !local) DestroyIfThere(player.GetPawn());
    LetGoOfPawn(player);
  }
  DestroyHud(player);
  const RuleScope state(player, "F16", {.events = {Event::DestroyActor}});
  const RuleScope subsystems(player, "F16", {.events = {Event::Deinitialize}, .basis = Basis::Chosen});
  if (const Ref<GameModeBase> mode = GetGameMode(player); mode && was_logged_in) LogOut(*mode, player);
  if (player.HasAuthority()) DestroyIfThere(player.GetPlayerState());
  if (!was_logged_in) return;

  game->players.Remove(player);
  if (local) GameAccess::LocalController(*local) = nullptr;
  if (local && !game->keeps_local_players && !game->is_shutting_down) RemoveLocalPlayer(*game, *local);
}

}  // namespace

Ref<PlayerController> SpawnController(GameCore& game, GameModeBase& mode, LocalPlayer* local) {
  const Class* type = GameAccess::PlayerControllerClass(mode).Get();
  if (type == nullptr || !IsAlive(&mode)) return nullptr;
  const auto introduce = [&](Actor& actor) {
    auto& player = Downcast<PlayerController>(actor);
    game.players.Add(player);
    GameAccess::LocalPlayerOf(player) = local;
    if (local != nullptr) GameAccess::LocalController(*local) = &player;
    if (local == nullptr) game.OnRemoteControllerSpawned(player);
  };
  const RuleScope claim(mode, "F13", {.events = {Event::BeginPlay}});
  return Downcast<PlayerController>(SpawnLinkedActor(*mode.GetWorld(), *type, nullptr, introduce));
}

void SpawnHud(GameModeBase& mode, PlayerController& player) {
  if (!IsAlive(&player) || !player.IsLocalController() || player.GetHUD()) return;
  const RuleScope claim(player, "F7",
                        {.events = {Event::SpawnActor},
                         .basis = Basis::Chosen,
                         .choice = "A local player's HUD is spawned first in the base PostLogin."});
  SpawnInto(GameAccess::HudOf(player), *player.GetWorld(), GameAccess::HUDClass(mode).Get(), &player, EventCause::Hud);
}

void StartNewPlayer(GameModeBase& mode, PlayerController& player) {
  if (IsAlive(&player)) Call<Event::HandleStartingNewPlayer>(kNoPawn, mode, player);
}

LocalPlayer& CreateLocalPlayer(GameCore& game) {
  HeapCore& heap = HeapOf(*game.instance);
  Object* built = heap.Build({.type = &heap.facade.GetClass<LocalPlayer>(), .outer = game.instance.Get()});
  if (built == nullptr) throw std::bad_alloc();  // Nothing else can make its constructor throw.
  auto& local = Downcast<LocalPlayer>(*built);
  GameAccess::LocalPlayers(*game.instance).emplace_back(&local);
  StartSubsystems(game, &local);
  return local;
}

void RemoveLocalPlayer(GameCore& game, LocalPlayer& local) {
  StopSubsystems(GameAccess::SubsystemsOf(local));
  auto& locals = GameAccess::LocalPlayers(*game.instance);
  if (const auto listed = std::find(locals.begin(), locals.end(), &local); listed != locals.end()) locals.erase(listed);
  local.Object::Destroy();
}

bool AdmitsPlayer(GameModeBase& mode) {
  const ActorInUse in_use(mode);
  return AskHook<Event::PreLogin>(mode);
}

// Rule F7: the player gets a controller, and then a HUD and a pawn. In play, each of those begins inside its spawn, so
// the pawn's BeginPlay comes before its PossessedBy (rule F13).
PlayerController* LogIn(GameCore& game, GameModeBase& mode, LocalPlayer* local) {
  const ActorInUse mode_in_use(mode);
  PendingLogin earlier = std::exchange(game.pending_login, {.local = local});  // A hook of one login may start another.
  Call<Event::Login>(Loses("The player gets no controller."), mode);
  const Ref<PlayerController> player = std::exchange(game.pending_login, std::move(earlier)).controller;
  if (!IsAlive(player)) return nullptr;

  const ActorInUse player_in_use(*player);
  if (local != nullptr) Call<Event::SetupInputComponent>(*player);
  if (local != nullptr && IsAlive(player)) TakePlacedPawn(game, *player);
  Call<Event::ReceivedPlayer>(*player);
  if (IsAlive(player)) Call<Event::PostLogin>(Loses("The player gets no HUD and no pawn."), mode, *player);
  return IsAlive(player) ? player.Get() : nullptr;
}

void LogInLocalPlayers(GameCore& game, WorldRecord& record) {
  record.takes_logins = true;
  for (const Ref<LocalPlayer>& local : std::deque(game.instance->GetLocalPlayers())) {
    if (IsValid(local) && !local->GetPlayerController() && IsAlive(record.mode)) LogIn(game, *record.mode, local.Get());
  }
}

void MakeLocalPlayersLeave(GameCore& game) {
  const RuleScope claim(*game.instance, "F16", {.events = {Event::DestroyActor}});
  for (const Ref<LocalPlayer>& local : std::deque(game.instance->GetLocalPlayers())) {
    if (const Ref<PlayerController> player = IsValid(local) ? local->GetPlayerController() : nullptr) {
      DestroyActor(*player);
    }
  }
}

void DestroyPlayersActors(GameCore& game) {
  game.FindPlayingRecord()->takes_logins = false;
  const RuleScope claim(*game.instance, "S1",
                        {.events = {Event::DestroyActor},
                         .basis = Basis::Chosen,
                         .choice = "Each player's pawn and controller are destroyed before the level ends."});
  game.keeps_local_players = true;
  for (const Weak<PlayerController>& player : game.ListPlayers()) {
    if (player && player->GetPawn()) DestroyActor(*player->GetPawn());
    if (player) DestroyActor(*player);
  }
  game.keeps_local_players = false;
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::AwaitsBase;
using detail::Call;
using detail::EnterBase;
using detail::GameAccess;
using detail::IsAlive;

void GameModeBase::Login() {
  if (!EnterBase(*this, Event::Login)) return;
  detail::GameCore& game = detail::GameOf(*this);
  const Ref<PlayerController> player = detail::SpawnController(game, *this, game.pending_login.local);
  game.pending_login.controller = player;
  if (!IsAlive(player)) return;
  const detail::ActorInUse in_use(*player);
  Call<Event::InitNewPlayer>(*this, *player);
  if (IsAlive(player)) Call<Event::FindPlayerStart>(*this, *player);
}

void PlayerController::PostInitializeComponents() {
  if (AwaitsBase(*this, Event::PostInitializeComponents)) detail::CallInitPlayerState(*this);
  Super::PostInitializeComponents();
}

void AIController::PostInitializeComponents() {
  if (wants_player_state_ && AwaitsBase(*this, Event::PostInitializeComponents)) detail::CallInitPlayerState(*this);
  Super::PostInitializeComponents();
}

// Rule F18: the game mode says which class it is of.
void Controller::InitPlayerState() {
  if (!EnterBase(*this, Event::InitPlayerState) || GetPlayerState() || !IsAlive(this)) return;
  const Ref<GameModeBase> mode = GetGameMode(*this);
  const Class* type = mode ? GameAccess::PlayerStateClass(*mode).Get() : &GetHeap().GetClass<PlayerState>();
  detail::SpawnInto(player_state_, *GetWorld(), type, this);
}

void GameModeBase::PostLogin(PlayerController& player) {
  if (!EnterBase(*this, Event::PostLogin)) return;
  detail::SpawnHud(*this, player);
  if (session_ && IsAlive(&player)) Call<Event::PostLogin>(*session_, player);
  detail::StartNewPlayer(*this, player);
}

void GameModeBase::HandleStartingNewPlayer(PlayerController& player) {
  if (!EnterBase(*this, Event::HandleStartingNewPlayer)) return;
  const auto* match = Cast<GameMode>(this);
  const bool may_start = match == nullptr || match->GetMatchState() == MatchState::InProgress;
  if (may_start && IsAlive(&player)) detail::CallRestartPlayer(*this, player);
}

void PlayerController::Destroyed() {
  if (AwaitsBase(*this, Event::Destroyed)) detail::Leave(*this);
  Super::Destroyed();
}

void PlayerController::OnMissingSuper(Event hook) {
  if (hook == Event::Destroyed) detail::Leave(*this);
}

void GameMode::Logout(Controller& /*player*/) {
  if (!EnterBase(*this, Event::Logout) || !IsAlive(this)) return;
  const Class* type = GameAccess::PlayerStateClass(*this).Get();
  const auto introduce = [](Actor& state) {
    GameAccess::MakeInactive(detail::Downcast<PlayerState>(state));
    state.SetReplicates(false);
  };
  if (type != nullptr) detail::SpawnLinkedActor(*GetWorld(), *type, nullptr, introduce);
}

}  // namespace actorlife
