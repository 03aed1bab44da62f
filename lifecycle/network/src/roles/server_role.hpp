#pragma once

#include <actorlife/network/network.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "link/link.hpp"
#include "replication/originals.hpp"
#include "replication/sender.hpp"
#include "roles/client_role.hpp"
#include "roles/net_role.hpp"

namespace actorlife::detail {

enum class JoinStage : std::uint8_t {
  Waiting,   // For a level that takes logins.
  Greeting,  // For PreLogin.
  Loading,
  Playing,
  Travelling,
  Closed,
};

/// One client, as the server sees it.
struct Connection {
  [[nodiscard]] bool IsLoggedIn() const { return stage == JoinStage::Playing || stage == JoinStage::Travelling; }

  std::size_t number;
  std::shared_ptr<Wire> wire;
  std::shared_ptr<ClientRole> role;
  std::unique_ptr<Machine> machine;
  Sender sender;
  JoinStage stage = JoinStage::Waiting;
  Weak<PlayerController> player{};
  std::size_t destinations_to_load = 0;
};

/// The steps that a server adds to a game. It also steps its clients, which it owns.
class ServerRole final : public NetRole {
 public:
  ServerRole(Engine& owner, const NetworkOptions& options, std::function<void(Machine&)> set_up_machine);

  void SetUp(Machine& machine) const;
  Connection& Connect();
  void Disconnect(Connection& client);
  [[nodiscard]] std::deque<Connection>& GetClients() { return clients_; }

  void BeginFrame() override;
  void AfterFrame(std::optional<Flicks> length) override;
  std::optional<LevelDescription> PlaceLevelScript(const LevelDescription& level) override;
  void OnActorsLoaded(World& world, WorldOrigin origin, const std::string& level) override;
  void BeforeEnding(World& world, EndPlayReason reason) override;
  void BeforeQuit() override;

  void OnReplicatedActorDestroyed(Actor& actor) override;
  void OnRemoteControllerSpawned(PlayerController& player) override;
  [[nodiscard]] bool IsStillLoading(const PlayerController& player) const override;
  bool RouteCall(Actor& actor, const Playable& object, const RemoteFunction& function,
                 const Value::List& arguments) override;

 private:
  void ReceiveFromCallers();
  void ReceiveFrom(Connection& client);
  void Receive(Connection& client, const Message& message);
  void Greet(Connection& client);
  void LetIn(Connection& client);
  void RunCallsOf(const Connection& client, const message::AboutActor& about);
  void SendActors();
  void StartAgain(Connection& client);
  void TellOfHop(Connection& client, WorldOrigin origin);
  /// Runs something on each client in turn, while the server's own requests wait.
  template <class Step>
  void OnEachClient(const Step& step);
  /// Null unless the playing world takes logins.
  [[nodiscard]] GameModeBase* FindOpenGameMode();

  NetworkOptions options_;
  std::function<void(Machine&)> set_up_machine_;
  Originals originals_;
  std::deque<Connection> clients_;  // A hook may add one while they are being gone through.
  Connection* arriving_ = nullptr;  // Whose controller the game mode is about to spawn.
  std::shared_ptr<const LevelDescription> last_described_;
  std::shared_ptr<const LevelDescription> level_;  // The playing world's.
};

}  // namespace actorlife::detail
