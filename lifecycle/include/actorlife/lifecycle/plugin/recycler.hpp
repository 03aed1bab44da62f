#pragma once

// What the lifecycle knows of pools. pool_steps.hpp has what a pool may ask in return.

#include <actorlife/lifecycle/engine.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace actorlife::detail {

class Recycler;

/// A pooled actor, or one of the subobjects that were built with it.
struct PooledPart {
  Object* object = nullptr;
  const Object* archetype = nullptr;  // Its counterpart in the default object, or null if it has none.
  bool is_component = false;
  std::uint64_t last_bits = 0;  // What a reference to it held before its generation last moved on.
};

/// What the lifecycle knows of a pool's record of one actor.
struct PoolTicket {
  Recycler* recycler = nullptr;
  /// Whether the pool wants to hear which values the spawn sets, and when BeginPlay has returned.
  bool watches_values = false;
  /// What HasPlainBirth said of it, which holds for every life.
  bool has_plain_birth = false;
  std::vector<PooledPart> parts{};  // The actor comes first.
};

/// Where pooling plugs in. The lifecycle calls it at these points and knows nothing else of pools.
class Recycler {
 public:
  Recycler() = default;
  Recycler(const Recycler&) = delete;
  Recycler& operator=(const Recycler&) = delete;
  virtual ~Recycler() = default;

  /// Gives a spawn its actor, built or reused, in place of rule B1. Null if there is none to give. One that is
  /// reused has still to get OnReuse.
  virtual Actor* Supply(Object& level, std::string_view name) = 0;
  /// The actor has reached the last step of rule E1. If this is false, the pool has let go of it.
  virtual bool TakeBack(Actor& actor) = 0;
  /// No callback of the recycled actor is running any more.
  virtual void Park(Actor& actor) noexcept = 0;
  /// The actor is ending with its world, so it will not come back (rule P6).
  virtual void LetGo(Actor& actor) = 0;

  // For a life that nobody watches, and in which no callback runs (short_lives.hpp).

  /// Supply, if that would reuse an actor that has a plain birth. Otherwise it does nothing, and gives null.
  virtual Actor* SupplyIfPlain(Object& level) = 0;
  /// Whether TakeBack would accept an actor.
  [[nodiscard]] virtual bool HasRoom() const = 0;
  /// TakeBack and Park in one, where there is room.
  virtual void TakeBackAndPark(PoolTicket& ticket) noexcept = 0;

  virtual void OnSpawnSetValue(Actor& actor, const Object& part, const Property& property) = 0;
  virtual void OnBeginPlayReturned(Actor& actor) = 0;

  virtual void OnWorldStarting() = 0;
  virtual void OnFrameStarting() = 0;
  /// Adds the active actors that seamless travel is to keep.
  virtual void ListTravellers(std::vector<Weak<Actor>>& travellers) const = 0;
  virtual void OnWorldEnded(bool is_seamless) = 0;
  /// The engine is quitting. The pool must touch neither it nor any actor again.
  virtual void OnEngineEnding() noexcept = 0;

  virtual void VisitRoots(EdgeVisitor& visitor) = 0;
  [[nodiscard]] virtual std::string_view GetName() const = 0;
};

}  // namespace actorlife::detail
