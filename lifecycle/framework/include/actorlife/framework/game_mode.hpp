#pragma once

#include <actorlife/framework/controller.hpp>
#include <actorlife/framework/game_state.hpp>
#include <actorlife/framework/pawn.hpp>

#include <concepts>
#include <cstdint>

namespace actorlife {

/// The rules of one level. Each level that is opened gets a new one, which spawns the rest of the framework.
///
/// Call `Super` in every hook that is declared here without an empty body: the base does what its comment says.
class GameModeBase : public Actor {
  ACTORLIFE_CLASS(GameModeBase, Actor);

  explicit GameModeBase(ObjectInitializer& init);
  template <class Never = void>
  GameModeBase() : Super() {}  // Leads to Object's advice on constructors.

  // What it spawns, usually set in the constructor. Each starts as the engine's own class, and null spawns none.

  template <std::derived_from<Pawn> T>
  void SetDefaultPawnClass() {
    SetDefaultPawnClass(GetHeap().GetClass<T>());
  }
  void SetDefaultPawnClass(TSubclassOf<Pawn> type) { pawn_class_ = type; }
  template <std::derived_from<PlayerController> T>
  void SetPlayerControllerClass() {
    SetPlayerControllerClass(GetHeap().GetClass<T>());
  }
  void SetPlayerControllerClass(TSubclassOf<PlayerController> type) { controller_class_ = type; }
  template <std::derived_from<PlayerState> T>
  void SetPlayerStateClass() {
    SetPlayerStateClass(GetHeap().GetClass<T>());
  }
  void SetPlayerStateClass(TSubclassOf<PlayerState> type) { player_state_class_ = type; }
  template <std::derived_from<HUD> T>
  void SetHUDClass() {
    SetHUDClass(GetHeap().GetClass<T>());
  }
  void SetHUDClass(TSubclassOf<HUD> type) { hud_class_ = type; }
  template <std::derived_from<GameSession> T>
  void SetGameSessionClass() {
    SetGameSessionClass(GetHeap().GetClass<T>());
  }
  void SetGameSessionClass(TSubclassOf<GameSession> type) { session_class_ = type; }
  template <std::derived_from<GameStateBase> T>
  void SetGameStateClass() {
    SetGameStateClass(GetHeap().GetClass<T>());
  }
  void SetGameStateClass(TSubclassOf<GameStateBase> type) { state_class_ = type; }

  /// Makes ServerTravel from this mode's level seamless (rule S2).
  void SetUseSeamlessTravel(bool is_seamless) { uses_seamless_travel_ = is_seamless; }

  /// Null until the base PreInitializeComponents.
  [[nodiscard]] Ref<GameStateBase> GetGameState() const { return state_; }
  template <class T>
  [[nodiscard]] Ref<T> GetGameState() const {
    return Cast<T>(GetGameState());
  }
  /// Null until the base InitGame.
  [[nodiscard]] Ref<GameSession> GetGameSession() const { return session_; }

  /// Spawns the default pawn if the controller has none, and makes it possess its pawn (rule F8). The engine calls this
  /// for each new player. Call it yourself to respawn one, since nothing respawns by itself.
  virtual void RestartPlayer(Controller& player);

 protected:
  /// Runs when the level's components have registered, before any actor is initialised. The base spawns the session.
  virtual void InitGame();
  /// Runs after the placed actors' PreInitializeComponents. The base spawns the game state, and calls InitGameState.
  void PreInitializeComponents() override;
  /// Runs when the game state exists. The base calls its ReceivedGameModeClass.
  virtual void InitGameState();

