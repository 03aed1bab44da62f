#include "rules/ending.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include "actor/pin.hpp"
#include "actor/signals.hpp"
#include "actor/stages.hpp"
#include "rules/components.hpp"
#include "rules/short_lives.hpp"
#include "world/engine_core.hpp"
#include "world/transitions.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

constexpr Omission kNoEndPlay = Loses(
    "As in Unreal, its EndPlay, Event Destroyed and OnDestroyed do not run, and its components end play only as "
    "they are collected.");

/// Stops the object's ticks before its EndPlay, and drops its timers and bindings after it. If it only leaves the world
/// with its level, they go on (rule T7).
template <class ActorOrComponent>
void CallEndPlay(ActorOrComponent& object, EndPlayReason reason, const Omission& omission) {
  PlayOf(object).phase = PlayPhase::Stopping;
  EngineOf(object).ticks.Update(object);
  CallHook<Event::EndPlay>(omission, object, reason);
  PlayOf(object).phase = PlayPhase::Stopped;
  if (reason != EndPlayReason::RemovedFromWorld) DropTimersAndBindings(object);
  if (std::exchange(PlayOf(object).destroy_requested, false)) object.Destroy();
}

void EndPlayOf(ActorComponent& component, EndPlayReason reason) {
  // A component whose BeginPlay destroys its actor before Super is owed an EndPlay all the same.
  const bool interrupted =
      StateOf(component).stage == ComponentStage::BeginningPlay && PlayOf(component).phase == PlayPhase::NotBegun;
  if (component.HasBegunPlay() || interrupted)
    CallEndPlay(component, reason, Loses("As in Unreal, its Blueprint's Event End Play does not run."));
  if (PlayOf(component).phase != PlayPhase::TicksOnly) return;
  PlayOf(component).phase = PlayPhase::Stopped;
  EngineOf(component).ticks.Update(component);
}

// Rule E9: whatever Super was left out, nothing ticks once its actor's play is over.
void StopTicking(Playable& object, PlayPhase phase) {
  if (!PlayOf(object).MayTick()) return;
  PlayOf(object).phase = PlayOf(object).IsInPlay() ? phase : PlayPhase::Stopped;
  EngineOf(object).ticks.Update(object);
}

void Uninitialize(ActorComponent& component) {
  if (!std::exchange(StateOf(component).initialized, false)) return;
  CallHook<Event::UninitializeComponent>(component);
}

void UninitializeComponents(Actor& actor) {
  ForEachComponent(actor, Event::UninitializeComponent, [](ActorComponent& component) {
    StopTicking(component, PlayPhase::Stranded);
    Uninitialize(component);
  });
}

// Rule E9: a component whose actor's ending left out Super gets its EndPlay at the last moment.
void EndPlayIfStranded(ActorComponent& component) {
  if (PlayOf(component).phase != PlayPhase::Stranded) return;
  const RuleScope claim(component, "E9", {.events = {Event::EndPlay}});
  EndPlayOf(component, EndPlayReason::Destroyed);
}

void Unregister(ActorComponent& component) {
  if (!std::exchange(StateOf(component).registered, false)) return;
  CallHook<Event::OnUnregister>(kCostsNothing, component);
}

void AnnounceDestroyed(ActorComponent& component) {
  const ComponentStage stage = StateOf(component).stage;
  if (stage == ComponentStage::Constructing || stage == ComponentStage::Destroyed) return;
  MoveToStage(component, ComponentStage::Destroyed);
  if (AwaitsFirstRegistration(component)) return;
  CallHook<Event::OnComponentDestroyed>(kCostsNothing, component);
}

// A component that left with its world or its level is told of its end only by the collector (rule G3).
void DestroyCollectedComponent(ActorComponent& component) {
  EndPlayIfStranded(component);
  const RuleScope claim(component, "G3", {.events = {Event::OnComponentDestroyed}, .basis = Basis::Observed});
  if (StateOf(component).was_ever_registered) AnnounceDestroyed(component);
}

