#pragma once

// What a pool may ask of the lifecycle.

#include <actorlife/lifecycle/plugin/recycler.hpp>

#include <memory>
#include <string_view>

namespace actorlife::detail {

/// Throws an Error if the class or the name has a pool already.
void AddRecycler(Engine& engine, const Class& type, std::shared_ptr<Recycler> recycler);
void RemoveRecycler(Engine& engine, const Class& type);
/// Whether a world is up that a pool should build actors for.
bool WantsPrewarming(const Engine& engine);

/// Null unless a pool owns the actor.
PoolTicket* TicketOf(const Actor& actor);
/// These two say that a pool owns the actor from now on, and that it no longer does.
void GiveTicket(Actor& actor, PoolTicket& ticket);
void TakeTicket(Actor& actor) noexcept;
/// Whether the actor is built, has not left play with its level, does not ignore Destroy, and none of its callbacks is
/// running, so that it could be stolen.
bool IsAtRest(const Actor& actor);
bool IsIdle(const Actor& actor);
/// Whether a spawn that reuses the actor has no hook to call, from OnReuse to BeginPlay, and nothing to add to it.
bool HasPlainBirth(const PoolTicket& ticket);
/// False for a plain subobject and for a component that was destroyed, which the pool must hold itself.
bool IsHeldByItsActor(Object& part);

/// Ends the actor as Destroy does (rule E1).
void DestroyActor(Actor& actor, EventCause cause = {});
/// Whether a spawn into that level may take the name. Raises `name-in-use` if not.
bool NameIsFree(Object& level, const Class& type, std::string_view name);

/// Takes a recycled or prewarmed actor out of its world, and leaves the components added in play to the collector.
void MakeIdle(Actor& actor) noexcept;
/// Gives an idle actor and its parts the engine's state of ones just built in that level.
void ResetForNewLife(Actor& actor, Object& level);

}  // namespace actorlife::detail
