#pragma once

#include <actorlife/trace/trace_checker.hpp>

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace actorlife::invariants {

/// The little that is kept of an event, to point at it later.
struct Moment {
  Event event{};
  std::uint64_t seq = 0;
  std::uint64_t frame = 0;
  std::uint64_t line = 0;
};

/// An event that is running, around those that follow it.
struct Enclosing {
  Event event{};
  std::uint64_t id = 0;
};

/// The last time that one object had each callback.
class History {
 public:
  void Add(const TraceEvent& event);
  template <class Predicate>
  void ForgetIf(Predicate is_forgotten) {
    std::erase_if(moments_, [&](const Moment& moment) { return is_forgotten(moment.event); });
  }

  /// Null if the callback has not come. The result is valid until the history changes.
  [[nodiscard]] const Moment* Find(Event event) const;
  /// The most recent of these callbacks, or null.
  [[nodiscard]] const Moment* FindLatest(std::initializer_list<Event> events) const;
  [[nodiscard]] bool Has(Event event) const { return Find(event) != nullptr; }

  /// Oldest first.
  [[nodiscard]] const std::vector<Moment>& GetMoments() const { return moments_; }

  /// True only the first time for each callback, so that a fault that repeats every frame is reported once.
  [[nodiscard]] bool MayReport(Event event);

 private:
  std::vector<Moment> moments_;
  std::vector<Event> reported_;
};

/// "'<object>' <complaint>", with `event` and any earlier moment of the same object as the evidence.
[[nodiscard]] TraceViolation Accuse(const TraceEvent& event, std::string_view complaint,
                                    const Moment* earlier = nullptr);

struct Violations {
  std::size_t limit = 0;
  std::size_t count = 0;
  std::vector<TraceViolation> kept{};

  void Add(TraceViolation violation);
};

}  // namespace actorlife::invariants