// Rule P1: a pooled actor goes back to its pool where any other would become PendingKill.
void Recycle(Actor& actor) {
  MoveToStage(actor, ActorStage::Recycling);
  LeaveLevel(actor);
  for (const PooledPart& part : StateOf(actor).ticket->parts) DropLooseTimersAndBindings(*part.object);
  EngineOf(actor).ticks.PinIfTicking(actor);
  ForEachComponent(actor, Event::EndPlay, EndPlayIfStranded);
  CallHook<Event::Recycle>(actor);
}

bool PoolTakesItBack(Actor& actor) {
  const PoolTicket* ticket = StateOf(actor).ticket;
  if (ticket == nullptr || StateOf(StateOf(actor).level->GetWorld()).stage == WorldStage::Ending) return false;
  return ticket->recycler->TakeBack(actor);
}

// Rule E6: Destroy works on whatever has not been destroyed, also while its level ends or is hidden. It waits for the
// object's own constructor, BeginPlay or EndPlay to return (rule E5).
bool MayDestroyNow(Playable& object, const Actor* actor, bool is_being_born) {
  if (actor == nullptr || StateOf(*actor).level == nullptr) return false;
  if (StateOf(*actor).is_destroyed || StateOf(*actor).stage > ActorStage::StreamedOut) return false;
  if (HasEnded(*actor)) {
    HeapOf(object).tracer.NoteChoice("E6", "Destroy works while a world or a level ends, and in a hidden level.");
  }
  const bool must_wait = is_being_born || PlayOf(object).phase == PlayPhase::Stopping;
  if (must_wait) PlayOf(object).destroy_requested = true;
  return !must_wait && !DispatcherOf(object).IsTooDeep();
}

bool MayDestroyNow(Actor& actor) {
  const ActorStage stage = StateOf(actor).stage;
  return MayDestroyNow(actor, &actor, stage == ActorStage::Constructing || stage == ActorStage::BeginningPlay);
}

bool MayDestroyNow(ActorComponent& component) {
  const ComponentStage stage = StateOf(component).stage;
  const bool is_being_born = stage == ComponentStage::Constructing || stage == ComponentStage::BeginningPlay;
  return stage < ComponentStage::Ending && MayDestroyNow(component, PlayOf(component).actor, is_being_born);
}

std::string_view RuleOfDestroy(const Actor& actor, EventCause cause) {
  if (StateOf(actor).stage < ActorStage::BeginningPlay) return "E7";
  if (HasEnded(actor)) return "E6";
  if (cause == EventCause::PutOff) return "E5";
  return cause == EventCause::LifeSpan ? "E2" : "E1";
}

// Rule E9: an actor whose BeginPlay left out Super stays until its level ends.
bool IgnoresDestroy(const Actor& actor) {
  if (!StateOf(actor).lacked_base_begin_play) return false;
  DispatcherOf(actor).Raise(
      FindingCode::DestroyNeverBegun,
      fmt::format("{} ignores Destroy, because its BeginPlay did not call Super. As in Unreal, it "
                  "stays until its level ends. Call Super::BeginPlay.",
                  actor.GetName()),
      &actor);
  return true;
}

}  // namespace

// Rule E1: the actor ends inside this call, and only its memory waits for a collection.
void DestroyActor(Actor& actor, EventCause cause) {
  if (!MayDestroyNow(actor) || IgnoresDestroy(actor)) return;
  const RuleScope rule(actor, RuleOfDestroy(actor, cause));
  const Dispatcher::Operation operation = StartOperation(Event::DestroyActor, actor, cause);
  const ActorPin pin(&actor);
  if (StateOf(actor).stage < ActorStage::BeginningPlay) {
    HeapOf(actor).tracer.NoteChoice("E7", "Destroy before BeginPlay skips EndPlay and the rest of the actor's birth.");
  }
  MoveToStage(actor, ActorStage::Ending);
  StateOf(actor).is_destroyed = true;

  if (Signals* signals = StateOf(StateOf(actor).level->GetWorld()).signals.get())
    RaiseOnActorDestroyed(*signals, actor);
  if (!EndTheShortWay(actor)) {
    CallHook<Event::Destroyed>(kNoEndPlay, actor);
    StopTicking(actor, PlayPhase::Stopped);  // Super::Destroyed has done this and the next, unless it was left out.
    UninitializeComponents(actor);
    UnregisterComponents(actor);
    ForEachComponent(actor, Event::OnComponentDestroyed, AnnounceDestroyed);
  }
  if (StateOf(actor).replicates) EngineOf(actor).role->OnReplicatedActorDestroyed(actor);
  PoolTakesItBack(actor) ? Recycle(actor) : MakePendingKill(actor);
}

