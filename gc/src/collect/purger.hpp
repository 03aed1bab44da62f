#pragma once

#include <actorlife/gc/collection.hpp>
#include <actorlife/trace/event.hpp>

#include <cstdint>
#include <vector>

#include "collect/allowance.hpp"

namespace actorlife {
class Object;
}

namespace actorlife::detail {

class HeapParts;

/// Takes unreachable objects through the destroy callbacks and frees them (rule G3). It can stop after any object and
/// go on later.
class Purger {
 public:
  Purger(HeapParts& heap, CollectionStats& stats) : heap_(heap), stats_(stats) {}

  /// Starts on the unreachable objects, and on those that were not ready last time.
  void Start(std::vector<Object*> unreachable);
  /// Says whether the purge is over.
  bool Run(const PurgeBudget& budget);
  /// Finishes and frees the objects that are not ready, without asking them again (rule G5).
  void ForceTheRest(std::size_t rounds_asked);

  [[nodiscard]] bool IsOver() const { return phase_ == Phase::Over; }
  [[nodiscard]] std::size_t CountNotReady() const { return not_ready_.size(); }

 private:
  enum class Phase : std::uint8_t { BeginDestroy, FinishDestroy, Free, Over };

  template <class Step>
  bool RunPhase(Allowance& allowance, std::chrono::nanoseconds& time_spent, Step&& step);
  void Enter(Phase phase);

  void Begin(Object& object);
  bool IsReady(Object& object);
  void Finish(Object& object);
  void Free(Object& object);

  HeapParts& heap_;
  CollectionStats& stats_;
  Phase phase_ = Phase::Over;
  std::vector<Object*> batch_;  // An object that is not ready leaves a null.
  std::size_t next_ = 0;
  std::vector<Object*> not_ready_;
};

}  // namespace actorlife::detail
