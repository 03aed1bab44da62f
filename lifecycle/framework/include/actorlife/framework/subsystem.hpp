#pragma once

#include <actorlife/framework/detail/forward.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <vector>

namespace actorlife {

/// An object that lives exactly as long as its owner: the engine, the game instance, a local player or a world.
/// Derive from one of the four kinds below, and list the class with Game::AddSubsystem. It is called after its class.
class Subsystem : public Object {
  ACTORLIFE_CLASS(Subsystem, Object);

  /// Raises `invalid-value`, since only its owner ends a subsystem.
  void Destroy() final;

  /// Call it from Initialize. It creates and initialises another listed subsystem of the same owner first, unless that
  /// exists, and gives it. In a cycle it gives one whose Initialize is still running (rule F1).
  template <class T>
  Ref<T> InitializeDependency() {
    return Cast<T>(InitializeDependency(GetHeap().GetClass<T>()));
  }
  Ref<Subsystem> InitializeDependency(const Class& type);

 protected:
  /// Runs on the class's CDO, each time that an owner could have one. False leaves the subsystem out.
  virtual bool ShouldCreateSubsystem() { return true; }
  /// Runs when it is created, and from here on it can be found. Those listed after it do not exist yet.
  virtual void Initialize() {}
  /// Runs as its owner ends, in the order of creation. So those that it depends on have ended already.
  virtual void Deinitialize() {}
};

/// Lives from before the first world until after the last.
class EngineSubsystem : public Subsystem {
  ACTORLIFE_CLASS(EngineSubsystem, Subsystem);
};

/// Lives from the game instance's base Init to its base Shutdown, through every change of level.
class GameInstanceSubsystem : public Subsystem {
  ACTORLIFE_CLASS(GameInstanceSubsystem, Subsystem);

  [[nodiscard]] Ref<GameInstance> GetGameInstance() const;
  template <class T>
  [[nodiscard]] Ref<T> GetGameInstance() const {
    return Cast<T>(GetGameInstance());
  }
};

/// Each local player has one, from when it is created until it leaves.
class LocalPlayerSubsystem : public Subsystem {
  ACTORLIFE_CLASS(LocalPlayerSubsystem, Subsystem);

  [[nodiscard]] Ref<LocalPlayer> GetLocalPlayer() const;
};

/// Each world has one. That includes the editor's world, and those that only stand in for the next level.
class WorldSubsystem : public Subsystem {
  ACTORLIFE_CLASS(WorldSubsystem, Subsystem);

  [[nodiscard]] Ref<World> GetWorld() const;

 protected:
  /// Runs once all the world's subsystems have had Initialize. There is no game mode yet.
  virtual void PostInitialize() {}
  /// Runs when the level's components have registered. The game mode exists, but has not had InitGame.
  virtual void OnWorldComponentsUpdated() {}
  /// Runs when the local players have logged in, and before any actor's BeginPlay. The editor's world never gets it.
  virtual void OnWorldBeginPlay() {}
  /// Runs after every actor's EndPlay, if OnWorldBeginPlay ran. Nothing can be spawned.
  virtual void OnWorldEndPlay() {}
};

class TickableWorldSubsystem : public WorldSubsystem {
  ACTORLIFE_CLASS(TickableWorldSubsystem, WorldSubsystem);

 protected:
  /// Runs in every frame that is not paused, after the timers and before the group PostUpdateWork.
  virtual void Tick(float /*delta_seconds*/) {}
};

namespace detail {

/// One owner's subsystems, in the order they were created.
using Subsystems = std::vector<Ref<Subsystem>>;

/// The one of exactly that class or, failing that, the first of a subclass; or null.
Subsystem* FindSubsystem(const Subsystems& subsystems, const Class& type);

}  // namespace detail

}  // namespace actorlife