// The same order for a component alone. If a hook destroys the actor meanwhile, that does the remaining steps.
void DestroyComponent(ActorComponent& component) {
  if (!MayDestroyNow(component)) return;
  Actor& actor = *PlayOf(component).actor;
  const RuleScope rule(component, "E1");
  const Dispatcher::Operation operation(DispatcherOf(component));
  const ActorPin pin(&actor);
  MoveToStage(component, ComponentStage::Ending);

  EndPlayOf(component, EndPlayReason::Destroyed);
  Uninitialize(component);
  Unregister(component);
  AnnounceDestroyed(component);
  if (!IsValid(&component)) return;
  RemoveComponent(actor, component);
  Invalidate(component);
  DispatcherOf(component).Note(component, Event::PendingKill);
}

void EndPlayAndUninitialize(Actor& actor, EndPlayReason reason) {
  constexpr Omission kComponentsStay = Loses(
      "As in Unreal, Event End Play and OnEndPlay do not run, and its components end play only as they are collected.");
  if (actor.HasBegunPlay()) CallEndPlay(actor, reason, kComponentsStay);
  if (reason == EndPlayReason::RemovedFromWorld && IsValid(&actor)) LeavePlayWithLevel(actor);
  UninitializeComponents(actor);
}

void UnregisterComponents(Actor& actor) { ForEachComponent(actor, Event::OnUnregister, Unregister); }

void MakePendingKill(Actor& actor) {
  if (const PoolTicket* ticket = StateOf(actor).ticket) ticket->recycler->LetGo(actor);
  MoveToStage(actor, ActorStage::PendingKill);
  LeaveLevel(actor);
  DispatcherOf(actor).Note(actor, Event::PendingKill);
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::CallHook;
using detail::EnterBase;

// Rule E2: an override that leaves out Super keeps the actor.
void Actor::LifeSpanExpired() { detail::DestroyActor(*this, EventCause::LifeSpan); }

// Rule E1: EndPlay runs inside Super::Destroyed().
void Actor::Destroyed() {
  if (!EnterBase(*this, Event::Destroyed)) return;
  detail::EndPlayAndUninitialize(*this, EndPlayReason::Destroyed);
  CallHook<Event::ReceiveDestroyed>(*this);
  detail::RaiseSignal(Event::OnDestroyed, detail::FindSignals(*this), *this);
}

// Rule B7: the components end play inside Super::EndPlay().
void Actor::EndPlay(EndPlayReason reason) {
  if (!EnterBase(*this, Event::EndPlay)) return;
  CallHook<Event::ReceiveEndPlay>(*this, reason);
  detail::RaiseOnEndPlay(*this, reason);
  detail::ForEachComponent(*this, Event::EndPlay,
                           [&](ActorComponent& component) { detail::EndPlayOf(component, reason); });
}

void ActorComponent::EndPlay(EndPlayReason reason) {
  if (EnterBase(*this, Event::EndPlay)) CallHook<Event::ReceiveEndPlay>(*this, reason);
}

void ActorComponent::BeginDestroy() {
  if (detail::AwaitsBase(*this, Event::BeginDestroy)) detail::DestroyCollectedComponent(*this);
  Super::BeginDestroy();
}

void ActorComponent::OnMissingSuper(Event hook) {
  if (hook == Event::BeginDestroy) detail::DestroyCollectedComponent(*this);
}

}  // namespace actorlife
