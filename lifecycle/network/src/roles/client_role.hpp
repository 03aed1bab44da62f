#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "link/link.hpp"
#include "replication/receiver.hpp"
#include "roles/net_role.hpp"

namespace actorlife::detail {

/// The steps that a client adds to a game, and the one that it leaves out: it has no game mode to start play.
class ClientRole final : public NetRole {
 public:
  ClientRole(Engine& owner, std::shared_ptr<Wire> wire, std::uint32_t jitter);

  /// Quits now, or in its next frame if a callback is running on any machine.
  void Leave(bool must_wait);
  /// The server has stopped Play in Editor.
  void Stop();
  [[nodiscard]] bool HasLeft() const { return has_left_; }

  void BeginFrame() override;
  void BeforeOpenLevel(const std::string& level) override;
  void OnActorsLoaded(World& world, WorldOrigin origin, const std::string& level) override;
  bool StartPlay(World& world) override;
  void OnLevelStreamed(Event change, const std::string& level) override;
  void BeforeEnding(World& world, EndPlayReason reason) override;
  void OnComponentsUnregistered(World& world, const Sequel& sequel) override;
  void BeforeQuit() override { SayGoodbye(); }

  [[nodiscard]] bool LoadsCopies() const override { return net_mode == NetMode::Client; }
  void OnReplicatedActorDestroyed(Actor& actor) override { receiver_.Forget(actor); }
  bool RouteCall(Actor& actor, const Playable& object, const RemoteFunction& function,
                 const Value::List& arguments) override;

 private:
  void Receive(Message& message);
  void Load(const message::Welcome& welcome);
  void FollowHop(const message::Hop& hop);
  void SayGoodbye();

  std::shared_ptr<Wire> wire_;
  std::uint32_t jitter_;
  Receiver receiver_{*this};
  std::optional<std::size_t> editor_copy_;  // The number in its worlds' prefix, if the server plays in the editor.
  bool is_following_ = false;               // It is changing level because the server has.
  bool is_to_leave_ = false;
  bool has_left_ = false;
};

}  // namespace actorlife::detail
