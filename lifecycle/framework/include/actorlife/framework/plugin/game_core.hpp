#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/framework.hpp>
#include <actorlife/framework/plugin/player_list.hpp>
#include <actorlife/lifecycle/plugin/role_steps.hpp>

#include <list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace actorlife::detail {

/// The classes that a Game was given.
struct GameSetUp {
  const Class* instance = nullptr;
  const Class* mode = nullptr;
  std::map<std::string, const Class*> modes_by_level{};
  std::map<std::string, const Class*> scripts_by_level{};
  std::vector<const Class*> subsystems{};
  std::size_t local_players = 1;
  std::uint32_t travel_frames = 4;
  bool seamless_in_editor = false;
};

/// A seamless travel that is under way. It has two hops: into the transition world, and on to the destination.
struct Travel {
  LevelDescription destination;
  std::uint64_t next_hop = 0;  // The frame at whose end it comes.
  bool is_in_transition = false;
  Weak<GameModeBase> old_mode{};         // It goes as far as the transition world.
  std::vector<Weak<Actor>> also_kept{};  // At the next hop, a client's copies of what the server has kept.
};

/// What a game knows of one world, whether it plays, is the editor's, or only stands in for the next.
struct WorldRecord {
  World* world = nullptr;
  std::string level{};
  Subsystems subsystems{};
  Weak<GameModeBase> mode{};
  std::vector<Weak<Controller>> last_controllers{};  // Those that it had as it started to end.
  bool has_begun = false;                            // Its subsystems have had OnWorldBeginPlay.
  bool takes_logins = false;            // From when its local players log in, until they are made to leave.
  Weak<GameStateBase> copy_of_state{};  // On a client, which has no game mode to ask.
};

/// A player who is logging in, for GameModeBase::Login.
struct PendingLogin {
  LocalPlayer* local = nullptr;  // Null for a remote player.
  Ref<PlayerController> controller{};
};

/// The delegates of a Game. Only signals.cpp sees inside, as Signals2 is slow to compile.
struct GameSignals;

/// The state of a Game. Its engine shares it, so that it outlives a Game that a hook destroys.
/// Its steps are those of GameRole, in rules/.
class GameCore : public WorldRole {
 public:
  explicit GameCore(Engine& owner);

  /// The game of the object's engine, or null.
  static GameCore* Of(const Object& object);

  /// Null for a world that has ended, or that the game has not been handed yet.
  [[nodiscard]] WorldRecord* FindRecord(const World* world);
  /// For a world that has one.
  [[nodiscard]] WorldRecord& RecordOf(const World& world);
  [[nodiscard]] WorldRecord* FindPlayingRecord() { return FindRecord(engine->GetWorld().Get()); }
  [[nodiscard]] bool IsLoggedIn(const Controller& controller) const { return players.Contains(controller); }
  /// The controllers that have logged in, as a list of its own, since a hook may add or remove players.
  [[nodiscard]] std::vector<Weak<PlayerController>> ListPlayers() const;

  /// Runs for a remote player's new controller, before any of its hooks but the constructor's.
  virtual void OnRemoteControllerSpawned(PlayerController& /*player*/) {}
  /// Whether a remote player has yet to load the destination of a seamless travel.
  [[nodiscard]] virtual bool IsStillLoading(const PlayerController& /*player*/) const { return false; }

  LevelSignal& GetSignal(Event signal);
  /// Traces the delegate, and runs its listeners inside that.
  void Raise(Event signal, const std::string& level);

  std::optional<LevelDescription> PlaceLevelScript(const LevelDescription& level) override;
  void OnLevelStreamed(Event change, const std::string& level) override { Raise(change, level); }
  void VisitRoots(EdgeVisitor& visitor) override;
  void OnEngineEnding() noexcept override { engine = nullptr; }

  Engine* engine;  // Null once the game and the engine have parted.
  GameSetUp set_up;
  NetMode net_mode = NetMode::Standalone;
  bool engine_has_started = false;
  Subsystems engine_subsystems;
  /// For each owner that is creating its subsystems, the classes that it has still to try. The engine's key is null.
  std::map<const Object*, std::vector<const Class*>> untried_subsystems;
  Ref<GameInstance> instance;  // From before its Init until its Shutdown has returned.
  bool owes_on_start = false;
  bool is_shutting_down = false;
  bool keeps_local_players = false;  // A controller that is destroyed meanwhile does not take its local player along.
  PendingLogin pending_login;
  std::optional<Travel> travel;
  std::vector<Weak<PlayerController>> still_loading;  // Remote players who have yet to arrive (rule S4).
  std::list<WorldRecord> worlds;
  PlayerList players;
  std::set<std::size_t> players_asked_for;  // By any pawn's AutoPossessPlayer, so that other logins search for none.

 private:
  std::shared_ptr<GameSignals> signals_;
};

/// For a hook that only a game calls.
inline GameCore& GameOf(const Object& object) {
  GameCore* game = GameCore::Of(object);
  ACTORLIFE_CHECK(game != nullptr, "the engine has a game");
  return *game;
}

}  // namespace actorlife::detail
