#include "rules/frame.hpp"

#include <actorlife/lifecycle/plugin/pool_steps.hpp>
#include "rules/delays.hpp"
#include "rules/streaming.hpp"
#include "rules/tickables.hpp"
#include "rules/timers.hpp"
#include "rules/widgets.hpp"
#include "world/engine_core.hpp"

namespace actorlife::detail {
namespace {

void AdvanceClock(EngineCore& engine, std::optional<Flicks> length) {
  length ? engine.clock.Advance(*length) : engine.clock.Advance();
  engine.heap.tracer.SetClock(engine.clock.GetFrame(), ToSeconds(engine.clock.GetRealTime()));
}

void TickPlainObjects(EngineCore& engine) {
  if (engine.clock.IsFramePaused()) return;
  const auto delta = static_cast<float>(engine.clock.GetDelta());
  engine.role->Tick(delta);
  TickTickables(engine, delta);
  engine.ticks.RunLatecomers();
}

void TickAndFireTimers(EngineCore& engine) {
  const Dispatcher::Operation operation(engine.heap.dispatcher);  // So that requests wait for the end of the frame.
  if (WantsPrewarming(engine.facade)) engine.recyclers.ForEach([](Recycler& recycler) { recycler.OnFrameStarting(); });

  const DueDelays delays(engine);
  engine.ticks.RunGroup(TickGroup::PrePhysics);
  engine.ticks.RunGroup(TickGroup::DuringPhysics);
  engine.ticks.RunGroup(TickGroup::PostPhysics);
  delays.ResumeUnlessTheyWillTick();
  FireDueTimers(engine);
  ShowSomeActors(engine);
  engine.ticks.RunLatecomers();
  TickPlainObjects(engine);
  engine.ticks.RunGroup(TickGroup::PostUpdateWork);
  delays.ResumeUnlessTheyWillTick();  // Those whose Tick was switched off after all.
  engine.ticks.RunLatecomers();
  engine.ticks.EndFrame();
}

void CollectIfDue(EngineCore& engine) {
  if (engine.IsCollectionDue() && !engine.has_quit && !engine.requests.HasCollectionQueued())
    engine.Collect("interval");
}

void PurgeOneSlice(EngineCore& engine) {
  if (engine.options.incremental_purge) engine.heap.Purge(*engine.options.incremental_purge);
}

}  // namespace

// Rule T1: the game runs first, and what had to wait for a moment with no callback on the stack runs last.
void RunFrame(EngineCore& engine, std::optional<Flicks> length) {
  ACTORLIFE_CHECK(!engine.requests.MustWait(), "no callback is running");
  const Flicks start = engine.clock.GetRealTime();
  AdvanceClock(engine, length);
  engine.RunWhole([&] { engine.role->BeginFrame(); });
  TickAndFireTimers(engine);
  TickWidgets(engine, static_cast<float>(ToSeconds(engine.clock.GetRealTime() - start)));
  engine.RunWhole([&] { engine.role->EndFrame(); });
  engine.requests.Drain();
  CollectIfDue(engine);
  engine.requests.Drain();
  engine.MarkOneSlice();
  PurgeOneSlice(engine);
  engine.RunWhole([&] { engine.role->AfterFrame(length); });
  engine.requests.ReachSafePoint();
}

}  // namespace actorlife::detail
