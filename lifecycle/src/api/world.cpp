#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/arrange.hpp>
#include <actorlife/lifecycle/world.hpp>

#include <algorithm>
#include <cmath>

#include "rules/spawn.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/world_state.hpp"

namespace actorlife {
namespace {

std::vector<Actor*> FindableInOrder(std::vector<Actor*> actors) {
  std::erase_if(actors, [](const Actor* actor) { return !detail::IsFindable(*actor); });
  detail::SortActors(actors);
  return actors;
}

/// Rule B9: Unreal does not promise which actor a query finds first.
std::vector<Actor*> AsQueried(std::vector<Actor*> actors, detail::HeapCore& heap, std::string_view sought) {
  if (heap.GetOrdering() == nullptr) return actors;
  const OrderSite site{.event = Event::SpawnActor, .kind = OrderKind::Query, .subject = std::string(sought)};
  detail::Arrange(heap, site, std::span(actors), [](const Actor* actor) { return actor->GetName(); });
  return actors;
}

std::vector<Weak<Actor>> ToWeak(const std::vector<Actor*>& actors) { return {actors.begin(), actors.end()}; }

}  // namespace

World::World(ObjectInitializer& init)
    : Super(init), state_(std::make_unique<detail::WorldState>(detail::EngineCore::Of(detail::HeapOf(*this)))) {
  // Its levels, their actors and so on take this from their outers.
  HeaderOf(*this).scope = detail::HeapOf(*this).names.AcquireForEver(GetName()) & 0xFFFFFFU;
}

World::~World() = default;

Actor* World::Spawn(const Class& type, const SpawnOptions& options, bool deferred) {
  return detail::SpawnActor(*this, type, options, {.deferred = deferred});
}

Actor* World::Spawn(const Class* type, const SpawnOptions& options, bool deferred) {
  if (type != nullptr) return Spawn(*type, options, deferred);
  detail::Dispatcher& dispatcher = detail::DispatcherOf(*this);
  dispatcher.Raise(
      FindingCode::NullClass,
      fmt::format("{} tried to spawn from a TSubclassOf that holds no class, so the spawn gives null. Give "
                  "the property a class in the constructor or in the level.",
                  dispatcher.DescribeCaller()));
  return nullptr;
}

Actor* World::Find(std::string_view name) const { return state_->names.Find(*this, name); }

std::vector<Actor*> World::Gather(const Class& type) const {
  std::vector<Actor*> actors;
  for (const detail::Level* level : state_->levels) {
    if (!level->IsUnloaded()) level->Gather(&type, actors);
  }
  return FindableInOrder(std::move(actors));
}

std::vector<Actor*> World::Query(const Class& type) const {
  return AsQueried(Gather(type), detail::HeapOf(*this), type.GetName());
}

std::vector<Weak<Actor>> World::GetActorsOfClass(const Class& type) const { return ToWeak(Query(type)); }

std::vector<Weak<Actor>> World::GetActorsWithTag(std::string_view tag) const {
  return ToWeak(AsQueried(FindableInOrder(state_->tags.Gather(tag)), detail::HeapOf(*this), tag));
}

bool World::HasBegunPlay() const { return state_->stage == detail::WorldStage::Playing; }

// The engine has one clock, which only the playing world may set.

void World::SetPaused(bool paused) {
  if (state_->engine.world == this) state_->engine.clock.SetPaused(paused);
}

bool World::IsPaused() const { return state_->engine.world == this && state_->engine.clock.IsPauseWanted(); }

void World::SetTimeDilation(double factor) {
  if (!std::isfinite(factor)) throw Error("a time dilation must be a finite number");
  const double clamped = std::clamp(factor, 0.0001, 20.0);
  if (clamped != factor) {
    detail::DispatcherOf(*this).Raise(
        FindingCode::DilationOutOfRange,
        fmt::format("The time dilation of {} is set to {}. As in Unreal, it is kept between 0.0001 and 20, so it "
                    "becomes {}. To stop time, pause the world.",
                    GetName(), detail::FormatReal(factor), detail::FormatReal(clamped)),
        detail::AboutWorld(*this));
  }
  if (state_->engine.world == this) state_->engine.clock.SetDilation(clamped);
}

double World::GetTimeDilation() const { return state_->engine.world == this ? state_->engine.clock.GetDilation() : 1; }

Engine& World::GetEngine() const { return state_->engine.facade; }

TimerManager World::GetTimerManager() const { return TimerManager(state_->engine.timers); }

void World::VisitHeldObjects(detail::EdgeVisitor& visitor) {
  for (const detail::Level* level : state_->levels) {
    visitor.Hold(*level, [&] { return "Levels[" + level->GetName() + ']'; });
  }
  for (const auto& entry : state_->viewport.widgets) {
    const UserWidget* widget = entry.second.Get();
    if (widget != nullptr) visitor.Hold(*widget, [&] { return "Viewport[" + widget->GetName() + ']'; });
  }
}

}  // namespace actorlife
