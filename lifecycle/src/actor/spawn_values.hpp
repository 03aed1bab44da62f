#pragma once

#include <actorlife/lifecycle/plugin/recycler.hpp>

#include "actor/internals.hpp"

namespace actorlife::detail {

/// Tells a pool that resets by hand that a spawn set this value, so it is no leftover (rule P3).
inline void NoteSpawnSetValue(Actor& actor, const Object& part, const Property& property) {
  PoolTicket* ticket = StateOf(actor).ticket;
  if (ticket != nullptr && ticket->watches_values) ticket->recycler->OnSpawnSetValue(actor, part, property);
}
inline void NoteSpawnSetTransform(Actor& actor) {
  const PoolTicket* ticket = StateOf(actor).ticket;
  if (ticket == nullptr || !ticket->watches_values) return;
  NoteSpawnSetValue(actor, actor, *actor.GetHeap().GetClass<Actor>().FindProperty("Transform"));
}

/// Gives a new actor the owner and the transform that its spawn asked for.
[[gnu::always_inline]] inline void ApplyPlacement(Actor& actor, const SpawnOptions& options) {
  if (options.owner) actor.SetOwner(options.owner);
  if (!options.transform) return;
  actor.SetActorTransform(*options.transform);
  NoteSpawnSetTransform(actor);
}
/// Gives it the values that are exposed on spawn.
void ApplyExposedValues(Actor& actor, const SpawnOptions& options);

}  // namespace actorlife::detail
