#include "world/transitions.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/lives.hpp>

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

#include "actor/attachment.hpp"
#include "actor/component_list.hpp"
#include "actor/signals.hpp"
#include "actor/stages.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

template <class T>
T& BuildEngineObject(HeapCore& heap, Object* outer, std::string_view name) {
  Object* built = heap.Build({.type = &heap.GetClass(NativeClassOf<T>()), .outer = outer, .name = name});
  if (built == nullptr) throw std::bad_alloc();  // Nothing else can make their constructors throw.
  return Downcast<T>(*built);
}

/// Makes the actor's level its outer, and that level's world the one that traces show for it.
void SetLevel(Actor& actor, Level* level) {
  StateOf(actor).level = level;
  HeaderOf(actor).outer = HandleAccess::To(level);
  HeaderOf(actor).scope = level != nullptr ? HeaderOf(*level).scope : 0;
}

[[gnu::noinline]] void WarnOfNeverRegistered(const ActorComponent& component) {
  DispatcherOf(component).Raise(
      FindingCode::NeverRegistered,
      fmt::format("{} was made but never registered, and now its actor has ended. As in Unreal, it never began play or "
                  "ticked. Call RegisterComponent after NewObject, or use 'register' in a scenario.",
                  component.GetPathName()),
      &component);
}

/// Gives `part` the prerequisites that its constructor gave its archetype, since no constructor runs for this life.
void CopyPrerequisites(const PooledPart& part, const std::vector<PooledPart>& parts) {
  const PlayableExtras* defaults = FindExtras(Downcast<Playable>(*part.archetype));
  if (defaults == nullptr) return;
  for (const Weak<Playable>& prerequisite : defaults->prerequisites) {
    const auto own = std::find_if(parts.begin(), parts.end(), [&](const PooledPart& other) {
      return prerequisite && other.archetype == prerequisite.Get();
    });
    ExtrasOf(Downcast<Playable>(*part.object))
        .prerequisites.push_back(own == parts.end() ? prerequisite : Weak<Playable>(AsPlayable(*own->object)));
  }
}

[[gnu::noinline]] void ResetExtras(const PooledPart& part, const std::vector<PooledPart>& parts) {
  PlayableExtras& extras = ExtrasOf(Downcast<Playable>(*part.object));
  extras.ForgetLastLife();
  DisconnectListeners(extras.signals.get());
  DisconnectListenersOfMembers(extras.signals.get());
  if (part.archetype != nullptr) CopyPrerequisites(part, parts);
}

void ResetPlayState(const PooledPart& part, Actor& actor) {
  PlayState& play = PlayOf(Downcast<Playable>(*part.object));
  play = {.engine = play.engine, .actor = &actor, .extras = std::move(play.extras)};
  if (play.extras != nullptr) ResetExtras(part, StateOf(actor).ticket->parts);
}

[[gnu::noinline]] void LeaveToCollector(Actor& actor, ActorComponent& added) {
  HeapOf(actor).names.FixPath(HeaderOf(added));  // It keeps the name of the life that it belonged to.
  RemoveComponent(actor, added);
}

}  // namespace

Dispatcher::Operation StartOperation(Event event, const World& world, std::string_view detail, EventCause cause) {
  return {DispatcherOf(world), [&](Tracer& tracer) { tracer.Emit(AboutWorld(world), event, detail, cause); }};
}

World& CreateWorld(EngineCore& engine, std::string_view name) {
  auto& world = BuildEngineObject<World>(engine.heap, nullptr, name);
  AddLevel(world, "PersistentLevel");
  return world;
}

Level& AddLevel(World& world, std::string_view name) {
  return *StateOf(world).levels.emplace_back(&BuildEngineObject<Level>(HeapOf(world), &world, name));
}

void EnterLevel(Actor& actor, std::uint64_t order) {
  PlayOf(actor).order = order;
  Level& level = *StateOf(actor).level;
  level.Add(actor);
  WorldState& world = StateOf(level.GetWorld());
  world.names.Add(actor);
  if (!actor.GetTags().empty()) world.tags.Update(actor);
}

void MoveToLevel(Actor& actor, Level& level) {
  StateOf(actor).level->Remove(actor);
  TagIndex::Remove(actor);
  SetLevel(actor, &level);
  for (ActorComponent* component : StateOf(actor).components) HeaderOf(*component).scope = HeaderOf(level).scope;
  EnterLevel(actor, PlayOf(actor).order);
}

// An outer does not know what lives inside it, so this looks at every object, as the collection before it did.
void AdoptInnerObjects(World& world) {
  const std::uint32_t label = HeaderOf(world).scope;
  std::unordered_set<const Object*> seen;
  std::vector<Object*> chain;
  HeapOf(world).ForEachObject([&](Object& object) {
    Object* outer = &object;
    for (chain.clear(); outer != nullptr && HeaderOf(*outer).scope != label; outer = outer->GetOuter()) {
      if (HeaderOf(*outer).scope == 0 || !seen.insert(outer).second) return;
      chain.push_back(outer);
    }
    if (outer == nullptr) return;
    for (Object* inner : chain) {
      HeaderOf(*inner).scope = label & 0xFFFFFFU;
      NoteChangeOf(*inner);
    }
  });
}

