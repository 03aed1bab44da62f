#pragma once

#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/lifecycle/actor.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "actor/pin.hpp"
#include "time/clock.hpp"
#include "time/tick_list.hpp"

namespace actorlife::detail {

/// Rule K1: a Blueprint that has Event Tick ticks, whatever its class says.
inline bool CanEverTick(const Playable& object) {
  return object.GetTickSettings().can_ever_tick || Overrides<Event::ReceiveTick>(object);
}

/// Decides who ticks, and when in the frame (rules T2 to T4 and T6).
/// Everything that is listed gets one *turn* a frame. It ticks on its turn unless its interval or a pause says not to.
class TickScheduler {
 public:
  TickScheduler(HeapCore& heap, const Clock& clock, bool shuffles_components)
      : heap_(heap), clock_(clock), shuffles_components_(shuffles_components) {}

  /// Lists, moves or unlists the object, to agree with its settings and with whether it is in play.
  void Update(Playable& object) {
    const PlayState& play = PlayOf(object);
    if ((play.MayTick() && CanEverTick(object)) || play.tick_index != PlayState::kNone) Relist(object);
  }
  bool AddPrerequisite(Playable& dependent, Playable& prerequisite);

  void RunGroup(TickGroup group);
  /// Ticks what started ticking after its group had begun, or was waiting for something that has gone.
  void RunLatecomers();
  /// Whether the object is still to tick in this frame.
  [[nodiscard]] bool WillTick(const Playable& object);
  /// Runs the code inside the object's Super::Tick, if it has one in this frame.
  void RunInsideTick(Playable& object, std::function<void()> code);
  /// Super::Tick calls this, to run what RunInsideTick was given.
  void RunWhatWaitsForTick(const Playable& object);
  void EndFrame() {
    running_group_.reset();
    if (!inside_tick_.empty()) inside_tick_.clear();
  }
  /// For when the engine dies, perhaps after an aborted run left a tick half done.
  void Abandon() {
    short_frame_ = nullptr;
    pin_.reset();
  }

  // TickTheShortWay does not pin each actor, since that would write to every actor in every frame. It knows who is
  // ticking, and pins that actor only if it is recycled in the middle of its tick.
  [[nodiscard]] bool IsTicking(const Actor& actor) const;
  void PinIfTicking(Actor& actor);

 private:
  /// Ready to take its turn. It may have been destroyed since, so its place in the order is kept here.
  struct Ready {
    TickKey key;
    Weak<Playable> target;

    bool operator<(const Ready& other) const { return key > other.key; }
  };

  void Relist(Playable& object);
  TickList& ListOf(TickGroup group) { return lists_.at(static_cast<std::size_t>(group)); }
  TickList::Entry& EntryOf(const Playable& object) {
    return ListOf(PlayOf(object).listed_group)[PlayOf(object).tick_index];
  }
  [[nodiscard]] std::uint32_t Turn() const;
  [[nodiscard]] bool HasJustTicked(const Playable& object);
  [[nodiscard]] bool AwaitsItsTurn(const Playable& object);

  [[nodiscard]] bool MayTakeShortWay() const;
  std::size_t TickTheShortWay(TickList& list, std::size_t first, std::size_t end);
  void TakeTurn(Playable& object);
  bool WaitForPrerequisite(Playable& object);
  [[nodiscard]] bool NeedsOnlyTheCall(const Playable& object) const;
  [[nodiscard]] std::optional<double> FindElapsedTime(const Playable& object) const;
  void ReleaseWaiting(Playable& object);
  void RunReady(const Playable* before);

  HeapCore& heap_;
  const Clock& clock_;
  bool shuffles_components_;
  std::array<TickList, 4> lists_;
  std::optional<TickGroup> running_group_;
  std::vector<Ready> ready_;  // A heap.
  std::vector<Weak<Playable>> latecomers_;
  std::vector<Weak<Playable>> generation_;
  std::unordered_map<const Playable*, std::vector<std::function<void()>>> inside_tick_;
  const Dispatcher::Frame* short_frame_ = nullptr;  // While TickTheShortWay runs, it says who is ticking.
  bool disturbed_ = false;  // A tick has changed a list or recycled its actor, so that loop must stop and look.
  std::optional<ActorPin> pin_;
};

}  // namespace actorlife::detail
