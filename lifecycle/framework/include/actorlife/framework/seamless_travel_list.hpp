#pragma once

#include <actorlife/framework/detail/forward.hpp>
#include <actorlife/lifecycle/actor.hpp>

#include <string_view>
#include <vector>

namespace actorlife {

/// What GetSeamlessTravelActorList fills in. A travel changes world twice, with a new list each time (rule S3).
class SeamlessTravelList {
 public:
  /// True on the way into the transition world, and false on the way to the destination.
  [[nodiscard]] bool IsToTransition() const { return is_to_transition_; }
  /// Keeps the actor through this change of world. Raises `invalid-value` unless it was spawned into the persistent
  /// level.
  void Add(Actor& actor);

  friend std::string_view ToString(const SeamlessTravelList& list) {
    return list.is_to_transition_ ? "transition" : "destination";
  }

 private:
  friend struct detail::GameAccess;

  explicit SeamlessTravelList(bool is_to_transition) : is_to_transition_(is_to_transition) {}

  bool is_to_transition_;
  std::vector<Weak<Actor>> actors_;
};

}  // namespace actorlife
