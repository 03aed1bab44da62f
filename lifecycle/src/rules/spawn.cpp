#include "rules/spawn.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/hooks.hpp>

#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include "actor/pin.hpp"
#include "actor/signals.hpp"
#include "actor/spawn_values.hpp"
#include "actor/stages.hpp"
#include "rules/birth.hpp"
#include "rules/construction.hpp"
#include "rules/ending.hpp"
#include "rules/short_lives.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/spawn_checks.hpp"
#include "world/transitions.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

// Rule P2: a new life starts with Reuse, in place of the constructor. It sees where the spawn puts the actor.
void Reuse(Actor& actor, const SpawnOptions& options) {
  ApplyPlacement(actor, options);
  CallHook<Event::Reuse>(actor);
  MoveToStage(actor, ActorStage::Constructed);
}

/// Builds the actor (rule B1), unless its class has a pool, which may reuse an idle one (rule P2).
Actor* BuildOrReuse(Level& level, const Class& type, std::string_view name) {
  EngineCore& engine = StateOf(level.GetWorld()).engine;
  Recycler* recycler = engine.recyclers.Find(type);
  if (recycler != nullptr && !StateOf(level.GetWorld()).IsEditor()) return recycler->Supply(level, name);
  return Downcast<Actor>(engine.heap.Build({.type = &type, .outer = &level, .name = name}));
}

// Rule B6: until the world starts to begin play, a spawned actor waits. From then on it begins inside the call, unless
// it is a child actor or its level is being shown over frames.
bool BeginPlayOrWait(WorldState& world, Actor& actor) {
  if (world.stage == WorldStage::Starting || StateOf(actor).stage != ActorStage::Initialized) return true;
  if (ParentOf(actor) != nullptr || StateOf(actor).level->progress) return true;
  if (!BeginPlay(actor)) {
    HeapOf(actor).tracer.NoteChoice("E5", "A spawn whose actor is destroyed in its BeginPlay gives null.");
  }
  return !HasEnded(actor);
}

// The first half of a spawn, which is as far as a deferred one goes. Destroy from any hook ends it (rule E7).
bool StartSpawning(Actor& actor) {
  if (!SurvivesPendingDestroy(actor)) return false;
  if (!AnnounceComponentsCreated(actor)) return false;
  if (!RegisterComponents(actor)) return false;
  CallHook<Event::PostActorCreated>(actor);
  return !HasEnded(actor);
}

// Rule K2: a Blueprint's components are built only now, after everything that the C++ class does by itself.
void AddBlueprintComponents(Actor& actor) {
  const PlayableExtras* extras = FindExtras(actor);
  if (extras == nullptr) return;
  const RuleScope building(actor, "K3",
                           {.events = {Event::Constructor, Event::PostInitProperties},
                            .choice = "A Blueprint's components follow the native ones in every step."});
  const RuleScope registering(actor, "K2", {.events = {Event::OnComponentCreated, Event::OnRegister}});
  for (const auto& [type, name] : extras->blueprint_components) AddComponent(actor, *type, name);
}

// Rule B11: by the time that a spawn is found to be blocked, the actor's components have been initialised.
[[gnu::noinline]] void FailBlockedSpawn(const WorldState& world, Actor& actor) {
  if (world.stage >= WorldStage::Starting && !(PreInitializeComponents(actor) && InitializeEachComponent(actor)))
    return;
  DispatcherOf(actor).Raise(
      FindingCode::SpawnFailed,
      fmt::format("The spawn of {} is blocked, so the actor is destroyed before its PostInitializeComponents, and the "
                  "spawn gives null. Test what a spawn returns before using it.",
                  actor.GetName()),
      &actor);
  const RuleScope claim(actor, "B11", {.events = {Event::DestroyActor}, .basis = Basis::Chosen});
  DestroyActor(actor);
}

bool AnnounceSpawned(WorldState& world, Actor& actor) {
  RaiseSignal(Event::OnActorSpawned, world.signals.get(), actor);
  return !HasEnded(actor);
}

// The second half. It stops after construction in the editor's world, where nothing plays, and while a world's
// first level loads, whose own phases then do the rest (rule B6).
bool FinishSpawning(WorldState& world, Actor& actor, bool may_begin_play = true) {
  AddBlueprintComponents(actor);
  if (!Construct(actor)) return false;
  if (StateOf(actor).is_blocked) {
    FailBlockedSpawn(world, actor);
    return false;
  }
  if (world.stage >= WorldStage::Starting) {
    if (!PreInitializeComponents(actor)) return false;
    if (!InitializeComponents(actor)) return false;
    if (may_begin_play && !BeginPlayOrWait(world, actor)) return false;
  }
  return AnnounceSpawned(world, actor);
}

