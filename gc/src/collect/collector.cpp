#include "collect/collector.hpp"

#include <actorlife/base/check.hpp>
#include <actorlife/gc/host/object_hooks.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include "collect/marker.hpp"
#include "collect/marking_report.hpp"
#include "collect/scopes.hpp"
#include "collect/verifier.hpp"
#include "dispatch/state_tracer.hpp"
#include "object/heap_parts.hpp"

namespace actorlife::detail {
namespace {

constexpr std::size_t kBlockingRounds = 1000;

}  // namespace

// Rule G3: find what no root leads to, and destroy it.
void Collector::Collect(std::string_view cause, Collection extent) {
  Mark({}, Collection::Whole);
  const Dispatcher::Operation operation = Enter(Event::CollectGarbage, cause);
  FindUnreachable();
  if (extent == Collection::Whole) RunPurger();
}

// Rule G8: the same collection, but its marking is left to the slices.
void Collector::BeginMarking(std::string_view cause) {
  const Dispatcher::Operation operation = Enter(Event::CollectGarbage, cause);
  StartCollection();
  if (StateTracer* state = heap_.tracer.GetStateTracer()) state->CatchUpFully();
  try {
    marking_.emplace(heap_, last_, marking_queue_);
  } catch (...) {
    GiveUpMarking();
    throw;
  }
}

void Collector::Mark(const MarkBudget& budget, Collection extent) {
  if (!marking_) return;
  const Dispatcher::Operation operation = Enter(Event::MarkSlice);
  try {
    if (!marking_->RunSlice(budget)) return;
    FinishMarking();
  } catch (...) {
    GiveUpMarking();
    throw;
  }
  if (extent == Collection::Whole) RunPurger();
}

// The marker's own copies of references are not stores of the program's.
void Collector::Shade(const Slot& slot) noexcept {
  if (marking_ && !heap_.IsInMarker()) marking_->Shade(slot);
}

void Collector::Purge(const PurgeBudget& budget) {
  if (!IsPurging()) return;
  const Dispatcher::Operation operation = Enter(Event::PurgeSlice);
  RunPurger(budget);
}

// Rule G5: when this returns, every unreachable object has been freed.
void Collector::CollectBlocking() {
  Mark({}, Collection::Whole);
  const RuleScope rule(heap_, "G5");
  const Dispatcher::Operation operation = Enter(Event::CollectGarbage, "blocking");
  FindUnreachable();
  PurgeUntilAllAreReady();
}

void Collector::DestroyEverything() {
  GiveUpMarking();
  if (heap_.stats.objects == 0) return;
  const RuleScope rule(heap_, "E3");
  const Dispatcher::Operation operation = Enter(Event::CollectGarbage, "shutdown");
  RunPurger();
  last_ = {};
  for (const std::unique_ptr<Class>& type : heap_.classes.All()) {
    LayoutOf(*type).default_parts.clear();
    LayoutOf(*type).default_started = false;
  }
  Sweep();  // Nothing is marked.
  PurgeUntilAllAreReady();
  ACTORLIFE_CHECK(heap_.stats.objects == 0, "nothing can be created while everything is destroyed");
}

void Collector::AbandonEverything() noexcept {
  GiveUpMarking();
  heap_.tracer.RemoveAllSinks();
  heap_.tracer.SetInDestructor(true);
  const Busy busy(heap_, CollectorActivity::Purging);
  const Dispatcher::Operation operation(heap_.dispatcher);
  heap_.table.ForEachObject([](Object& object) {
    SetSlotState(*HeaderOf(object).slot, SlotState::Destroying);
    ObjectHooks::OnCollected(object);
  });
  heap_.table.ForEachObject([&](Object& object) { heap_.factory.Free(object); });
}

Dispatcher::Operation Collector::Enter(Event event, std::string_view detail) {
  ACTORLIFE_CHECK(heap_.dispatcher.GetNesting() == 0, "no collection runs while a callback is on the stack (rule G4)");
  return {heap_.dispatcher, [=](Tracer& tracer) { tracer.Emit(Tracer::AboutEngine("Collector"), event, detail); }};
}

void Collector::StartCollection() {
  ACTORLIFE_CHECK(!marking_, "one marking ends before the next starts");
  RunPurger();  // What the last marking found must be gone before the next starts.
  heap_.roots.BeforeMarking();
  heap_.TakeCollectionRequest();  // This collection answers it.
  last_ = {};
  ++heap_.stats.collections;
}

void Collector::FindUnreachable() {
  StartCollection();
  try {
    MarkAtOnce();
    Sweep();
  } catch (...) {
    heap_.table.ClearMarks();
    throw;
  }
}

// Rule G1: whatever the roots lead to stays. Strong references to PendingKill objects are nulled on the way (rule G2).
void Collector::MarkAtOnce() {
  const MarkingReport report(heap_);
  MarkReachable(heap_, last_);
  if (heap_.options.verify) VerifyMarking(heap_, last_);
  last_.objects_unreachable = heap_.table.CountCandidates() - last_.objects_marked;
  heap_.stats.objects_marked += last_.objects_marked;
  report.Trace(last_);
}

void Collector::FinishMarking() {
  std::vector<Object*> unreachable;
  {
    const Busy busy(heap_, CollectorActivity::Marking);
    if (heap_.options.verify) VerifyMarking(heap_, last_);
    const Stopwatch stopwatch(last_.sweep_time);
    unreachable = marking_->Sweep();
  }
  marking_.reset();
  last_.objects_marked = heap_.table.CountCandidates();
  last_.objects_unreachable = unreachable.size();
  heap_.stats.objects_marked += last_.objects_marked;
  purger_.Start(std::move(unreachable));
  TraceMark(heap_, last_);
  heap_.tracer.NoteChoice("G8", "The last slice of a marking looks again at the roots and at every container.");
  if (StateTracer* state = heap_.tracer.GetStateTracer()) state->CatchUpFully();
}

void Collector::GiveUpMarking() noexcept {
  marking_.reset();
  heap_.table.ClearMarks();
}

// What was not marked is unreachable, and goes to the purger.
void Collector::Sweep() {
  last_.objects_unreachable = heap_.table.CountCandidates() - last_.objects_marked;
  {
    const Stopwatch stopwatch(last_.sweep_time);
    purger_.Start(heap_.table.SweepUnmarked(last_.objects_unreachable));
  }
  if (StateTracer* state = heap_.tracer.GetStateTracer()) state->CatchUpFully();
}

void Collector::RunPurger(const PurgeBudget& budget) {
  if (!IsPurging()) return;
  const Busy busy(heap_, CollectorActivity::Purging);
  ++last_.slices;
  purger_.Run(budget);
}

void Collector::PurgeUntilAllAreReady() {
  RunPurger();
  const Busy busy(heap_, CollectorActivity::Purging);
  for (std::size_t round = 1; round < kBlockingRounds && purger_.CountNotReady() != 0; ++round) {
    purger_.Start({});
    purger_.Run({});
  }
  if (purger_.CountNotReady() != 0) purger_.ForceTheRest(kBlockingRounds);
}

}  // namespace actorlife::detail
