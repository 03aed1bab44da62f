#pragma once

#include <actorlife/lifecycle/level_description.hpp>
#include <actorlife/lifecycle/transform.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "link/portable.hpp"

namespace actorlife::detail {

/// A replicated property of an actor, or of its component of that name.
struct ValueSlot {
  std::string part{};
  std::size_t property = 0;  // Its place among its class's.

  bool operator<(const ValueSlot& other) const {
    return part != other.part ? part < other.part : property < other.property;
  }
};
using SlotValues = std::vector<std::pair<ValueSlot, Value>>;

struct RemoteCall {
  std::string part{};
  std::string function{};
  Value::List arguments{};
};

namespace message {

/// A client asks to join.
struct Hello {};
/// The server names the level to load.
struct Welcome {
  std::shared_ptr<const LevelDescription> level{};
  std::optional<std::size_t> editor_copy{};
};
/// The server has made a hop of seamless travel.
struct Hop {
  std::shared_ptr<const LevelDescription> destination{};
  std::vector<ActorKey> kept{};
};
/// A client has the level up.
struct Loaded {};
/// Either side closes the connection.
struct Goodbye {};

/// All that one machine has to say of one actor in one frame. A client sends only calls.
struct AboutActor {
  struct Birth {
    PortableClass type{};
    Transform transform{};
  };

  ActorKey key{};
  std::string name{};
  std::optional<Birth> birth{};        // If the client is to spawn a copy.
  std::optional<PortableClass> hud{};  // If this is the client's controller, and its player starts in this world.
  std::vector<RemoteCall> calls{};
  SlotValues values{};
  bool ends = false;
  bool is_own_controller = false;
};

}  // namespace message

struct Message {
  using Body = std::variant<message::Hello, message::Welcome, message::Hop, message::Loaded, message::Goodbye,
                            message::AboutActor>;

  Body body{};
  std::uint64_t sent = 0;  // The frame at whose end it left.
  std::uint64_t due = 0;
};

/// One direction between two machines. Every message arrives (rule N1).
class Link {
 public:
  explicit Link(std::uint32_t lag) : lag_(lag) {}

  /// It leaves at the end of the sender's frame or, between frames, of its next.
  void Post(Message::Body body) { outbox_.push_back(std::move(body)); }
  void EndFrame(std::uint64_t frame) {
    for (Message::Body& body : outbox_) on_the_way_.push_back({std::move(body), frame, frame + lag_});
    outbox_.clear();
  }
  /// The first message that is due, or null.
  [[nodiscard]] const Message* PeekDue(std::uint64_t frame) const {
    return !on_the_way_.empty() && on_the_way_.front().due <= frame ? &on_the_way_.front() : nullptr;
  }
  /// In the order they were sent.
  std::vector<Message> TakeDue(std::uint64_t frame) {
    const auto is_due = [frame](const Message& message) { return message.due <= frame; };
    const auto end = std::partition_point(on_the_way_.begin(), on_the_way_.end(), is_due);
    std::vector<Message> due(std::make_move_iterator(on_the_way_.begin()), std::make_move_iterator(end));
    on_the_way_.erase(on_the_way_.begin(), end);
    return due;
  }
  /// Puts back messages that were due, for the next frame.
  void HoldBack(std::vector<Message> held) {
    on_the_way_.insert(on_the_way_.begin(), std::make_move_iterator(held.begin()), std::make_move_iterator(held.end()));
  }
  void Clear() {
    outbox_.clear();
    on_the_way_.clear();
  }

 private:
  std::uint32_t lag_;
  std::vector<Message::Body> outbox_;
  std::deque<Message> on_the_way_;
};

/// What a server and one client share, and all that they share.
struct Wire {
  Link to_server;
  Link to_client;
};

}  // namespace actorlife::detail
