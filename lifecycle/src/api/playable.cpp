#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/lifecycle/playable.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include "actor/internals.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"

namespace actorlife {
namespace {

/// The actor's Super::BeginPlay registers its own tick, and each component's just before that component's BeginPlay.
bool IsTickRegistered(Playable& object) {
  auto* component = Cast<ActorComponent>(&object);
  if (component != nullptr) return detail::StateOf(*component).stage >= detail::ComponentStage::BeginningPlay;
  return detail::PlayOf(object).phase != detail::PlayPhase::NotBegun;
}

void WarnOfTickDisabledTooEarly(const Playable& object) {
  detail::DispatcherOf(object).Raise(
      FindingCode::TickDisabledTooEarly,
      fmt::format("The tick of {} is switched off before Super::BeginPlay has registered it. As in Unreal, that does "
                  "nothing, and it will tick. Switch it off after Super, or let it start switched off: "
                  "SetStartWithTickEnabled(false), or 'tick: {{enabled: false}}' in a scenario.",
                  object.GetPathName()),
      &object);
}

}  // namespace

std::string_view ToString(EndPlayReason reason) {
  return detail::kEndPlayReasonNames.at(static_cast<std::size_t>(reason));
}

void Describe(EnumBuilder<TickGroup>& names) {
  names.Name("PrePhysics", TickGroup::PrePhysics);
  names.Name("DuringPhysics", TickGroup::DuringPhysics);
  names.Name("PostPhysics", TickGroup::PostPhysics);
  names.Name("PostUpdateWork", TickGroup::PostUpdateWork);
}

void TickSettings::Describe(StructBuilder<TickSettings>& fields) {
  fields.Property("CanEverTick", &TickSettings::can_ever_tick);
  fields.Property("Enabled", &TickSettings::enabled);
  fields.Property("Group", &TickSettings::group);
  fields.Property("Interval", &TickSettings::interval);
  fields.Property("WhenPaused", &TickSettings::when_paused);
  fields.Property("StartEnabled", &TickSettings::start_enabled);
  fields.Property("Unasked", &TickSettings::is_unasked);
}

Playable::Playable(ObjectInitializer& init) : Super(init) {
  play_.engine = &detail::EngineCore::Of(detail::HeapOf(*this));
}

// An ending has dropped these already, unless the constructor threw or the run was aborted.
Playable::~Playable() {
  if (play_.first_timer != detail::PlayState::kNone) play_.engine->timers.DropAll(*this, false);
}

void Playable::Describe(ClassBuilder<Playable>& properties) { properties.Property("TickSettings", &Playable::tick_); }

Engine& Playable::GetEngine() const { return play_.engine->facade; }

Ref<World> Playable::GetWorld() const {
  const detail::Level* level = play_.actor == nullptr ? nullptr : detail::StateOf(*play_.actor).level;
  return level == nullptr ? nullptr : &level->GetWorld();
}

void Playable::SetCanEverTick(bool can_tick) {
  tick_.can_ever_tick = can_tick;
  tick_.is_unasked = false;
  play_.engine->ticks.Update(*this);
}

void Playable::SetStartWithTickEnabled(bool enabled) {
  tick_.start_enabled = enabled;
  if (!IsTickRegistered(*this)) tick_.enabled = enabled;
}

// Rule T2: registering a tick switches it on if it is to start on, whatever was said before.
void Playable::SetTickEnabled(bool enabled) {
  if (!enabled && tick_.start_enabled && !IsTickRegistered(*this)) {
    const bool may_tick = HeaderOf(*this).Has(detail::kUnbuilt) || detail::CanEverTick(*this);
    if (may_tick && !IsDefaultObject()) WarnOfTickDisabledTooEarly(*this);
    return;
  }
  tick_.enabled = enabled;
  play_.engine->ticks.Update(*this);
}

void Playable::SetTickGroup(TickGroup group) {
  tick_.group = group;
  play_.engine->ticks.Update(*this);
}

void Playable::SetTickInterval(double seconds) {
  detail::RequireNotNegative(seconds, "a tick interval");
  tick_.interval = seconds;
  play_.engine->ticks.Update(*this);
}

void Playable::SetTickableWhenPaused(bool when_paused) { tick_.when_paused = when_paused; }

bool Playable::AddTickPrerequisite(Playable& prerequisite) {
  play_.engine->heap.RequireOwn(prerequisite.GetClass());
  return play_.engine->ticks.AddPrerequisite(*this, prerequisite);
}

void Playable::RemoveTickPrerequisite(Playable& prerequisite) {
  if (play_.extras == nullptr) return;
  std::erase(play_.extras->prerequisites, &prerequisite);
  play_.engine->ticks.Update(*this);
}

TimerHandle Playable::SetTimer(double seconds, std::function<void()> callback, const TimerOptions& options) {
  return TimerManager(play_.engine->timers).SetTimer(*this, seconds, std::move(callback), options);
}

}  // namespace actorlife
