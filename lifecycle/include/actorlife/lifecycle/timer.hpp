#pragma once

#include <actorlife/gc/reference.hpp>

#include <cstdint>
#include <functional>
#include <string_view>

namespace actorlife {

namespace detail {
class TimerQueue;
}

/// How long a timer or a binding lasts (rule T7).
enum class Lifetime : std::uint8_t {
  /// It is dropped when its owner's life ends.
  Owned,
  /// It lives on, like a bare lambda in Unreal. If it fires after its maker's life, it raises `callback-after-endplay`.
  Unowned,
};

struct TimerOptions {
  bool repeat = false;
  /// How often a repeating timer fires; zero is without end.
  std::uint64_t times = 0;
  Lifetime lifetime = Lifetime::Owned;
  /// Seconds until it first fires, if that differs from its period (rule T8). A negative one is not used.
  double first_delay = -1;
};

/// Names one timer, and never a later one or another engine's. A default handle names none.
class TimerHandle {
 public:
  bool operator==(const TimerHandle&) const = default;

 private:
  friend class detail::TimerQueue;

  std::uint32_t index_ = 0;
  std::uint32_t queue_ = 0;
  std::uint64_t serial_ = 0;
};

/// An engine's timers, which run on game time (rules T5 to T8).
class TimerManager {
 public:
  explicit TimerManager(detail::TimerQueue& queue) : queue_(queue) {}

  /// Calls `callback` in the first frame at or after `seconds` from now. Does nothing if the owner's life has ended.
  /// If `seconds` is zero or less, it sets nothing, with the warning `zero-timer`. Throws an Error if it is not finite.
  TimerHandle SetTimer(Object& owner, double seconds, std::function<void()> callback, const TimerOptions& options = {});
  /// Unreal's form: replaces the timer that `handle` names, and stores the new one there.
  void SetTimer(TimerHandle& handle, Object& owner, double seconds, std::function<void()> callback,
                const TimerOptions& options = {});
  /// The same in Unreal's order, with a member function: `SetTimer(handle, this, &Gun::Fire, 0.5, true)`.
  template <class Owner, class Method>
  void SetTimer(TimerHandle& handle, Owner* owner, Method method, double rate, bool loop = false,
                double first_delay = -1) {
    SetTimer(handle, *owner, rate, [owner, method] { (owner->*method)(); },
             {.repeat = loop, .first_delay = first_delay});
  }
  /// Fires in the next pass over the timers (rule K5). Set from a Tick before this frame's pass, that is this frame.
  TimerHandle SetTimerForNextTick(Object& owner, std::function<void()> callback);
  /// A Blueprint's Delay (rule K4). It does nothing while the owner's Delay of that name is waiting. It resumes in a
  /// later frame: inside the owner's Super::Tick or, if that does not run, just before the timers.
  void Delay(Object& owner, std::string_view node, double seconds, std::function<void()> resume);
  /// The same, but reaching it while it waits starts its time again (rule T8).
  void RetriggerableDelay(Object& owner, std::string_view node, double seconds, std::function<void()> resume);
  /// Does nothing if the timer has fired or been cleared. A repeating timer may clear itself.
  void ClearTimer(TimerHandle timer);
  /// Clears the timers that the object owns, and so an actor's lifespan too. Its Delays go on.
  void ClearAllTimersForObject(Object& owner);
  /// A paused timer keeps its remaining time, and is not active (rule T8).
  void PauseTimer(TimerHandle timer);
  void UnPauseTimer(TimerHandle timer);
  [[nodiscard]] bool IsTimerPaused(TimerHandle timer) const;

  [[nodiscard]] bool IsTimerActive(TimerHandle timer) const;
  /// Seconds of game time until it is due, or -1 if it is neither active nor paused.
  [[nodiscard]] double GetTimerRemaining(TimerHandle timer) const;

 private:
  detail::TimerQueue& queue_;
};

}  // namespace actorlife
