#include "world/world_signals.hpp"

#include <actorlife/lifecycle/signals.hpp>

#include <map>
#include <string>

#include "world/engine_core.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {

struct WorldSignals {
  std::map<Event, WorldSignal> by_event;
};

WorldSignal& WorldSignalOf(EngineCore& engine, Event signal) {
  if (engine.world_signals == nullptr) engine.world_signals = std::make_shared<WorldSignals>();
  return engine.world_signals->by_event[signal];
}

// Rule S8: BringUp and TakeDown raise the delegates of a world, so a streamed level never does.
void RaiseWorldSignal(Event signal, World& world) {
  EngineCore& engine = StateOf(world).engine;
  const std::string level = StateOf(world).level_name.empty() ? world.GetName() : StateOf(world).level_name;
  if (engine.heap.tracer.IsOn()) engine.heap.tracer.Emit(AboutWorld(world), signal, level);
  if (engine.world_signals == nullptr) return;
  const Dispatcher::Frame frame(engine.heap.dispatcher, &HeaderOf(world), signal);
  engine.heap.dispatcher.Guard([&] { WorldSignalOf(engine, signal)(world, level); });
}

}  // namespace actorlife::detail
