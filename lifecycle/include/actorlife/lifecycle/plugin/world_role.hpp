#pragma once

#include <actorlife/lifecycle/detail/flicks.hpp>
#include <actorlife/lifecycle/level_description.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace actorlife::detail {

/// How a world came to be.
enum class WorldOrigin : std::uint8_t {
  Editor,  // It never plays.
  PlayInEditor,
  OpenLevel,
  Transition,  // The empty world between the two hops of seamless travel. It never begins play.
  Destination,
};

/// What follows a world's end.
struct Sequel {
  bool play_is_over = false;
  const LevelDescription* hop_to = nullptr;  // The next level, if seamless travel takes actors there.
};

/// What an engine's worlds are for. There is one lifecycle, and it calls the role between its own steps. A role adds
/// steps, and never changes what an actor gets. This class is the default role, which adds none; a game is another.
/// role_steps.hpp has what a role may ask of the lifecycle.
class WorldRole {
 public:
  WorldRole() = default;
  WorldRole(const WorldRole&) = delete;
  WorldRole& operator=(const WorldRole&) = delete;
  virtual ~WorldRole() = default;

  /// Runs before each world that is opened, or loaded in the editor.
  virtual void StartEngine() {}
  /// Runs as the engine starts to quit, or the role to leave it, while the last world still plays.
  virtual void BeforeQuit() {}
  /// Runs when the last world has been collected.
  virtual void StopEngine() {}

  /// The level with the level Blueprint that the role gives it or finds in it, or nothing if it is right as it is.
  virtual std::optional<LevelDescription> PlaceLevelScript(const LevelDescription& /*level*/) { return std::nullopt; }
  // Around Engine::OpenLevel, which is the end of the playing world, and the coming up of the next.
  virtual void BeforeOpenLevel(const std::string& /*level*/) {}
  virtual void AfterOpenLevel(const std::string& /*level*/) {}

  // As a world comes up, in this order. See BringUp in rules/load.cpp.

  virtual void OnActorsLoaded(World& /*world*/, WorldOrigin /*origin*/, const std::string& /*level*/) {}
  virtual void OnComponentsRegistered(World& /*world*/) {}
  virtual void InitGame(World& /*world*/) {}
  virtual void OnActorsInitialized(World& /*world*/, WorldOrigin /*origin*/) {}
  /// True if the role sees to it that BeginPlayOfWorld is called, now or later.
  virtual bool StartPlay(World& /*world*/) { return false; }
  /// How well it is known that this actor, spawned as its world came up, is initialised with the placed ones.
  [[nodiscard]] virtual Basis BasisOfEarlySpawn(const Actor& /*actor*/) const { return Basis::Chosen; }

  // As it goes down, in this order. See TakeDown in rules/unload.cpp.

  /// Spawning still works here.
  virtual void BeforeEnding(World& /*world*/, EndPlayReason /*reason*/) {}
  virtual void OnActorsEndedPlay(World& /*world*/, EndPlayReason /*reason*/, const Sequel& /*sequel*/) {}
  virtual void OnComponentsUnregistered(World& /*world*/, const Sequel& /*sequel*/) {}
  /// Runs after the collection that follows a playing world's end.
  virtual void OnWorldCollected(EndPlayReason /*reason*/) {}

  /// Runs in every frame, before the first tick group, when no callback is on the stack.
  virtual void BeginFrame() {}
  /// Runs in each frame that is not paused, before the last tick group.
  virtual void Tick(float /*delta_seconds*/) {}
  /// Runs after the last tick group, when no callback is on the stack.
  virtual void EndFrame() {}
  /// Runs when the frame has carried out its requests and collected. `length` is nothing for the usual one.
  virtual void AfterFrame(std::optional<Flicks> /*length*/) {}
  /// `change` is LevelAddedToWorld or LevelRemovedFromWorld.
  virtual void OnLevelStreamed(Event /*change*/, const std::string& /*level*/) {}

  /// Whether the placed actors that replicate stand for another engine's.
  [[nodiscard]] virtual bool LoadsCopies() const { return false; }
  /// Runs when Destroy has called the last of its hooks.
  virtual void OnReplicatedActorDestroyed(Actor& /*actor*/) {}

  virtual void VisitRoots(EdgeVisitor& /*visitor*/) {}
  /// The engine and the role are parting. The role must not touch the engine again.
  virtual void OnEngineEnding() noexcept {}
};

}  // namespace actorlife::detail
