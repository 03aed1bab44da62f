#include "rules/short_lives.hpp"

#include <actorlife/gc/host/mark_tag.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>

#include <cstdint>

#include "actor/spawn_values.hpp"
#include "actor/stages.hpp"
#include "world/engine_core.hpp"
#include "world/spawn_checks.hpp"
#include "world/transitions.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

/// The hooks of one stretch of a life, and where the components are as it starts.
struct Stretch {
  std::uint64_t hooks;
  ComponentStage stage;
  PlayPhase phase;
};

/// The hooks of that stage of a life, by the event table, so that a new one is not forgotten.
constexpr std::uint64_t HooksOf(Stage stage) {
  std::uint64_t hooks = 0;
  for (std::size_t row = 0; row < kEventTraits.size(); ++row) {
    if (kEventTraits.at(row).stage == stage) hooks |= HookBit(static_cast<Event>(row));
  }
  return hooks;
}

constexpr Stretch kSettingUp{HooksOf(Stage::Birth), ComponentStage::Constructed, PlayPhase::NotBegun};
constexpr Stretch kBeginning{kHookBit<Event::BeginPlay> | kHookBit<Event::ReceiveBeginPlay>,
                             ComponentStage::Initialized, PlayPhase::NotBegun};
constexpr Stretch kEnding{HooksOf(Stage::Ending), ComponentStage::Playing, PlayPhase::Started};
constexpr Stretch kRecycling{kEnding.hooks | kHookBit<Event::Recycle>, kEnding.stage, kEnding.phase};

/// Its class has none of the hooks. It has no extras, such as listeners, no timers and no Destroy that waits, and
/// is not being kept out of the world.
[[gnu::always_inline]] inline bool HasNothingToDo(const Playable& object, const Stretch& stretch) {
  const PlayState& play = PlayOf(object);
  return (LayoutOf(object.GetClass()).overridden_hooks & stretch.hooks) == 0 && play.phase == stretch.phase &&
         play.extras == nullptr && play.first_timer == PlayState::kNone && !play.destroy_requested &&
         !play.is_left_unregistered;
}

/// A trace shows every step, and shuffling components takes a decision at each.
inline bool RecordsEachStep(const EngineCore& engine) {
  return engine.heap.tracer.IsOn() || engine.options.shuffle_components;
}

[[gnu::always_inline]] inline bool NobodyCouldTell(const Actor& actor, const Stretch& stretch) {
  if (!HasNothingToDo(actor, stretch) || RecordsEachStep(EngineOf(actor))) return false;
  for (ActorComponent* component : StateOf(actor).components) {  // NOLINT(readability-use-anyofallof): no ranges.
    if (!HasNothingToDo(*component, stretch) || StateOf(*component).stage != stretch.stage) return false;
  }
  return true;
}

/// The world plays, and nobody listens for its actors' coming and going.
inline bool IsPlayingUnheard(const WorldState& world) {
  return world.stage == WorldStage::Playing && world.signals == nullptr;
}

/// The spawn asks for a transform and an owner at most.
inline bool IsPlainRequest(const SpawnOptions& options, const SpawnManner& manner) {
  return RunsStraightThrough(options, manner) && options.name.empty() && manner.level == nullptr &&
         manner.introduce == nullptr;
}

/// What is running is none of the things from which MaySpawn refuses a spawn, or warns of it.
inline bool CallerIsFreeToSpawn(HeapCore& heap) {
  Dispatcher& dispatcher = heap.dispatcher;
  if (heap.IsCollecting() || !dispatcher.MayStartMore()) return false;
  const ObjectHeader* caller = dispatcher.GetRunningObject();
  return caller == nullptr ||
         !(caller->Has(kDefaultObject) || dispatcher.IsRunning(Event::Constructor) ||
           dispatcher.IsRunning(Event::PostInitProperties) || dispatcher.IsRunning(Event::UserConstructionScript));
}

/// Whether an ending has a part's root to report, or a plain subobject's timers and bindings to drop.
inline bool HasTies(const PoolTicket& ticket) {
  for (const PooledPart& part : ticket.parts) {
    const ObjectHeader& header = HeaderOf(*part.object);
    if (header.Has(kWatched) || (header.slot->root_count & kRootAdded) != 0) return true;
  }
  return false;
}

[[gnu::always_inline]] inline void StartPlaying(Playable& object) {
  PlayOf(object).phase = PlayPhase::Started;
  if (CanEverTick(object)) EngineOf(object).ticks.Update(object);
}

[[gnu::always_inline]] inline void StopPlaying(Playable& object) {
  PlayOf(object).phase = PlayPhase::Stopped;
  if (PlayOf(object).tick_index != PlayState::kNone) EngineOf(object).ticks.Update(object);
}

