#pragma once

#include <actorlife/gc/collection.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <optional>
#include <string_view>

#include "collect/incremental_marker.hpp"
#include "collect/purger.hpp"

namespace actorlife::detail {

/// Runs collections: mark, sweep and purge.
///
///     at once:      Collect      -> MarkReachable -> ObjectTable::SweepUnmarked -> Purger::Run
///     over frames:  BeginMarking,  then Mark until IncrementalMarker has swept,  then Purge until the Purger is over
class Collector {
 public:
  explicit Collector(HeapParts& heap) : heap_(heap), purger_(heap, last_) {}

  // Each is described at HeapCore's function of the same name.
  void Collect(std::string_view cause, Collection extent);
  void BeginMarking(std::string_view cause);
  void Mark(const MarkBudget& budget, Collection extent);
  void Purge(const PurgeBudget& budget);
  void CollectBlocking();
  void DestroyEverything();

  /// Frees every object with no callback but its destructor, after a run has failed.
  void AbandonEverything() noexcept;

  /// The write barrier.
  void Shade(const Slot& slot) noexcept;

  [[nodiscard]] bool IsPurging() const { return !purger_.IsOver(); }
  [[nodiscard]] const CollectionStats& GetLast() const { return last_; }

 private:
  [[nodiscard]] Dispatcher::Operation Enter(Event event, std::string_view detail = {});
  void StartCollection();
  void FindUnreachable();
  void FinishMarking();
  void GiveUpMarking() noexcept;
  void MarkAtOnce();
  void Sweep();
  void RunPurger(const PurgeBudget& budget = {});
  void PurgeUntilAllAreReady();

  HeapParts& heap_;
  CollectionStats last_;
  Purger purger_;
  std::vector<Object*> marking_queue_;
  std::optional<IncrementalMarker> marking_;  // While one over frames is under way.
};

}  // namespace actorlife::detail
