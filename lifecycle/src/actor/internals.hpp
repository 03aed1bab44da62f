#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/lifecycle/actor.hpp>
#include <actorlife/lifecycle/child_actor_component.hpp>
#include <actorlife/lifecycle/plugin/recycler.hpp>
#include <actorlife/lifecycle/world.hpp>

#include "actor/extras.hpp"

namespace actorlife::detail {

/// The engine's way in to the private state of the public classes.
struct Internals {
  static PlayState& Play(const Playable& object) { return const_cast<Playable&>(object).play_; }
  static ActorState& State(const Actor& actor) { return const_cast<Actor&>(actor).state_; }
  static ComponentState& State(ActorComponent& component) { return component.state_; }
  static WorldState& State(const World& world) { return *world.state_; }
  static TickSettings& Tick(Playable& object) { return object.tick_; }
  static double LifeSpan(const Actor& actor) { return actor.life_span_; }
  static Weak<Actor>& AttachParent(Actor& actor) { return actor.attach_parent_; }
  static bool AutoActivates(const ActorComponent& component) { return component.auto_activate_; }
  static Ref<Actor>& Child(ChildActorComponent& component) { return component.child_; }
  static bool WantsInitialize(const ActorComponent& component) { return component.wants_initialize_; }
};

inline PlayState& PlayOf(const Playable& object) { return Internals::Play(object); }
inline ActorState& StateOf(const Actor& actor) { return Internals::State(actor); }
inline ComponentState& StateOf(ActorComponent& component) { return Internals::State(component); }
inline WorldState& StateOf(const World& world) { return Internals::State(world); }
inline EngineCore& EngineOf(const Playable& object) { return *PlayOf(object).engine; }

inline bool HasEnded(const Actor& actor) { return StateOf(actor).HasEnded(); }

/// Whether the game made the component without registering it, and has not done so since (rule B10).
inline bool AwaitsFirstRegistration(ActorComponent& component) {
  return PlayOf(component).is_left_unregistered && !StateOf(component).was_ever_registered;
}

/// Whether a pooled actor's constructor makes this component without registering it.
inline bool StartsUnregistered(const PooledPart& component) {
  return component.archetype != nullptr && PlayOf(Downcast<Playable>(*component.archetype)).is_left_unregistered;
}

/// Whether a pooled actor has components that were added in play. Those come last, and are younger than any part.
[[gnu::always_inline]] inline bool HasAddedComponents(const Actor& actor) {
  const ActorState& state = StateOf(actor);
  const ActorComponent* last = state.components.last;
  return last != nullptr && HeaderOf(*last).id > HeaderOf(*state.ticket->parts.back().object).id;
}

/// Null if the object has needed none.
inline PlayableExtras* FindExtras(const Playable& object) { return PlayOf(object).extras.get(); }
inline PlayableExtras& ExtrasOf(const Playable& object) {
  std::unique_ptr<PlayableExtras>& extras = PlayOf(object).extras;
  if (extras == nullptr) extras = std::make_unique<PlayableExtras>();
  return *extras;
}

/// The actor whose child actor component holds this one, or null.
inline Actor* ParentOf(const Actor& actor) {
  const PlayableExtras* extras = FindExtras(actor);
  return extras != nullptr && extras->parent_component ? PlayOf(*extras->parent_component).actor : nullptr;
}

inline Playable* AsPlayable(Object& object) {
  const ObjectKind kind = object.GetClass().GetKind();
  return kind == ObjectKind::Actor || kind == ObjectKind::Component ? Downcast<Playable>(&object) : nullptr;
}

}  // namespace actorlife::detail
