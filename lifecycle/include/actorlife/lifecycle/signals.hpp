#pragma once

// Boost.Signals2 adds seconds to every file that includes it, so <actorlife/lifecycle.hpp> leaves this header out.

#include <actorlife/lifecycle/actor.hpp>
#include <actorlife/lifecycle/detail/binding.hpp>
#include <actorlife/lifecycle/timer.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal.hpp>

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

namespace actorlife {

/// Unreal's multicast delegate. It is a Signals2 signal without a lock, since an engine runs on one thread.
template <class... Arguments>
using Signal = boost::signals2::signal<void(Arguments...), boost::signals2::optional_last_value<void>, int, std::less<>,
                                       boost::function<void(Arguments...)>,
                                       boost::function<void(const boost::signals2::connection&, Arguments...)>,
                                       boost::signals2::dummy_mutex>;

struct ActorSignal : Signal<Actor&> {};
struct EndPlaySignal : Signal<Actor&, EndPlayReason> {};
/// Its listeners get the world, and the name of its level.
struct WorldSignal : Signal<World&, const std::string&> {};

struct BindOptions {
  Lifetime lifetime = Lifetime::Owned;
  /// Makes listeners that have the same one count as the same function, for BindUnique and `duplicate-binding`.
  const void* identity = nullptr;
  /// Two that differ in this are different functions all the same.
  Raw<Object> subject{};
  /// The object that has the signal. If that ends before the owner, the trace shows no DropBinding (rule T7).
  Object* source = nullptr;
};

namespace detail {

template <class Listener, class Owner, class... Arguments>
void CallListener(Listener& listener, [[maybe_unused]] Owner* owner, Arguments&&... arguments) {
  if constexpr (std::is_member_function_pointer_v<Listener>) {
    (owner->*listener)(std::forward<Arguments>(arguments)...);
  } else {
    listener(std::forward<Arguments>(arguments)...);
  }
}

template <class AnySignal, class Slot = typename AnySignal::slot_function_type>
boost::signals2::connection ConnectShuffled(AnySignal& signal, const std::shared_ptr<ShuffledListeners>& listeners,
                                            const Object& owner, std::type_identity_t<Slot> slot) {
  if (!listeners->HasCaller()) {
    listeners->SetCaller(signal.connect([listeners](auto&&... arguments) {
      listeners->Broadcast([&](void* listener) { (*static_cast<Slot*>(listener))(arguments...); });
    }));
  }
  const auto kept = std::make_shared<Slot>(std::move(slot));
  boost::signals2::connection connection = signal.connect([kept](auto&&... /*arguments*/) {});
  listeners->Add(owner, kept, connection);
  return connection;
}

inline ListenerIdentity Identify(std::uintptr_t function, const BindOptions& options) {
  return {.function = options.identity != nullptr ? reinterpret_cast<std::uintptr_t>(options.identity) : function,
          .subject = std::hash<Raw<Object>>()(options.subject)};
}

template <class AnySignal, class Owner, class Listener>
boost::signals2::connection Connect(AnySignal& signal, Owner& owner, Listener listener, const BindOptions& options,
                                    ListenerIdentity identity) {
  const std::shared_ptr<Binding> binding = Binding::Make(owner, options.lifetime, &signal, identity);
  if (binding == nullptr) return {};

  // The binding calls nothing once the owner's life has ended.
  auto slot = [binding, self = &owner, listener = std::move(listener)](auto&&... arguments) mutable {
    binding->Fire([&] { CallListener(listener, self, std::forward<decltype(arguments)>(arguments)...); });
  };
  const std::shared_ptr<ShuffledListeners> shuffled = binding->FindShuffled(&signal);
  boost::signals2::connection connection =
      shuffled != nullptr ? ConnectShuffled(signal, shuffled, owner, std::move(slot)) : signal.connect(std::move(slot));
  binding->Attach(connection, options.source);
  return connection;
}

}  // namespace detail

/// Connects `listener` to any Signals2 signal that returns nothing, for the length of `owner`'s life (rule T7).
/// The listener runs as one of the owner's callbacks: it is traced, and an exception from it is a diagnostic.
/// It may be a member function of the owner, as with AddDynamic: `Bind(door.OnOpened, *this, &Guard::Alarm)`.
/// Listeners run in the order they were bound, unless an Ordering decides (rule B9).
/// Does nothing if that life has ended. The signal may die before or after the owner and the engine.
template <class AnySignal, std::derived_from<Object> Owner, class Listener>
boost::signals2::connection Bind(AnySignal& signal, Owner& owner, Listener listener, const BindOptions& options = {}) {
  const detail::ListenerIdentity identity = detail::Identify(detail::IdentityOf(listener, options.lifetime), options);
  return detail::Connect(signal, owner, std::move(listener), options, identity);
}

/// AddUniqueDynamic: as Bind, unless `owner` has this function bound to the signal already. It then gives that
/// connection. Lambdas are the same function if one expression wrote them.
template <class AnySignal, std::derived_from<Object> Owner, class Listener>
boost::signals2::connection BindUnique(AnySignal& signal, Owner& owner, Listener listener,
                                       const BindOptions& options = {}) {
  const detail::ListenerIdentity identity = detail::Identify(detail::IdentityOf(listener, Lifetime::Unowned), options);
  boost::signals2::connection standing = detail::FindBinding(owner, &signal, identity);
  if (standing.connected()) return standing;
  return detail::Connect(signal, owner, std::move(listener), options, identity);
}

/// RemoveAll: disconnects every listener, owned or not, that `owner` has bound to the signal.
template <class AnySignal>
void UnbindAll(AnySignal& signal, Object& owner) {
  detail::RemoveBindings(owner, &signal);
}

}  // namespace actorlife
