#include "rules/restart.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include <utility>

#include "rules/possession.hpp"

namespace actorlife::detail {
namespace {

/// For when the game has called RestartPlayer itself.
void RestartPlayerAsCalled(GameModeBase& mode, Controller& player) {
  if (!IsAlive(&mode) || !IsAlive(&player) || !mode.GetWorld() || mode.GetWorld() != player.GetWorld()) {
    return Refuse(mode, "restart " + player.GetName(),
                  "the controller or the game mode has ended, or the two are not in one world.");
  }
  if (!DispatcherOf(mode).MayStartMore()) return;
  const ActorInUse mode_in_use(mode);
  const ActorInUse player_in_use(player);
  CallHookFromBase<Event::RestartPlayer>(kNoPawn, mode, player);
}

}  // namespace

void CallRestartPlayer(GameModeBase& mode, Controller& player) {
  const ActorInUse in_use(player);
  Call<Event::RestartPlayer>(kNoPawn, mode, player);
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::Call;
using detail::EnterBase;
using detail::GameAccess;
using detail::IsAlive;
using detail::RuleScope;

// Rule F8: a controller with no pawn gets the default one. Either way, it possesses its pawn.
void GameModeBase::RestartPlayer(Controller& player) {
  if (!EnterBase(*this, Event::RestartPlayer)) return detail::RestartPlayerAsCalled(*this, player);
  const detail::ActorInUse in_use(player);
  if (IsAlive(&player)) Call<Event::FindPlayerStart>(*this, player);
  if (IsAlive(&player)) Call<Event::RestartPlayerAtPlayerStart>(detail::kNoPawn, *this, player);
}

// Rule F18: the spawn is over before the possession starts. The controller is told of its pawn first (rule F8).
void GameModeBase::RestartPlayerAtPlayerStart(Controller& player) {
  if (!EnterBase(*this, Event::RestartPlayerAtPlayerStart) || !IsAlive(&player)) return;
  Ref<Pawn> pawn = GameAccess::HeldPawn(player).Get();
  if (!pawn && pawn_class_.Get() != nullptr) {
    Call<Event::SpawnDefaultPawnFor>(detail::kNoPawn, *this, player);
    pawn = std::exchange(GameAccess::DefaultPawnOf(player), nullptr);
  }
  if (!IsAlive(pawn) || !IsAlive(&player)) return;
  GameAccess::PawnOf(player) = pawn;
  detail::Possess(player, *pawn);
  if (!GameAccess::HeldPawn(player)) GameAccess::PawnOf(player) = nullptr;
}

void GameModeBase::SpawnDefaultPawnFor(Controller& player) {
  if (!EnterBase(*this, Event::SpawnDefaultPawnFor) || !IsAlive(&player)) return;
  const RuleScope claim(player, "F13", {.events = {Event::BeginPlay}});
  Ref<Pawn> pawn;
  detail::SpawnInto(pawn, *player.GetWorld(), pawn_class_.Get());
  GameAccess::DefaultPawnOf(player) = pawn;
}

}  // namespace actorlife