void LeaveLevel(Actor& actor) {
  ACTORLIFE_CHECK(StateOf(actor).stage >= ActorStage::PendingKill, "the actor is in its last stage");
  StateOf(actor).level->Remove(actor);
  if (FindExtras(actor) != nullptr) {
    TagIndex::Remove(actor);
    BreakAttachments(actor);
  }
  Invalidate(actor);
  for (ActorComponent* component : StateOf(actor).components) {
    if (AwaitsFirstRegistration(*component)) WarnOfNeverRegistered(*component);
    Invalidate(*component);
  }
}

void DropTimersAndBindings(Playable& object) {
  if (PlayOf(object).first_timer != PlayState::kNone) EngineOf(object).timers.DropAll(object);
  if (FindExtras(object) != nullptr) DropBindings(object);
}

void DropLooseTimersAndBindings(Object& object) {
  if (!HeaderOf(object).Has(kWatched)) return;
  EngineCore& engine = EngineCore::Of(HeapOf(object));
  engine.timers.DropAll(object);
  engine.loose_bindings.DropAll(object);
}

void Invalidate(Playable& object) {
  ReportIfRooted(object);
  MarkPendingKill(object);
  DropTimersAndBindings(object);
  if (PlayableExtras* extras = FindExtras(object)) {
    extras->prerequisites.clear();
    DisconnectListeners(extras->signals.get());
  }
}

void LeavePlayWithLevel(Actor& actor) {
  EngineOf(actor).timers.StopLifeSpan(actor);
  StateOf(actor).owes_hidden_warning = true;
}

void MarkStreamedOut(Actor& actor) {
  MoveToStage(actor, ActorStage::StreamedOut);
  PlayOf(actor).phase = PlayPhase::Stopped;
  for (ActorComponent* component : StateOf(actor).components) {
    if (!component->HasBegunPlay()) PlayOf(*component).phase = PlayPhase::Stopped;
  }
}

void ResetForReturn(Actor& actor) {
  const auto reset = [](Playable& object) {
    if (!object.HasBegunPlay()) PlayOf(object).phase = PlayPhase::NotBegun;
    Internals::Tick(object).enabled |= object.GetTickSettings().start_enabled;
  };
  MoveToStage(actor, ActorStage::Constructed);
  StateOf(actor).lacked_base_begin_play = false;
  reset(actor);
  for (ActorComponent* component : StateOf(actor).components) {
    if (!AwaitsFirstRegistration(*component)) MoveToStage(*component, ComponentStage::Created);
    reset(*component);
  }
}

// Every pooled life runs these two, so they are flattened, and what few lives need is out of line.

[[gnu::flatten]] void MakeIdle(Actor& actor) noexcept {
  ACTORLIFE_CHECK(StateOf(actor).ticket != nullptr, "a pool owns the actor");
  while (HasAddedComponents(actor)) LeaveToCollector(actor, *StateOf(actor).components.last);
  MoveToStage(actor, ActorStage::Idle);
  SetLevel(actor, nullptr);
  for (const PooledPart& part : StateOf(actor).ticket->parts) HeaderOf(*part.object).scope = 0;
}

// Each state is replaced whole, so a field that is added to one cannot leak from one life into the next.
[[gnu::flatten]] void ResetForNewLife(Actor& actor, Object& level) {
  ACTORLIFE_CHECK(StateOf(actor).stage == ActorStage::Idle, "the actor is idle");
  PoolTicket& ticket = *StateOf(actor).ticket;
  const std::uint16_t pins = StateOf(actor).pins;
  const bool replicates = Downcast<Actor>(ticket.parts.front().archetype)->GetIsReplicated();
  StateOf(actor) = {.ticket = &ticket, .pins = pins, .replicates = replicates};
  SetLevel(actor, &Downcast<Level>(level));
  ResetPlayState(ticket.parts.front(), actor);
  NoteHeld(actor);

  for (const PooledPart& part : std::span(ticket.parts).subspan(1)) {
    HeaderOf(*part.object).scope = HeaderOf(level).scope;
    NoteHeld(*part.object);
    if (!part.is_component) continue;
    // A default component that the last life destroyed is back too.
    auto& component = Downcast<ActorComponent>(*part.object);
    ResetPlayState(part, actor);
    StateOf(component) = {.stage = ComponentStage::Constructed};
    PlayOf(component).is_left_unregistered = StartsUnregistered(part);
    AppendComponent(actor, component);
  }
}

}  // namespace actorlife::detail
