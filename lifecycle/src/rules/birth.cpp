#include "rules/birth.hpp"

#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include "actor/pin.hpp"
#include "actor/stages.hpp"
#include "rules/components.hpp"
#include "rules/ending.hpp"
#include "rules/short_lives.hpp"
#include "world/engine_core.hpp"

namespace actorlife::detail {
namespace {

/// A hook may register a component that the phase has passed over (rule B10). A step does nothing to one that has had
/// it.
template <class Step>
void TakeComponentsThrough(Actor& actor, Event event, Step&& step) {
  do {
    ForEachComponent(actor, event, step);
  } while (std::exchange(StateOf(actor).has_late_component, false));
}

void AnnounceCreated(Actor& actor, ActorComponent& component) {
  if (!Advance(actor, component, ComponentStage::Constructed, ComponentStage::Created)) return;
  CallHook<Event::OnComponentCreated>(component);
}

void Register(Actor& actor, ActorComponent& component) {
  // A loaded component gets no OnComponentCreated.
  Advance(actor, component, ComponentStage::Constructed, ComponentStage::Created);
  if (Advance(actor, component, ComponentStage::Created, ComponentStage::Registered)) JoinWorld(component);
}

void Initialize(Actor& actor, ActorComponent& component) {
  if (!Advance(actor, component, ComponentStage::Registered, ComponentStage::Initialized)) return;
  if (Internals::AutoActivates(component)) CallHook<Event::Activate>(kCostsNothing, component);
  if (!Internals::WantsInitialize(component) || !StateOf(component).registered || HasEnded(actor)) return;
  StateOf(component).initialized = true;
  CallHook<Event::InitializeComponent>(component);
}

void Begin(Actor& actor, ActorComponent& component) {
  constexpr Omission kNoPlay = Loses("As in Unreal, it ticks all the same. It gets no EndPlay.");
  if (!Advance(actor, component, ComponentStage::Initialized, ComponentStage::BeginningPlay)) return;
  if (PlayOf(component).phase == PlayPhase::Stranded) {  // It never ended play, and so only ticks again (rule E9).
    PlayOf(component).phase = PlayPhase::Started;
    EngineOf(component).ticks.Update(component);
  } else {
    CallHook<Event::BeginPlay>(kNoPlay, component);
  }
  if (StateOf(component).stage != ComponentStage::BeginningPlay || HasEnded(actor)) return;
  MoveToStage(component, ComponentStage::Playing);
  StartTicking(component, PlayPhase::TicksOnly);
  if (std::exchange(PlayOf(component).destroy_requested, false)) DestroyComponent(component);
}

}  // namespace

void JoinWorld(ActorComponent& component) {
  StateOf(component).registered = StateOf(component).was_ever_registered = true;
  CallHook<Event::OnRegister>(kCostsNothing, component);
}

void StartTicking(Playable& object, PlayPhase phase) {
  if (PlayOf(object).phase != PlayPhase::NotBegun) return;
  PlayOf(object).phase = phase;
  EngineOf(object).ticks.Update(object);
}

bool AnnounceComponentsCreated(Actor& actor) {
  ForEachComponent(actor, Event::OnComponentCreated,
                   [&](ActorComponent& component) { AnnounceCreated(actor, component); });
  return !HasEnded(actor);
}

// Phase 3: the components join the world.
bool RegisterComponents(Actor& actor) {
  CallHook<Event::PreRegisterAllComponents>(actor);
  TakeComponentsThrough(actor, Event::OnRegister, [&](ActorComponent& component) { Register(actor, component); });
  if (HasEnded(actor)) return false;
  MoveToStage(actor, ActorStage::Registered);
  CallHook<Event::PostRegisterAllComponents>(actor);
  return !HasEnded(actor);
}

// Phase 4: setting up for play starts.
bool PreInitializeComponents(Actor& actor) {
  MoveToStage(actor, ActorStage::PreInitialized);
  CallHook<Event::PreInitializeComponents>(kCostsNothing, actor);
  return !HasEnded(actor);
}

// Phase 5: the components are activated and initialised.
bool InitializeEachComponent(Actor& actor) {
  TakeComponentsThrough(actor, Event::InitializeComponent,
                        [&](ActorComponent& component) { Initialize(actor, component); });
  return !HasEnded(actor);
}

bool InitializeComponents(Actor& actor) {
  if (!InitializeEachComponent(actor)) return false;
  MoveToStage(actor, ActorStage::Initialized);
  CallHook<Event::PostInitializeComponents>(actor);
  return !HasEnded(actor);
}

// Phase 6: play begins.
bool BeginPlay(Actor& actor) {
  constexpr Omission kNoPlay =
      Loses("As in Unreal, its components do not begin, and it does not tick, expire or get EndPlay.");
  MoveToStage(actor, ActorStage::BeginningPlay);
  StateOf(actor).owes_hidden_warning = false;
  if (!BeginPlayTheShortWay(actor)) CallHook<Event::BeginPlay>(kNoPlay, actor);
  MoveToStage(actor, ActorStage::Playing);
  StateOf(actor).lacked_base_begin_play = !actor.HasBegunPlay();
  const PoolTicket* ticket = StateOf(actor).ticket;
  if (ticket != nullptr && ticket->watches_values) ticket->recycler->OnBeginPlayReturned(actor);
  return SurvivesPendingDestroy(actor);
}

bool SurvivesPendingDestroy(Actor& actor) {
  if (std::exchange(PlayOf(actor).destroy_requested, false)) DestroyActor(actor, EventCause::PutOff);
  return !HasEnded(actor);
}

// Rule B8: a component that is added later runs the phases that its actor has been through.
void CatchUp(Actor& actor, ActorComponent& component) {
  const ActorStage& stage = StateOf(actor).stage;
  if (stage >= ActorStage::Constructed) AnnounceCreated(actor, component);
  if (stage >= ActorStage::Registered) Register(actor, component);
  if (stage >= ActorStage::Initialized) Initialize(actor, component);
  if (PlayOf(actor).phase == PlayPhase::Started) Begin(actor, component);
}

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::CallHook;
using detail::EnterBase;
using detail::PlayPhase;

// It has nothing to do, but Unreal asserts that it was called.
void Actor::PostInitializeComponents() { EnterBase(*this, Event::PostInitializeComponents); }

// Rule B7: code before Super::BeginPlay() runs before the components have begun, and code after it runs after.
void Actor::BeginPlay() {
  if (!EnterBase(*this, Event::BeginPlay)) return;
  const detail::RuleScope rule(*this, "B7");
  if (life_span_ > 0) detail::EngineOf(*this).timers.RestartLifeSpan(*this);
  detail::StartTicking(*this, PlayPhase::Starting);
  detail::TakeComponentsThrough(*this, Event::BeginPlay,
                                [&](ActorComponent& component) { detail::Begin(*this, component); });
  detail::PlayOf(*this).phase = PlayPhase::Started;
  CallHook<Event::ReceiveBeginPlay>(*this);
}

void ActorComponent::BeginPlay() {
  if (!EnterBase(*this, Event::BeginPlay)) return;
  detail::StartTicking(*this, PlayPhase::Started);
  if (HasBegunPlay()) CallHook<Event::ReceiveBeginPlay>(*this);
}

namespace {

// A script that calls the hook traces it too, so that the hook's own actions are inside the event.
void NoteGamesCall(const ActorComponent& component, Event hook) {
  if (!HeaderOf(component).Has(detail::kIntercepted)) detail::DispatcherOf(component).Note(component, hook, "called");
}

}  // namespace

// Rule B8: the engine activates a component that asks for it, and the game may switch one on and off at any time.
void ActorComponent::Activate() {
  const bool is_engines_call = EnterBase(*this, Event::Activate);
  if (!IsValid(this) || std::exchange(state_.active, true)) return;
  if (is_engines_call) return;  // The component's tick starts as it was set up to.
  SetTickEnabled(true);
  NoteGamesCall(*this, Event::Activate);
}

void ActorComponent::Deactivate() {
  if (!IsValid(this) || !std::exchange(state_.active, false)) return;
  SetTickEnabled(false);
  NoteGamesCall(*this, Event::Deactivate);
}

}  // namespace actorlife
