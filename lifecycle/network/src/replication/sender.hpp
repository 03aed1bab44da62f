#pragma once

#include <actorlife/framework/controller.hpp>
#include <actorlife/lifecycle/detail/flicks.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "link/link.hpp"
#include "replication/originals.hpp"

namespace actorlife::detail {

/// What the server has told one client of its actors, and has still to.
class Sender {
 public:
  Sender(const Originals& originals, Link& link) : originals_(&originals), link_(&link) {}

  /// Posts what is new at the end of a frame. `player` is the client's controller.
  void Send(const PlayerController& player, Flicks now);
  /// With its next message, the controller is to get a HUD of that class.
  void StartPlayer(PortableClass hud);
  /// The call goes with the actor's next message, or its first.
  void Queue(Actor& actor, RemoteCall call) { calls_[&actor].push_back(std::move(call)); }
  void SetRelevant(Actor& actor, bool is_relevant, Flicks now);
  /// Whether the actor has been sent.
  [[nodiscard]] bool Has(Actor& actor) const { return channels_.contains(&actor); }
  /// After a hop. Forgets the actors that were left behind, and gives the keys of the others.
  std::vector<ActorKey> KeepTravellers();

 private:
  /// An actor that the client has, or that is on its way.
  struct Channel {
    std::shared_ptr<const Original> original;
    std::uint64_t opened = 0;
    std::uint64_t version = 0;
    std::vector<std::optional<Value>> sent{};  // Nothing where only the client knows what it has, from its level.
  };

  void SendActor(const std::shared_ptr<Original>& original, const PlayerController& player);
  void AddChangedValues(Channel& channel, message::AboutActor& about) const;
  void SendEndings(Flicks now);
  void EndCopy(const Original& original);
  std::vector<RemoteCall> TakeCalls(const Weak<Actor>& actor);

  const Originals* originals_;
  Link* link_;
  std::unordered_map<Weak<Actor>, Channel> channels_;
  std::unordered_map<Weak<Actor>, std::vector<RemoteCall>> calls_;
  std::unordered_map<Weak<Actor>, Flicks> irrelevant_since_;
  std::optional<PortableClass> hud_;
  std::uint64_t channels_opened_ = 0;
  std::uint64_t version_ = 0;  // That of the Originals at the last Send. Zero makes the next look at every actor.
  std::size_t destroyed_told_ = 0;
};

}  // namespace actorlife::detail
