#pragma once

#include <actorlife/framework/game_instance.hpp>
#include <actorlife/framework/game_mode.hpp>
#include <actorlife/lifecycle/engine.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

namespace actorlife {

// Include <actorlife/framework/game_signals.hpp> to use this.
struct LevelSignal;

/// Gives an engine the game framework. From then on each level that is opened or played in the editor has a game
/// instance, subsystems, a game mode and players, and nothing starts until the first one is.
///
/// It may die before or after its engine. If it dies first, play ends as at Quit, and the engine is left with no world.
/// Each setter throws an Error if the class is of the wrong kind, or the engine has gone.
class Game {
 public:
  static constexpr std::size_t kMaxLocalPlayers = 64;

  /// Throws an Error if the engine has a game already, or has a level open.
  explicit Game(Engine& engine);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// By default, GameInstance.
  template <std::derived_from<GameInstance> T>
  Game& SetGameInstance() {
    return SetGameInstance(GetHeap().GetClass<T>());
  }
  Game& SetGameInstance(const Class& type);

  /// For the level of that name or, with none, for every other level. By default, GameModeBase.
  template <std::derived_from<GameModeBase> T>
  Game& SetGameMode(std::string level = {}) {
    return SetGameMode(GetHeap().GetClass<T>(), std::move(level));
  }
  Game& SetGameMode(const Class& type, std::string level = {});

  /// Gives the level of that name a level Blueprint.
  template <std::derived_from<LevelScriptActor> T>
  Game& SetLevelScript(std::string level) {
    return SetLevelScript(GetHeap().GetClass<T>(), std::move(level));
  }
  Game& SetLevelScript(const Class& type, std::string level);

  /// The class goes to the owner that its kind says. Each owner creates its subsystems in the order they are added.
  template <std::derived_from<Subsystem> T>
  Game& AddSubsystem() {
    return AddSubsystem(GetHeap().GetClass<T>());
  }
  Game& AddSubsystem(const Class& type);

  /// How many local players the game starts with. By default, one.
  Game& SetLocalPlayers(std::size_t count);

  /// How many frames seamless travel spends in the transition world. By default, four; and at least one.
  Game& SetTravelFrames(std::uint32_t frames);
  /// Allows seamless travel in Play in Editor, as net.AllowPIESeamlessTravel does. By default it is not (rule S2).
  Game& SetSeamlessTravelInEditor(bool allowed);

  // Each delegate gives the level's name (rule S7). They last as long as the game.

  /// Raised before a level is opened, while the last one is still playing.
  LevelSignal& PreLoadMap();
  /// Raised when the new level has come up.
  LevelSignal& PostLoadMap();
  /// Raised when seamless travel is asked for. It raises PostLoadMap at its end, and no PreLoadMap.
  LevelSignal& SeamlessTravelStart();
  /// Raised when a streamed level has become visible.
  LevelSignal& LevelAddedToWorld();
  /// Raised when a streamed level's actors have left play.
  LevelSignal& LevelRemovedFromWorld();

 private:
  friend struct detail::GameAccess;

  explicit Game(std::shared_ptr<detail::GameCore> role);
  [[nodiscard]] Heap& GetHeap() const;

  std::shared_ptr<detail::GameCore> core_;
};

}  // namespace actorlife