void AwaitFinish(Actor& actor) {
  StateOf(actor).awaits_finish = true;
  if (const std::string* location = DispatcherOf(actor).GetLocation()) ExtrasOf(actor).spawn_location = location;
}

}  // namespace

// Rule B4: an actor's whole birth runs inside this call.
Actor* SpawnActor(World& world, const Class& type, const SpawnOptions& options, const SpawnManner& manner) {
  WorldState& state = StateOf(world);
  if (Recycler* pool = state.engine.recyclers.Find(type)) {
    if (Actor* reused = ReuseTheShortWay(*pool, world, type, options, manner)) return reused;
  }
  if (!(manner.is_copy ? MaySpawn(world, type, {}) : MaySpawn(world, type, options))) return nullptr;
  const RuleScope rule(world, manner.deferred ? "B5" : "B4");
  const Dispatcher::Operation operation = StartOperation(Event::SpawnActor, world, type.GetName(),
                                                         manner.deferred ? EventCause::DeferredSpawn : manner.cause);

  const std::uint64_t order = state.engine.next_actor_order++;
  Actor* actor =
      BuildOrReuse(manner.level != nullptr ? *manner.level : LevelForSpawn(world, options), type, options.name);
  if (actor == nullptr) return nullptr;
  const ActorPin pin(actor);
  if (StateOf(*actor).stage == ActorStage::Constructing) Reuse(*actor, options);
  StateOf(*actor).was_spawned = true;
  StateOf(*actor).is_blocked = options.blocked;
  StateOf(*actor).was_spawned_as_copy = manner.is_copy;
  StateOf(*actor).made_by_construction = IsEditorConstructing(world);
  EnterLevel(*actor, order);
  ApplyPlacement(*actor, options);
  if (manner.introduce != nullptr) (*manner.introduce)(*actor);

  if (state.stage >= WorldStage::Starting && RunsStraightThrough(options, manner) && SetUpTheShortWay(*actor))
    return BeginPlayOrWait(state, *actor) && AnnounceSpawned(state, *actor) ? actor : nullptr;
  if (!StartSpawning(*actor)) return nullptr;
  if (!options.values.empty() || !options.set_later.empty()) ApplyExposedValues(*actor, options);
  if (manner.deferred) {
    AwaitFinish(*actor);
    return actor;
  }
  return FinishSpawning(state, *actor, !manner.is_copy) ? actor : nullptr;
}

// Rule B5: a deferred spawn stopped after PostActorCreated, and this does the rest.
void FinishSpawningActor(Actor& actor) {
  if (!StateOf(actor).awaits_finish || HasEnded(actor) || DispatcherOf(actor).IsTooDeep()) return;
  StateOf(actor).awaits_finish = false;
  World& world = StateOf(actor).level->GetWorld();
  const RuleScope rule(actor, "B5");
  const Dispatcher::Operation operation = StartOperation(Event::FinishSpawningActor, actor);
  const ActorPin pin(&actor);
  FinishSpawning(StateOf(world), actor);
}

ActorComponent* AddComponent(Actor& actor, const Class& type, std::string_view name,
                             const std::function<void(ActorComponent&)>& prepare) {
  if (!MayAddComponent(actor, type, name)) return nullptr;
  const RuleScope rule(actor, "B8");
  const RuleScope claim(
      actor, "B8",
      {.events = {Event::Constructor, Event::PostInitProperties}, .when = StateOf(actor).level != nullptr});
  const Dispatcher::Operation operation(DispatcherOf(actor));
  const ActorPin pin(&actor);
  auto* component = Downcast<ActorComponent>(
      EngineOf(actor).heap.Build({.type = &type, .outer = &actor, .name = name, .is_subobject = true}));
  if (component == nullptr) return nullptr;
  if (prepare) prepare(*component);
  // It keeps this life's name until it is collected, even if it ends first and a pool then renames its actor.
  if (StateOf(actor).ticket != nullptr) HeapOf(actor).names.FixPath(HeaderOf(*component));

  // Outside a level, the actor is a default object or is being prewarmed, and goes no further than rule B1.
  if (const Level* level = StateOf(actor).level) {
    StateOf(*component).made_by_construction = IsEditorConstructing(level->GetWorld());
    CatchUp(actor, *component);
  }
  return IsValid(component) ? component : nullptr;
}

}  // namespace actorlife::detail

// What Super does

// Rule N3: a copy's spawn has left BeginPlay out, so that its first values come before it.
void actorlife::Actor::PostNetInit() {
  if (!detail::EnterBase(*this, Event::PostNetInit) || detail::HasEnded(*this)) return;
  const detail::RuleScope claim(*this, "N3", {.events = {Event::BeginPlay}, .basis = Basis::Observed});
  detail::BeginPlayOrWait(detail::StateOf(*GetWorld()), *this);
}
