#pragma once

#include <actorlife/framework/detail/forward.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "link/link.hpp"

namespace actorlife::detail {

/// One replicated property of an actor or its component.
struct Replicated {
  ValueSlot slot;
  Weak<Object> holder;
  const Property* property;
};
/// In the order of declaration: a parent class's first, and the components' last.
[[nodiscard]] std::vector<Replicated> ListReplicated(Actor& actor);

/// One of the server's replicating actors, as it was at the end of the last frame.
struct Original {
  struct Watched {
    Replicated where;
    Value seen{};      // As the property read.
    Value portable{};  // The same, for sending.
    Value initial{};   // What a spawned copy starts with.
  };

  Weak<Actor> actor{};
  Pawn* pawn = nullptr;  // This and the next are the actor, if it is of that class.
  GameStateBase* game_state = nullptr;
  ActorKey key{};
  std::string name{};
  std::vector<Watched> values{};
  std::uint64_t changed = 0;  // The version of the Originals in which a value last did.
  bool is_ready = false;      // A deferred spawn is not, until it is finished.
  bool is_here = false;       // It is in the world, and still replicates.
};

/// What the server has to replicate. Nothing tells it of a write, so it reads each value once a frame, however many
/// clients there are.
class Originals {
 public:
  void Refresh(const World& world);
  void NoteDestroyed(const Actor& actor);
  /// For a new world. Those that seamless travel has brought along stay.
  void ForgetLastWorld();

  /// In level and then spawn order.
  [[nodiscard]] const std::vector<std::shared_ptr<Original>>& GetAll() const { return in_order_; }
  /// It goes up whenever there may be something new to send.
  [[nodiscard]] std::uint64_t GetVersion() const { return version_; }
  /// The keys and the names of the placed actors that have been destroyed, oldest first.
  [[nodiscard]] const std::vector<std::pair<ActorKey, std::string>>& GetDestroyed() const { return destroyed_; }
  [[nodiscard]] bool WasDestroyed(const ActorKey& key) const { return destroyed_keys_.contains(key); }
  /// Whether it ended before this frame, so that each client has been told, or never had it.
  [[nodiscard]] bool IsLongGone(const ActorKey& key) const;
  [[nodiscard]] Actor* Find(const World& world, const ActorKey& key) const;

 private:
  std::shared_ptr<Original> Add(Actor& actor);
  void Read(Original& original);
  [[nodiscard]] bool HasOnlyLostItsTarget(const Original::Watched& watched) const;

  std::vector<std::shared_ptr<Original>> in_order_;
  std::unordered_map<Weak<Actor>, std::shared_ptr<Original>> by_actor_;
  std::unordered_map<ActorKey, Weak<Actor>> by_key_;
  std::vector<std::shared_ptr<Original>> just_gone_;
  std::vector<std::pair<ActorKey, std::string>> destroyed_;
  std::unordered_set<ActorKey> destroyed_keys_;
  std::uint64_t version_ = 1;
};

}  // namespace actorlife::detail
