#include <actorlife/framework/game_signals.hpp>
#include <actorlife/framework/plugin/game_core.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <map>

namespace actorlife::detail {

struct GameSignals {
  std::map<Event, LevelSignal> by_event;
};

LevelSignal& GameCore::GetSignal(Event signal) {
  if (signals_ == nullptr) signals_ = std::make_shared<GameSignals>();
  return signals_->by_event[signal];
}

void GameCore::Raise(Event signal, const std::string& level) {
  const Ref<World> world = engine->GetWorld();
  if (!world) return;
  HeapCore& heap = HeapOf(*world);
  if (heap.tracer.IsOn()) heap.tracer.Emit(Tracer::AboutEngine(world->GetName(), world->GetName()), signal, level);
  if (signals_ == nullptr) return;
  const Dispatcher::Frame frame(heap.dispatcher, &HeaderOf(*world), signal);
  heap.dispatcher.Guard([&] { GetSignal(signal)(level); });
}

}  // namespace actorlife::detail
