#pragma once

#include <actorlife/lifecycle/timer.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <type_traits>

namespace boost::signals2 {
class connection;
}

namespace actorlife::detail {

/// The listeners of one signal, while an Ordering decides which runs first (rule B9). Signals2 calls its slots in a
/// fixed order, so one slot, the caller, runs them all. Each listener's own slot only keeps it and its connection.
class ShuffledListeners {
 public:
  virtual ~ShuffledListeners() = default;

  [[nodiscard]] virtual bool HasCaller() const = 0;
  virtual void SetCaller(const boost::signals2::connection& caller) = 0;
  virtual void Add(const Object& owner, std::weak_ptr<void> listener,
                   const boost::signals2::connection& connection) = 0;
  /// Gives `call` each listener that is still connected at its turn.
  virtual void Broadcast(const std::function<void(void* listener)>& call) = 0;
};

/// What makes two listeners the same function (rule T7). Zero is no function that could be bound twice.
struct ListenerIdentity {
  std::uintptr_t function = 0;
  std::uint64_t subject = 0;
};

/// Stands between a signal and a listener, and decides whether the listener may run (rule T7).
class Binding {
 public:
  /// Null if the owner's life has ended.
  static std::shared_ptr<Binding> Make(Object& owner, Lifetime lifetime, const void* signal, ListenerIdentity identity);

  Binding() = default;
  Binding(const Binding&) = delete;
  Binding& operator=(const Binding&) = delete;
  virtual ~Binding() = default;

  /// `source` is the object that has the signal, or null if that is not known.
  virtual void Attach(const boost::signals2::connection& connection, Object* source) = 0;
  /// Null if the engine has no Ordering.
  [[nodiscard]] virtual std::shared_ptr<ShuffledListeners> FindShuffled(const void* signal) = 0;
  virtual void Fire(const std::function<void()>& listener) = 0;
};

/// The connection by which `owner` has that function bound to the signal, or else one that is not connected.
[[nodiscard]] boost::signals2::connection FindBinding(Object& owner, const void* signal, ListenerIdentity identity);
void RemoveBindings(Object& owner, const void* signal);

/// A pointer to a function names that function. Two lambdas are never the same one, but an unowned lambda outlives the
/// life that could remove it, so there its type stands for the line that wrote it.
template <class Listener>
std::uintptr_t IdentityOf(const Listener& listener, Lifetime lifetime) {
  if constexpr (std::is_pointer_v<Listener> || std::is_member_function_pointer_v<Listener>) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(&listener), sizeof(Listener)}) | 1U;
  } else {
    static constexpr char kMarker = 0;
    return lifetime == Lifetime::Unowned ? reinterpret_cast<std::uintptr_t>(&kMarker) : 0;
  }
}

}  // namespace actorlife::detail
