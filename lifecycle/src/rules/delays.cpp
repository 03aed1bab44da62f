#include "rules/delays.hpp"

#include <actorlife/gc/host/hooks.hpp>
#include "world/engine_core.hpp"

namespace actorlife::detail {
namespace {

// No collection runs in this part of a frame, and a Delay is dropped when its owner's life ends.
void Resume(EngineCore& engine, Object& owner, TimerHandle delay) {
  if (const std::function<void()> resume = engine.timers.TakeDelay(delay))
    engine.RunCallback(owner, Event::Delay, resume);
}

}  // namespace

// Rule K4: a Delay resumes inside its object's Super::Tick if that runs, and otherwise just before the timers.
DueDelays::DueDelays(EngineCore& engine) : engine_(engine) {
  if (!engine.clock.IsFramePaused()) due_ = engine.timers.ListDueDelays();
  for (const DueTimer& delay : due_) {
    Playable* ticker = AsPlayable(*delay.owner);
    if (ticker == nullptr) continue;
    engine.ticks.RunInsideTick(*ticker, [&engine, ticker, handle = delay.handle] { Resume(engine, *ticker, handle); });
  }
}

void DueDelays::ResumeUnlessTheyWillTick() const {
  for (const DueTimer& delay : due_) {
    const Playable* ticker = AsPlayable(*delay.owner);
    if (ticker == nullptr || !engine_.ticks.WillTick(*ticker)) Resume(engine_, *delay.owner, delay.handle);
  }
}

}  // namespace actorlife::detail

// Rules K1 and K4: a Blueprint's Event Tick runs inside Super::Tick(), and then its Delays that are due.
void actorlife::Playable::RunBaseTick(float delta_seconds) {
  if (!detail::EnterBase(*this, Event::Tick) || !play_.MayTick()) return;
  detail::CallHook<Event::ReceiveTick>(*this, delta_seconds);
  play_.engine->ticks.RunWhatWaitsForTick(*this);
}
