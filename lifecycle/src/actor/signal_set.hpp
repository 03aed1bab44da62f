#pragma once

#include <actorlife/lifecycle/signals.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "actor/extras.hpp"

namespace actorlife::detail {

/// Disconnects when it goes.
struct KeptConnection {
  boost::signals2::scoped_connection connection;
  std::uintptr_t signal = 0;
  std::optional<Weak<Object>> source{};  ///< The object that has the signal, if that is known and is not the owner.

  /// A signal outlasts its object's life until that is freed or reused, which must not show in the trace (rule P4).
  [[nodiscard]] bool IsLive() const { return connection.connected() && (!source || *source); }
};

// Even an empty signal costs ten allocations, so each is made when somebody first asks for it.
struct Signals {
  std::optional<ActorSignal> actor_signal;
  std::optional<EndPlaySignal> end_play;
  std::optional<ActorSignal> actor_destroyed;  // Of a world.
  std::vector<KeptConnection> owned;
  /// Of a pooled actor: what anybody has bound to the signals that are members of it, or of its parts.
  std::vector<KeptConnection> to_members;
};

inline Signals& EnsureSignals(SignalsPointer& signals) {
  if (signals == nullptr) signals.reset(new Signals());
  return *signals;
}

template <class AnySignal>
AnySignal& EnsureSignal(std::optional<AnySignal>& signal) {
  return signal ? *signal : signal.emplace();
}

}  // namespace actorlife::detail
