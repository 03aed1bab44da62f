#pragma once

#include <actorlife/framework/detail/forward.hpp>
#include <actorlife/framework/subsystem.hpp>
#include <actorlife/lifecycle/level_description.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace actorlife {

/// What kind of machine an engine is (rule N1).
enum class NetMode : std::uint8_t { Standalone, DedicatedServer, ListenServer, Client };
[[nodiscard]] NetMode GetNetMode(const Object& context);

// How any object finds the game around it. `context` is a world, or something in one. For any other object, such as the
// game instance, it stands for the playing world. Each gives null if the thing is not there yet or has gone, in the
// editor's world, for a CDO, and in an engine with no game. docs/framework.md says what is there when.

[[nodiscard]] Ref<GameInstance> GetGameInstance(const Object& context);
[[nodiscard]] Ref<GameModeBase> GetGameMode(const Object& context);
[[nodiscard]] Ref<GameStateBase> GetGameState(const Object& context);
/// The level's Blueprint. One from a level file whose class nobody registered is only an Actor.
[[nodiscard]] Ref<Actor> GetLevelScriptActor(const Object& context);

/// The local players' controllers, and then the remote players' in the order they joined.
[[nodiscard]] std::vector<Ref<PlayerController>> GetPlayerControllers(const Object& context);
[[nodiscard]] Ref<PlayerController> GetPlayerController(const Object& context, std::size_t index = 0);
[[nodiscard]] Ref<Pawn> GetPlayerPawn(const Object& context, std::size_t index = 0);

// The same with a type, as in GetPlayerPawn<Hero>(*this). Each is null, too, if the object is of another class.

template <class T>
[[nodiscard]] Ref<T> GetGameInstance(const Object& context) {
  return Cast<T>(GetGameInstance(context));
}
template <class T>
[[nodiscard]] Ref<T> GetGameMode(const Object& context) {
  return Cast<T>(GetGameMode(context));
}
template <class T>
[[nodiscard]] Ref<T> GetGameState(const Object& context) {
  return Cast<T>(GetGameState(context));
}
template <class T>
[[nodiscard]] Ref<T> GetLevelScriptActor(const Object& context) {
  return Cast<T>(GetLevelScriptActor(context));
}
template <class T>
[[nodiscard]] Ref<T> GetPlayerController(const Object& context, std::size_t index = 0) {
  return Cast<T>(GetPlayerController(context, index));
}
template <class T>
[[nodiscard]] Ref<T> GetPlayerPawn(const Object& context, std::size_t index = 0) {
  return Cast<T>(GetPlayerPawn(context, index));
}

/// A subsystem of any kind: the engine's, the game instance's, or that of the context's world, which may be the
/// editor's. A local player's is that of the context's player if it has one, and otherwise the first player's.
[[nodiscard]] Ref<Subsystem> GetSubsystem(const Object& context, const Class& type);
template <class T>
[[nodiscard]] Ref<T> GetSubsystem(const Object& context) {
  return Cast<T>(GetSubsystem(context, context.GetHeap().GetClass<T>()));
}

/// Goes to another level: seamlessly if the playing game mode asks for that (rule S2), and otherwise as
/// Engine::OpenLevel does. Throws an InputError if the level could not load.
void ServerTravel(const Object& context, const LevelDescription& level);

}  // namespace actorlife
