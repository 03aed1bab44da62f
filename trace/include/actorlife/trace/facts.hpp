#pragma once

// What a TraceEvent says of itself, so that whoever shows it has nothing to work out.

#include <cstdint>
#include <string_view>

namespace actorlife {

/// Why the engine started an operation, where it had a reason of its own. Each has a row in facts.cpp.
enum class EventCause : std::uint8_t {
  None,
  DeferredSpawn,  ///< A spawn that stops after PostActorCreated.
  ChildActor,     ///< A spawn by a child actor component.
  Hud,            ///< The spawn of a local player's HUD.
  LifeSpan,       ///< A Destroy because the lifespan ran out.
  PutOff,         ///< A Destroy that had to wait for the actor's constructor or BeginPlay to return.
  Stolen,         ///< A Destroy by a pool that needs the actor for a new spawn.
  Unasked,        ///< A Tick of a class that has none of its own, and ticks only because its parent class does.
  FrameShare,     ///< One frame's share of showing a level.
  Replication,    ///< A client's spawn or Destroy of its copy of one of the server's actors.
};

/// How far an object has come, once the event has started: at its BeginPlay it is Playing.
enum class ObjectStage : std::uint8_t {
  Unknown,      ///< The event is about no object, or does not say.
  Building,     ///< From its constructor, or its Reuse, until its birth is over.
  Playing,      ///< Between BeginPlay and EndPlay.
  Resting,      ///< An actor or a component that is not in play: it has ended play, or is the editor's.
  Initialized,  ///< A subsystem or a game instance, between its start and its end.
  Living,       ///< Any other object that is valid, and a default object.
  PendingKill,
  Destroying,  ///< From BeginDestroy on.
  Freed,
  Returning,  ///< On its way back to its pool.
  Idle,
};

/// What the event is about, where that is not an ordinary object.
enum class EventSubject : std::uint8_t {
  Ordinary,
  DefaultObject,  ///< A class default object (CDO), or one of its subobjects.
  IdleActor,      ///< A pooled actor that is in no level: it is being prewarmed, or waits for a spawn.
  Pool,
};

/// The words of JSON Lines, such as "life_span". The first value of each enum is the empty word.
[[nodiscard]] std::string_view ToString(EventCause cause);
[[nodiscard]] std::string_view ToString(ObjectStage stage);
[[nodiscard]] std::string_view ToString(EventSubject subject);

namespace detail {

/// For people, such as "lifespan expired".
[[nodiscard]] std::string_view DescribeCause(EventCause cause);

// A later release may have saved a word that is unknown here. It reads as the enum's first value.
[[nodiscard]] EventCause ReadCause(std::string_view word);
[[nodiscard]] ObjectStage ReadStage(std::string_view word);
[[nodiscard]] EventSubject ReadSubject(std::string_view word);

}  // namespace detail
}  // namespace actorlife
