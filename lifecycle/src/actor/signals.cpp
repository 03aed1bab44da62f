#include "actor/signals.hpp"

#include <algorithm>

#include "actor/signal_set.hpp"

namespace actorlife::detail {

void SignalsDeleter::operator()(Signals* signals) const { delete signals; }

[[gnu::noinline]] void CallListeners(Event event, Signals& signals, Actor& actor) {
  if (!signals.actor_signal) return DispatcherOf(actor).Note(actor, event);
  DispatcherOf(actor).Call(actor, event, [&] { (*signals.actor_signal)(actor); });
}

[[gnu::noinline]] void CallListeners(Signals& signals, Actor& actor, EndPlayReason reason) {
  if (!signals.end_play) return DispatcherOf(actor).Note(actor, Event::OnEndPlay);
  DispatcherOf(actor).Call(actor, Event::OnEndPlay, [&] { (*signals.end_play)(actor, reason); });
}

void RaiseOnActorDestroyed(Signals& of_world, Actor& actor) {
  if (!of_world.actor_destroyed) return;
  Dispatcher& dispatcher = DispatcherOf(actor);
  HeapOf(actor).tracer.NoteChoice("S8", "OnActorDestroyed is raised just before the actor's Destroyed.");
  dispatcher.Guard([&] { (*of_world.actor_destroyed)(actor); });
}

void DropBindings(Playable& owner) {
  Signals* signals = FindSignals(owner);
  if (signals == nullptr) return;
  auto live = std::count_if(signals->owned.begin(), signals->owned.end(), [](const auto& one) { return one.IsLive(); });
  signals->owned.clear();
  for (; live != 0; --live) DispatcherOf(owner).Note(owner, Event::DropBinding);
}

// The signals themselves stay, because Signals2 goes on calling the listeners of a signal that dies while it is raised.
void DisconnectListeners(Signals* signals) {
  if (signals == nullptr) return;
  if (signals->actor_signal && !signals->actor_signal->empty()) signals->actor_signal->disconnect_all_slots();
  if (signals->end_play && !signals->end_play->empty()) signals->end_play->disconnect_all_slots();
  if (signals->actor_destroyed) signals->actor_destroyed->disconnect_all_slots();
}

void DisconnectListenersOfMembers(Signals* signals) {
  if (signals != nullptr) signals->to_members.clear();
}

}  // namespace actorlife::detail
