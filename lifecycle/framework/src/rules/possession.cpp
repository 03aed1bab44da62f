#include "rules/possession.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/framework/plugin/game_core.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

namespace actorlife::detail {
namespace {

// The only two places where a pawn's controller changes, so that possession is mutual whatever the hooks do.

void Unlink(Pawn& pawn) {
  const Ref<Controller> controller = std::exchange(GameAccess::ControllerOf(pawn), nullptr);
  if (!controller) return;
  GameAccess::PawnOf(*controller) = nullptr;
  GameAccess::HeldPawn(*controller) = nullptr;
  if (pawn.GetOwner() == controller) pawn.SetOwner(nullptr);
  pawn.RemoveTickPrerequisite(*controller);
}

/// Does nothing if a hook has meanwhile given either of them to another, since that possession is the later one.
void Link(Controller& controller, Pawn& pawn) {
  if (pawn.GetController() == &controller) {
    return HeapOf(pawn).tracer.NoteChoice("F10",
                                          "Possessing the same pawn again leaves out UnPossessed and its input.");
  }
  if (pawn.GetController() || GameAccess::HeldPawn(controller)) {
    return HeapOf(pawn).tracer.NoteChoice("F10", "Of two possessions, one inside the other, the later stands.");
  }
  GameAccess::ControllerOf(pawn) = &controller;
  GameAccess::HeldPawn(controller) = &pawn;
  pawn.SetOwner(&controller);
  pawn.AddTickPrerequisite(controller);
}

/// Whether the two are still each other's, after a hook that may have changed anything.
bool StillPossesses(Controller& controller, Pawn& pawn) {
  if (!IsAlive(&controller) || !IsAlive(&pawn)) return false;
  // A client's controller may hear of it before its pawn does.
  return controller.HasAuthority() ? pawn.GetController() == &controller : controller.GetPawn() == &pawn;
}

void RestartLocalPawn(PlayerController& player, Pawn& pawn, bool is_new_to_it) {
  Call<Event::AcknowledgePossession>(player, pawn);
  if (!StillPossesses(player, pawn)) return;
  const PawnRestart outer = std::exchange(GameAccess::RestartOf(pawn), {&player, is_new_to_it});
  Call<Event::PawnClientRestart>(Loses("The pawn does not restart or set up its input."), pawn);
  GameAccess::RestartOf(pawn) = outer;
}

void ReleasePawn(Controller& controller) {
  Pawn* pawn = GameAccess::HeldPawn(controller).Get();
  if (pawn == nullptr) return;
  // If its UnPossessed is running and has led back here, it is not called a second time.
  if (GameAccess::ReleasedBy(*pawn) != nullptr) return Unlink(*pawn);
  const ActorInUse in_use(*pawn);
  GameAccess::ReleasedBy(*pawn) = &controller;
  Call<Event::UnPossessed>(Loses("Event Unpossessed and NotifyControllerChanged do not run."), *pawn);
  GameAccess::ReleasedBy(*pawn) = nullptr;
}

// Rule F15: a pawn that ends is let go of, and takes with it a controller that is no player's.
void EndPossessedPawn(Pawn& pawn) {
  if (!pawn.HasAuthority()) return;
  if (const Ref<Controller> controller = pawn.GetController()) {
    HeapOf(pawn).tracer.NoteChoice(
        "F15", "A pawn that ends loses its controller before its components end play, and nothing respawns it.");
    Call<Event::PawnPendingDestroy>(kMadeGood, *controller, pawn);
  }
  Unlink(pawn);
}

void NotePlayerAskedFor(Pawn& pawn) {
  const std::optional<std::size_t> index = GameAccess::AutoPossessPlayer(pawn);
  if (GameCore* game = index ? GameCore::Of(pawn) : nullptr) game->players_asked_for.insert(*index);
}

// Rule F12: at start-up the player has not logged in yet, and takes the pawn when it does.
void AutoPossessByPlayer(Pawn& pawn) {
  const Ref<GameInstance> instance = GetGameInstance(pawn);
  const std::size_t index = GameAccess::AutoPossessPlayer(pawn).value_or(0);
  if (!IsAlive(&pawn) || GetNetMode(pawn) == NetMode::Client || GetNetMode(pawn) == NetMode::DedicatedServer) return;
  if (!instance || index >= instance->GetLocalPlayers().size()) {
    return Refuse(pawn, fmt::format("give the pawn to local player {}", index),
                  "there is no such player. Players are counted from 0.");
  }
  const Ref<PlayerController> player = instance->GetLocalPlayers()[index]->GetPlayerController();
  const RuleScope claim(pawn, "F12", {.events = {Event::OnPossess}, .basis = Basis::Chosen});
  if (IsAlive(player)) Possess(*player, pawn);
}

bool WantsAIController(Pawn& pawn) {
  const AutoPossessAI when = GameAccess::WhenAIPossesses(pawn);
  const bool is_of_that_kind = when == AutoPossessAI::PlacedInWorldOrSpawned ||
                               when == (WasSpawned(pawn) ? AutoPossessAI::Spawned : AutoPossessAI::PlacedInWorld);
  return is_of_that_kind && IsAlive(&pawn) && !pawn.GetController() && !GameAccess::AutoPossessPlayer(pawn);
}

// Rule F12: the pawn spawns a controller of its own, which possesses it.
void AutoPossessByAI(Pawn& pawn) {
  if (!WantsAIController(pawn) || GetNetMode(pawn) == NetMode::Client) return;
  Ref<Controller> controller;
  SpawnInto(controller, *pawn.GetWorld(), GameAccess::AIControllerClass(pawn).Get());
  const RuleScope claim(
      pawn, "F12",
      {.events = {Event::OnPossess},
       .choice = "By default an AI controller takes a placed pawn and no spawned one, and has no player state."});
  if (IsAlive(controller) && IsAlive(&pawn)) Possess(*controller, pawn);
}

bool MayPossess(Controller& controller, Pawn& pawn) {
  if (!controller.HasAuthority() || !pawn.HasAuthority()) {
    Dispatcher& dispatcher = DispatcherOf(controller);
    dispatcher.Raise(FindingCode::NoAuthority,
                     fmt::format("{} tried to make {} possess {} on a client. As in Unreal, nothing happens: only the "
                                 "server possesses. Ask it with a server call.",
                                 dispatcher.DescribeCaller(), controller.GetName(), pawn.GetName()),
                     &controller);
    return false;
  }
  const Ref<World> world = controller.GetWorld();
  std::string reason;
  if (!IsAlive(&controller) || !IsAlive(&pawn)) {
    reason = fmt::format("{} has ended. Test it before the call.",
                         (IsAlive(&pawn) ? static_cast<Actor&>(controller) : pawn).GetName());
  } else if (!world || world != pawn.GetWorld() || IsEditorWorld(*world)) {
    reason = "the two are not in one playing world.";
  } else if (!HasBeenBuilt(controller) || !HasBeenBuilt(pawn)) {
    reason = "one of them is still being constructed. Wait for a later hook.";
  }
  if (reason.empty()) return DispatcherOf(controller).MayStartMore();
  Refuse(controller, fmt::format("make {} possess {}", controller.GetName(), pawn.GetName()), reason);
  return false;
}

// Rule F18: a player state does not outlive its controller.
void EndController(Controller& controller) {
  LetGoOfPawn(controller);
  const RuleScope claim(controller, "F18", {.events = {Event::DestroyActor}, .basis = Basis::Chosen});
  if (const Ref<PlayerState> state = controller.GetPlayerState(); state && state->HasAuthority()) state->Destroy();
}

}  // namespace

void Possess(Controller& controller, Pawn& pawn) {
  if (!MayPossess(controller, pawn)) return;
  const ActorInUse in_use(pawn);
  Call<Event::OnPossess>(Loses("The controller does not take the pawn."), controller, pawn);
}

// Rule F11: the controller lets go, and the pawn stays in play.
void UnPossess(Controller& controller, const Omission& omission) {
  if (!IsValid(&controller) || !GameAccess::HeldPawn(controller)) return;
  // If its OnUnPossess is running and has led back here, it is not called a second time.
  if (std::exchange(GameAccess::IsLettingGo(controller), true)) return ReleasePawn(controller);
  const ActorInUse in_use(controller);
  Call<Event::OnUnPossess>(omission, controller);
  GameAccess::IsLettingGo(controller) = false;
}

Pawn* FindPawnPlacedFor(const World& world, std::size_t player) {
  for (const Weak<Pawn>& pawn : ActorsInOrder<Pawn>(world)) {
    if (IsAlive(pawn) && GameAccess::AutoPossessPlayer(*pawn) == player) return pawn.Get();
  }
  return nullptr;
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::AwaitsBase;
using detail::Call;
using detail::EndPossessedPawn;
using detail::EnterBase;
using detail::IsAlive;
using detail::LetGoOfPawn;
using detail::NotePlayerAskedFor;
using detail::RuleScope;
using detail::StillPossesses;

// Rule F10: the two are freed from any others, the pawn learns of its controller, and then it restarts.
void Controller::OnPossess(Pawn& pawn) {
  if (!EnterBase(*this, Event::OnPossess) || !IsAlive(this) || !IsAlive(&pawn)) return;
  const detail::ActorInUse in_use(pawn);
  const bool is_new_to_it = pawn.GetController() != this;
  if (is_new_to_it) {
    const RuleScope claim(*this, "F10", {.events = {Event::OnUnPossess}, .basis = Basis::Chosen});
    LetGoOfPawn(*this);
    if (const Ref<Controller> old_controller = pawn.GetController()) LetGoOfPawn(*old_controller);
  }
  if (IsAlive(this) && IsAlive(&pawn))
    Call<Event::PossessedBy>(detail::Loses("The pawn gets no controller."), pawn, *this);
  if (!StillPossesses(*this, pawn)) return;
  detail::HeapOf(pawn).tracer.NoteChoice("F10", "The controller's pawn is set only after the pawn's PossessedBy.");
  pawn_ = &pawn;

  auto* player = Cast<PlayerController>(this);
  if (player != nullptr && player->IsLocalController()) {
    detail::RestartLocalPawn(*player, pawn, is_new_to_it);
  } else {
    Call<Event::Restart>(pawn);
  }
  if (player != nullptr && StillPossesses(*this, pawn)) Call<Event::BecomeViewTarget>(pawn, *player);
  if (player != nullptr && StillPossesses(*this, pawn)) Call<Event::BeginPlayingState>(*player);
}

void Pawn::PossessedBy(Controller& controller) {
  if (!EnterBase(*this, Event::PossessedBy) || !IsAlive(&controller) || !IsAlive(this)) return;
  detail::Link(controller, *this);
  if (StillPossesses(controller, *this)) Call<Event::ReceivePossessed>(*this, controller);
  if (StillPossesses(controller, *this)) Call<Event::NotifyControllerChanged>(*this);
}

// Rule N7: all that a client has of a possession. OnPossess and PossessedBy have run on the server.
void PlayerController::ClientRestart(Pawn& pawn) {
  if (!EnterBase(*this, Event::ClientRestart) || !StillPossesses(*this, pawn)) return;
  const RuleScope claim(*this, "N7",
                        {.events = {Event::AcknowledgePossession, Event::PawnClientRestart},
                         .basis = Basis::Chosen,
                         .choice = "A client's pawn restarts inside ClientRestart, straight after OnRep(Pawn)."});
  detail::RestartLocalPawn(*this, pawn, true);
}

void Pawn::PawnClientRestart() {
  if (!EnterBase(*this, Event::PawnClientRestart)) return;
  if (StillPossesses(*restart_.player, *this)) Call<Event::Restart>(*this);
  if (restart_.is_new_to_it && StillPossesses(*restart_.player, *this)) Call<Event::SetupPlayerInputComponent>(*this);
}

void Controller::OnUnPossess() {
  if (EnterBase(*this, Event::OnUnPossess)) detail::ReleasePawn(*this);
}

void Pawn::UnPossessed() {
  if (!EnterBase(*this, Event::UnPossessed)) return;
  Controller& old_controller = *released_by_;
  if (GetController() == &old_controller) detail::Unlink(*this);
  Call<Event::ReceiveUnpossessed>(*this, old_controller);
  const RuleScope claim(*this, "F11", {.events = {Event::NotifyControllerChanged}, .basis = Basis::Chosen});
  Call<Event::NotifyControllerChanged>(*this);
}

void Pawn::SetAutoPossessPlayer(std::optional<std::size_t> player) {
  auto_possess_player_.index = player;
  NotePlayerAskedFor(*this);
}

void Pawn::OnPropertyWritten(const Property& property) {
  Super::OnPropertyWritten(property);
  NotePlayerAskedFor(*this);
}

void Pawn::PreInitializeComponents() {
  NotePlayerAskedFor(*this);  // A pool's pawn may have its value from before there was a game.
  if (EnterBase(*this, Event::PreInitializeComponents) && auto_possess_player_.index)
    detail::AutoPossessByPlayer(*this);
}

void Pawn::PostInitializeComponents() {
  if (AwaitsBase(*this, Event::PostInitializeComponents)) detail::AutoPossessByAI(*this);
  Super::PostInitializeComponents();
}

void Pawn::Destroyed() {
  if (AwaitsBase(*this, Event::Destroyed)) EndPossessedPawn(*this);
  Super::Destroyed();
}

void Pawn::EndPlay(EndPlayReason reason) {
  if (AwaitsBase(*this, Event::EndPlay)) EndPossessedPawn(*this);
  Super::EndPlay(reason);
}

// Rule E9: whatever an override leaves out, no controller keeps a pawn that has ended.
void Pawn::OnMissingSuper(Event hook) {
  if (hook == Event::PreInitializeComponents && auto_possess_player_.index) {
    detail::DispatcherOf(*this).RaiseMissingSuper("A player who is there already does not possess it.");
  }
  if (hook == Event::Destroyed || hook == Event::EndPlay) EndPossessedPawn(*this);
  if (hook == Event::UnPossessed && GetController() == released_by_) detail::Unlink(*this);
}

void Controller::PawnPendingDestroy(Pawn& pawn) {
  if (!EnterBase(*this, Event::PawnPendingDestroy)) return;
  const RuleScope letting_go(*this, "F15", {.events = {Event::OnUnPossess}, .basis = Basis::Chosen});
  const RuleScope ending(*this, "F15",
                         {.events = {Event::DestroyActor},
                          .basis = Basis::Chosen,
                          .choice = "A controller with no player state is destroyed with its pawn."});
  if (pawn.GetController() == this) LetGoOfPawn(*this);
  if (!GetPlayerState() && !GetPawn()) Destroy();
}

void Controller::Destroyed() {
  const RuleScope claim(*this, "F16", {.events = {Event::OnUnPossess}, .basis = Basis::Chosen});
  if (AwaitsBase(*this, Event::Destroyed)) detail::EndController(*this);
  Super::Destroyed();
}

void Controller::OnMissingSuper(Event hook) {
  if (hook == Event::Destroyed) detail::EndController(*this);
}

}  // namespace actorlife