  /// Runs first when a remote player joins. False turns the player away.
  virtual bool PreLogin() { return true; }
  /// Runs for each player who joins. The base spawns the controller, and calls InitNewPlayer.
  virtual void Login();
  /// Runs when the new controller has its player state. At start-up neither has begun play.
  virtual void InitNewPlayer(PlayerController& /*player*/) {}
  /// Runs when the player has logged in. The base spawns a local player's HUD, tells the session, and calls
  /// HandleStartingNewPlayer. So the player has no pawn before that call.
  virtual void PostLogin(PlayerController& player);
  /// The base calls RestartPlayer, unless this is a match that has not started.
  virtual void HandleStartingNewPlayer(PlayerController& player);
  /// Runs last in the base Login, and first in each base RestartPlayer. There are no player starts here to choose from.
  virtual void FindPlayerStart(Controller& /*player*/) {}
  /// Runs next. The base calls SpawnDefaultPawnFor if the player has no pawn, and then the player possesses its pawn.
  virtual void RestartPlayerAtPlayerStart(Controller& player);
  /// The base spawns the default pawn, which is not possessed until this has returned.
  virtual void SpawnDefaultPawnFor(Controller& player);
  /// Runs when the local players have logged in. Every actor begins play inside the base.
  virtual void StartPlay();
  /// Runs inside a leaving player's Destroyed. It has no pawn and no HUD, and still has its player state.
  virtual void Logout(Controller& /*player*/) {}

  /// Runs on the old level's mode before the transition world, and again before the destination. The players'
  /// controllers and player states are kept without being listed. Their pawns are not.
  virtual void GetSeamlessTravelActorList(SeamlessTravelList& /*list*/) {}
  /// Runs on the destination's mode, where the players would otherwise log in. The base takes over the local ones.
  virtual void PostSeamlessTravel();
  /// The base gives the player a new controller and player state, destroys the old ones, and calls
  /// HandleStartingNewPlayer. A match keeps a controller that is of its own controller class (rule S4).
  virtual void HandleSeamlessTravelPlayer(PlayerController& player);

 private:
  friend struct detail::GameAccess;

  static void Describe(ClassBuilder<GameModeBase>& properties);
  void OnMissingSuper(Event hook) final;

  TSubclassOf<Pawn> pawn_class_;
  TSubclassOf<PlayerController> controller_class_;
  TSubclassOf<PlayerState> player_state_class_;
  TSubclassOf<HUD> hud_class_;
  TSubclassOf<GameSession> session_class_;
  TSubclassOf<GameStateBase> state_class_;
  Ref<GameSession> session_;
  Ref<GameStateBase> state_;
  bool uses_seamless_travel_ = false;
};

enum class MatchState : std::uint8_t { EnteringMap, WaitingToStart, InProgress };
void Describe(EnumBuilder<MatchState>& names);

/// A game mode for a match. Its players get their pawns when the match starts, and not when they log in (rule F9).
class GameMode : public GameModeBase {
  ACTORLIFE_CLASS(GameMode, GameModeBase);

  explicit GameMode(ObjectInitializer& init);
  template <class Never = void>
  GameMode() : Super() {}  // Leads to Object's advice on constructors.

  /// Makes the match wait for a call of StartMatch, as it also does if it has no player.
  void SetDelayedStart(bool delayed) { delayed_start_ = delayed; }
  [[nodiscard]] MatchState GetMatchState() const { return match_state_; }

  /// Calls HandleMatchHasStarted, here and then on the game state. It does nothing to a match that has started. Called
  /// before StartPlay, it only makes the match start there.
  virtual void StartMatch();

 protected:
  /// Runs first in the base StartPlay. If the match must wait, every actor begins play inside the base, with no pawns.
  virtual void HandleMatchIsWaitingToStart();
  /// The base restarts each player, and then begins play unless that has happened.
  virtual void HandleMatchHasStarted();
  /// The base makes the match wait, and then starts it if it can.
  void StartPlay() override;
  /// The base spawns an inactive player state.
  void Logout(Controller& player) override;

 private:
  friend struct detail::GameAccess;

  static void Describe(ClassBuilder<GameMode>& properties);
  /// For when the game has called StartMatch itself.
  void StartMatchAsCalled();

  MatchState match_state_ = MatchState::EnteringMap;
  bool delayed_start_ = false;
  bool start_was_asked_ = false;
  bool must_wait_ = false;  // As StartPlay found it.
};

}  // namespace actorlife
