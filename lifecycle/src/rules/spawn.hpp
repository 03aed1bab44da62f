#pragma once

#include <actorlife/lifecycle/world.hpp>

#include <functional>
#include <string_view>

namespace actorlife::detail {

struct SpawnManner {
  bool deferred = false;
  Level* level = nullptr;  // By default, the one that the options lead to.
  /// Gets the actor as soon as it is in its level.
  const std::function<void(Actor&)>* introduce = nullptr;
  EventCause cause{};  // For the trace, if the engine has a reason of its own for the spawn.
  /// It stands for another engine's actor: it takes its name whoever else has it, and does not begin play yet.
  bool is_copy = false;
};

/// Whether the spawn does nothing between the steps of the birth, and takes them all.
[[gnu::always_inline]] inline bool RunsStraightThrough(const SpawnOptions& options, const SpawnManner& manner) {
  return !manner.deferred && !manner.is_copy && !options.blocked && options.values.empty() && options.set_later.empty();
}

/// Gives null if the spawn was refused or the actor did not survive it.
Actor* SpawnActor(World& world, const Class& type, const SpawnOptions& options, const SpawnManner& manner);
void FinishSpawningActor(Actor& actor);

/// Gives null if the component was refused or did not survive.
/// `prepare` gets the component once it is built, before it catches up with its actor.
ActorComponent* AddComponent(Actor& actor, const Class& type, std::string_view name,
                             const std::function<void(ActorComponent&)>& prepare = {});

}  // namespace actorlife::detail
