#include "rules/hand_over.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include <algorithm>
#include <unordered_set>

#include "rules/players.hpp"
#include "rules/possession.hpp"

namespace actorlife::detail {
namespace {

constexpr Omission kNoStart = Loses("The player keeps its old controller, and gets no HUD and no pawn.");

void CopyAndDestroy(const Weak<PlayerState>& old_state, const Weak<PlayerState>& new_state) {
  if (IsAlive(old_state) && IsAlive(new_state)) Call<Event::CopyProperties>(*old_state, *new_state);
  if (old_state) old_state->Destroy();
}

void ReplacePlayerState(GameModeBase& mode, PlayerController& player) {
  const Weak<PlayerState> old_state = std::exchange(GameAccess::PlayerStateOf(player), nullptr);
  SpawnInto(GameAccess::PlayerStateOf(player), *player.GetWorld(), GameAccess::PlayerStateClass(mode).Get(), &player);
  CopyAndDestroy(old_state, player.GetPlayerState());
}

// The old controller stops being the player's first, so that its end is that of any actor and nobody logs out.
Weak<PlayerController> ReplaceController(GameCore& game, GameModeBase& mode, PlayerController& old) {
  const Ref<LocalPlayer> local = std::exchange(GameAccess::LocalPlayerOf(old), nullptr);
  if (local) GameAccess::LocalController(*local) = nullptr;
  game.players.Remove(old);
  GameAccess::HudOf(old) = nullptr;

  Weak<PlayerController> player = SpawnController(game, mode, local.Get());
  CopyAndDestroy(old.GetPlayerState(), player ? player->GetPlayerState() : nullptr);
  const Weak<Pawn> pawn = old.GetPawn();
  old.Destroy();
  if (IsAlive(player) && IsAlive(pawn)) Possess(*player, *pawn);
  return player;
}

// Rule S4: the player gets a new controller and player state, and then starts as one who has logged in does.
void HandOver(GameCore& game, GameModeBase& mode, PlayerController& old) {
  if (!IsAlive(&old) || !IsAlive(&mode) || !game.IsLoggedIn(old)) return;
  const ActorInUse in_use(old);
  const RuleScope replacing(
      old, "S4",
      {.events = {Event::DestroyActor},
       .basis = Basis::Chosen,
       .choice = "The old player state, and then any old controller, is destroyed after CopyProperties."});
  const RuleScope possessing(old, "S4", {.events = {Event::OnPossess}, .basis = Basis::Chosen});
  Weak<PlayerController> player = &old;
  if (Cast<GameMode>(&mode) != nullptr && &old.GetClass() == GameAccess::PlayerControllerClass(mode).Get()) {
    ReplacePlayerState(mode, old);
  } else {
    player = ReplaceController(game, mode, old);
  }
  if (IsAlive(player)) Call<Event::PostSeamlessTravel>(*player);
  const RuleScope hud(mode, "S4", {.events = {Event::SpawnActor}, .basis = Basis::Chosen});
  if (IsAlive(player)) SpawnHud(mode, *player);
  if (IsAlive(player)) StartNewPlayer(mode, *player);
}

void Arrive(GameModeBase& mode, const Weak<PlayerController>& player) {
  if (!IsAlive(player)) return;
  const ActorInUse in_use(*player);
  Call<Event::HandleSeamlessTravelPlayer>(kNoStart, mode, *player);
}

}  // namespace

// Rule S4: a remote player has its own level to load, and so arrives when the destination has begun play.
void TakeOverRemotePlayers(GameCore& game) {
  if (game.still_loading.empty()) return;
  const WorldRecord* record = game.FindPlayingRecord();
  std::vector<Weak<PlayerController>>& waiting = game.still_loading;
  const auto first_loaded = std::stable_partition(
      waiting.begin(), waiting.end(), [&](const auto& player) { return player && game.IsStillLoading(*player); });
  const std::vector<Weak<PlayerController>> loaded(first_loaded, waiting.end());
  waiting.erase(first_loaded, waiting.end());
  for (const Weak<PlayerController>& player : loaded) {
    if (record != nullptr && IsAlive(record->mode)) Arrive(*record->mode, player);
  }
}

std::vector<Ref<PlayerController>> ListArrivedPlayers(const GameModeBase& mode) {
  std::vector<Ref<PlayerController>> players = GetPlayerControllers(mode);
  const std::vector<Weak<PlayerController>>& absent = GameOf(mode).still_loading;
  if (absent.empty()) return players;
  const std::unordered_set<Weak<PlayerController>> loading(absent.begin(), absent.end());
  std::erase_if(players, [&](const Ref<PlayerController>& player) { return loading.contains(player); });
  return players;
}

// Rule S4: nobody logs in or out.
void TakeOverPlayers(WorldRecord& record) {
  if (IsAlive(record.mode)) Call<Event::PostSeamlessTravel>(kNoStart, *record.mode);
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::EnterBase;

void GameModeBase::PostSeamlessTravel() {
  if (!EnterBase(*this, Event::PostSeamlessTravel)) return;
  detail::GameCore& game = detail::GameOf(*this);
  std::vector<Weak<PlayerController>> local = game.ListPlayers();
  const auto remote =
      std::stable_partition(local.begin(), local.end(), [](const auto& player) { return player->IsLocalController(); });
  game.still_loading.assign(remote, local.end());
  local.erase(remote, local.end());
  for (const Weak<PlayerController>& player : local) detail::Arrive(*this, player);
}

void GameModeBase::HandleSeamlessTravelPlayer(PlayerController& player) {
  if (EnterBase(*this, Event::HandleSeamlessTravelPlayer)) detail::HandOver(detail::GameOf(*this), *this, player);
}

}  // namespace actorlife
