#pragma once

// What the framework's rules are written with. Any hook may destroy any actor, so a rule checks before each step.

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/lifecycle/plugin/role_steps.hpp>

#include <concepts>
#include <optional>
#include <utility>

namespace actorlife::detail {

/// Whether the actor can still take part in the game: it exists, and has not started to end.
inline bool IsAlive(const Actor* actor) { return IsValid(actor) && !HasStartedToEnd(*actor); }
template <class T, Strength kStrength>
bool IsAlive(const Reference<T, kStrength>& actor) {
  return IsAlive(actor.Get());
}

/// Calls a hook as CallHook does, unless an earlier hook has destroyed the object. No pool reuses it meanwhile.
template <Event kHook, class Target, class... Argument>
void Call(const Omission& omission, Target& object, Argument&&... argument) {
  if (!IsValid(&object)) return;
  std::optional<ActorInUse> in_use;
  if constexpr (std::derived_from<Target, Actor>) in_use.emplace(object);
  CallHook<kHook>(omission, object, argument...);
}

template <Event kHook, std::derived_from<Object> Target, class... Argument>
void Call(Target& object, Argument&&... argument) {
  Call<kHook>(kCostsNothing, object, argument...);
}

/// Spawns one of the framework's actors, and stores it in `link` before its hooks run, so that they find it there.
template <class T, Strength kStrength>
void SpawnInto(Reference<T, kStrength>& link, World& world, const Class* type, Actor* owner = nullptr,
               EventCause cause = {}) {
  if (type == nullptr) return;
  Actor* spawned = SpawnLinkedActor(
      world, *type, owner, [&](Actor& actor) { link = &Downcast<T>(actor); }, cause);
  if (spawned == nullptr && !IsValid(link)) link = nullptr;
}

/// Raises `invalid-value` for a call that cannot be carried out. `deed` follows "tried to".
inline void Refuse(const Object& subject, std::string_view deed, std::string_view reason) {
  Dispatcher& dispatcher = DispatcherOf(subject);
  dispatcher.Raise(FindingCode::InvalidValue,
                   fmt::format("{} tried to {}, and nothing happens: {}", dispatcher.DescribeCaller(), deed, reason),
                   &subject);
}

}  // namespace actorlife::detail