[[gnu::always_inline]] inline void SkipToInitialized(Actor& actor) {
  for (ActorComponent* component : StateOf(actor).components) {
    MoveToStage(*component, ComponentStage::Created);
    MoveToStage(*component, ComponentStage::Registered);
    MoveToStage(*component, ComponentStage::Initialized);
    ComponentState& state = StateOf(*component);
    state.registered = state.was_ever_registered = true;
    state.active |= Internals::AutoActivates(*component);
    state.initialized = Internals::WantsInitialize(*component);
  }
  MoveToStage(actor, ActorStage::Registered);
  MoveToStage(actor, ActorStage::PreInitialized);
  MoveToStage(actor, ActorStage::Initialized);
}

[[gnu::always_inline]] inline void SkipBeginPlay(Actor& actor) {
  if (Internals::LifeSpan(actor) > 0) EngineOf(actor).timers.RestartLifeSpan(actor);
  StartPlaying(actor);
  for (ActorComponent* component : StateOf(actor).components) {
    MoveToStage(*component, ComponentStage::BeginningPlay);
    StartPlaying(*component);
    MoveToStage(*component, ComponentStage::Playing);
  }
}

[[gnu::always_inline]] inline void SkipEnding(Actor& actor) {
  StopPlaying(actor);
  for (ActorComponent* component : StateOf(actor).components) {
    StopPlaying(*component);
    StateOf(*component).initialized = StateOf(*component).registered = false;
    MoveToStage(*component, ComponentStage::Destroyed);
  }
}

}  // namespace

bool SetUpTheShortWay(Actor& actor) {
  if (StateOf(actor).stage != ActorStage::Constructed || !NobodyCouldTell(actor, kSettingUp)) return false;
  SkipToInitialized(actor);
  return true;
}

bool BeginPlayTheShortWay(Actor& actor) {
  if (!NobodyCouldTell(actor, kBeginning)) return false;
  SkipBeginPlay(actor);
  return true;
}

bool EndTheShortWay(Actor& actor) {
  if (!NobodyCouldTell(actor, kEnding)) return false;
  SkipEnding(actor);
  return true;
}

// A reset leaves every life of a pooled actor in the same state, so what NobodyCouldTell would find is known for good.
bool HasPlainBirth(const PoolTicket& ticket) {
  constexpr std::uint64_t kHooks = kHookBit<Event::Reuse> | kSettingUp.hooks | kBeginning.hooks;
  for (const PooledPart& part : ticket.parts) {
    if ((LayoutOf(part.object->GetClass()).overridden_hooks & kHooks) != 0) return false;
    if (part.is_component && StartsUnregistered(part)) return false;
  }
  const PlayableExtras* extras = FindExtras(Downcast<Actor>(*ticket.parts.front().object));
  return !ticket.watches_values && (extras == nullptr || extras->blueprint_components.empty());
}

// So little is left to do that calls would be much of its cost, which is why it is flattened.
[[gnu::flatten]] Actor* ReuseTheShortWay(Recycler& pool, World& world, const Class& type, const SpawnOptions& options,
                                         const SpawnManner& manner) {
  WorldState& state = StateOf(world);
  EngineCore& engine = state.engine;
  if (RecordsEachStep(engine) || !IsPlayingUnheard(state) || !IsPlainRequest(options, manner)) return nullptr;
  if (LayoutOf(type).heap != &engine.heap || !CallerIsFreeToSpawn(engine.heap)) return nullptr;
  Level& level = LevelForSpawn(world, options);
  Actor* actor = level.progress ? nullptr : pool.SupplyIfPlain(level);
  if (actor == nullptr) return nullptr;

  MoveToStage(*actor, ActorStage::Constructed);
  StateOf(*actor).was_spawned = true;
  EnterLevel(*actor, engine.next_actor_order++);
  ApplyPlacement(*actor, options);
  SkipToInitialized(*actor);
  MoveToStage(*actor, ActorStage::BeginningPlay);
  SkipBeginPlay(*actor);
  MoveToStage(*actor, ActorStage::Playing);
  return actor;
}

// No callback runs between the end of the life and going idle, so the parts need not be PendingKill meanwhile.
bool RecycleTheShortWay(Actor& actor) {
  ActorState& state = StateOf(actor);
  ACTORLIFE_CHECK(state.ticket != nullptr, "a pool owns the actor");
  EngineCore& engine = EngineOf(actor);
  if (state.stage != ActorStage::Playing || !NobodyCouldTell(actor, kRecycling)) return false;
  if (state.replicates || state.was_spawned_as_copy || !IsPlayingUnheard(StateOf(state.level->GetWorld())))
    return false;
  if (state.pins != 0 || engine.ticks.IsTicking(actor)) return false;
  if (HasAddedComponents(actor) || HasTies(*state.ticket)) return false;
  Recycler& pool = *state.ticket->recycler;
  if (!engine.heap.dispatcher.MayStartMore() || !pool.HasRoom()) return false;

  MoveToStage(actor, ActorStage::Ending);
  state.is_destroyed = true;
  SkipEnding(actor);
  MoveToStage(actor, ActorStage::Recycling);
  state.level->Remove(actor);
  pool.TakeBackAndPark(*state.ticket);
  return true;
}

}  // namespace actorlife::detail
