#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/lifecycle/actor.hpp>
#include <actorlife/lifecycle/blueprint.hpp>

#include <algorithm>

#include "actor/attachment.hpp"
#include "actor/component_list.hpp"
#include "actor/spawn_values.hpp"
#include "actor/stages.hpp"
#include "rules/construction.hpp"
#include "rules/ending.hpp"
#include "rules/short_lives.hpp"
#include "rules/spawn.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/world_state.hpp"

namespace actorlife {
namespace {

detail::TagIndex* FindTagIndex(const Actor& actor) {
  const detail::ActorState& state = detail::StateOf(actor);
  return state.level_index != detail::PlayState::kNone ? &detail::StateOf(state.level->GetWorld()).tags : nullptr;
}

void UpdateTagIndex(Actor& actor) {
  if (detail::PlayableExtras* extras = detail::FindExtras(actor)) extras->tag_set.reset();
  if (detail::TagIndex* index = FindTagIndex(actor)) index->Update(actor);
}

void UpdateTicks(Actor& actor) {
  detail::TickScheduler& ticks = detail::EngineOf(actor).ticks;
  ticks.Update(actor);
  for (ActorComponent* component : detail::StateOf(actor).components) ticks.Update(*component);
}

}  // namespace

Actor::Actor(ObjectInitializer& init) : Super(init) {
  detail::PlayOf(*this).actor = this;
  state_.level = detail::Downcast<detail::Level>(GetOuter());
}

// It still has components here only if its constructor threw.
Actor::~Actor() {
  for (ActorComponent* component : state_.components) detail::PlayOf(*component).actor = nullptr;
  if (attach_parent_) DetachFromActor();
  // An aborted run leaves a lifespan running, and stopping it needs the Actor, which has gone by ~Playable.
  if (state_.life_span_timer != detail::PlayState::kNone) detail::EngineOf(*this).timers.DropAll(*this, false);
}

void Actor::Describe(ClassBuilder<Actor>& properties) {
  properties.Property("InitialLifeSpan", &Actor::life_span_);
  properties.Property("CustomTimeDilation", &Actor::time_dilation_);
  properties.Property("Transform", &Actor::transform_);
  properties.ReplicatedUsing("Owner", &Actor::owner_, &Actor::OnRep_Owner);
  properties.Property("AttachParentActor", &Actor::attach_parent_);
  properties.Property("Tags", &Actor::tags_);
}

void detail::DeclareBlueprintComponent(Actor& actor, const Class& type, std::string_view name) {
  HeapOf(actor).RequireOwn(type);
  auto& declared = ExtrasOf(actor).blueprint_components;
  const auto has_the_name = [&](const auto& other) { return EqualsIgnoringCase(other.name, name); };
  std::string_view fault;
  if (StateOf(actor).stage != ActorStage::Constructing) {
    fault = "that can be done only in the constructor; use AddComponent later";
  } else if (type.GetKind() != ObjectKind::Component) {
    fault = "its class is not a component's";
  } else if (name.empty() || actor.FindComponent(name) || std::any_of(declared.begin(), declared.end(), has_the_name)) {
    fault = "it needs a name that no other component has";
  }
  if (!fault.empty()) {
    throw Error(fmt::format("cannot give {} the Blueprint component '{}': {}", actor.GetName(), name, fault));
  }
  declared.push_back({&type, std::string(name)});
}

void RerunConstructionScripts(Actor& actor) {
  const detail::ActorState& state = detail::StateOf(actor);
  detail::Dispatcher& dispatcher = detail::DispatcherOf(actor);
  const bool is_loaded = state.stage == detail::ActorStage::Registered && !state.awaits_finish;
  if (!is_loaded || !detail::StateOf(*actor.GetWorld()).IsEditor()) {
    return dispatcher.Raise(FindingCode::InvalidValue,
                            fmt::format("{} tried to construct {} again, and nothing happens: only an actor that the "
                                        "editor has loaded is constructed after an edit.",
                                        dispatcher.DescribeCaller(), actor.GetName()),
                            &actor);
  }
  if (dispatcher.MayStartMore()) detail::ConstructAfterEdit(actor);
}

void Actor::FinishSpawning() { detail::FinishSpawningActor(*this); }

void Actor::Destroy() {
  if (state_.ticket != nullptr && detail::RecycleTheShortWay(*this)) return;
  if (HasAuthority()) return detail::DestroyActor(*this);
  if (detail::HasEnded(*this)) return;
  detail::Dispatcher& dispatcher = detail::DispatcherOf(*this);
  dispatcher.Raise(FindingCode::NoAuthority,
                   fmt::format("{} tried to destroy {}, which is a copy of the server's actor. As in Unreal, nothing "
                               "happens. Destroy it on the server, or test HasAuthority first.",
                               dispatcher.DescribeCaller(), GetName()),
                   this);
}

bool Actor::HasAuthority() const {
  if (state_.was_spawned) return !state_.was_spawned_as_copy;
  const bool is_placed = state_.stage != detail::ActorStage::Constructing && state_.level != nullptr;
  return !state_.replicates || !is_placed || !detail::EngineOf(*this).role->LoadsCopies();
}

void Actor::SetInitialLifeSpan(double seconds) {
  detail::RequireNotNegative(seconds, "a lifespan");
  life_span_ = seconds;
}

void Actor::SetLifeSpan(double seconds) {
  SetInitialLifeSpan(seconds);
  if (HasBegunPlay()) detail::EngineOf(*this).timers.RestartLifeSpan(*this);
}

double Actor::GetLifeSpan() const { return detail::EngineOf(*this).timers.GetLifeSpanLeft(*this); }

void Actor::SetCustomTimeDilation(float factor) {
  detail::RequireNotNegative(factor, "a time dilation");
  time_dilation_ = factor;
  UpdateTicks(*this);
}

Ref<ActorComponent> Actor::AddComponent(const Class& type, std::string_view name, ComponentOptions options) {
  if (options.auto_register) return detail::AddComponent(*this, type, name);
  const auto leave_out = [](ActorComponent& component) { detail::PlayOf(component).is_left_unregistered = true; };
  return detail::AddComponent(*this, type, name, leave_out);
}

std::vector<Ref<ActorComponent>> Actor::GetComponents() const {
  std::vector<Ref<ActorComponent>> components(state_.components.begin(), state_.components.end());
  // A collection may reach a component's BeginDestroy before its actor's, and a reference to it then reads null.
  std::erase_if(components, [](const Ref<ActorComponent>& component) { return !component; });
  return components;
}

Ref<ActorComponent> Actor::FindComponent(const Class& type, std::string_view name) const {
  if (!name.empty()) return detail::FindComponentCalled(*this, name, type);
  for (ActorComponent* component : state_.components) {
    if (component->GetClass().IsChildOf(type)) return component;
  }
  return nullptr;
}

void Actor::AddTag(std::string_view tag) {
  if (ActorHasTag(tag)) return;
  tags_.emplace_back(tag);
  if (detail::PlayableExtras* extras = detail::FindExtras(*this); extras != nullptr && extras->tag_set != nullptr) {
    extras->tag_set->emplace(tag);
  }
  if (detail::TagIndex* index = FindTagIndex(*this)) index->Add(*this, tags_.back());
}

void Actor::RemoveTag(std::string_view tag) {
  const auto is_it = [&](const std::string& own) { return detail::EqualsIgnoringCase(own, tag); };
  if (std::erase_if(tags_, is_it) != 0) UpdateTagIndex(*this);
}

bool Actor::ActorHasTag(std::string_view tag) const {
  if (tags_.size() > detail::kMostSearchedInTurn) {
    std::unique_ptr<detail::NameSet>& set = detail::ExtrasOf(*this).tag_set;
    if (set == nullptr) set = std::make_unique<detail::NameSet>(tags_.begin(), tags_.end());
    return set->contains(tag);
  }
  return std::any_of(tags_.begin(), tags_.end(),
                     [&](const std::string& own) { return detail::EqualsIgnoringCase(own, tag); });
}

std::string Actor::GetActorLabel() const {
  std::string label = detail::HeapOf(*this).names.LabelOf(HeaderOf(*this));
  return label.empty() ? GetName() : label;
}

void Actor::VisitHeldObjects(detail::EdgeVisitor& visitor) {
  for (const ActorComponent* component : state_.components) {
    visitor.Hold(*component, [&] { return "Components[" + component->GetName() + ']'; });
  }
}

void Actor::OnBuilt() { detail::MoveToStage(*this, detail::ActorStage::Constructed); }

// Its components and its level may be freed before it is.
void Actor::OnCollected() {
  detail::ForgetComponents(*this);
  state_.level = nullptr;
  state_.level_index = detail::PlayState::kNone;
  // A pool still has it only if its spawn ran out of memory before it reached its level.
  if (state_.ticket != nullptr) state_.ticket->recycler->LetGo(*this);
  if (state_.stage < detail::ActorStage::PendingKill) detail::MoveToStage(*this, detail::ActorStage::PendingKill);
  if (detail::PlayableExtras* extras = detail::FindExtras(*this)) {
    extras->attached.clear();
    extras->listed_with = nullptr;
  }
}

void Actor::OnPropertyWritten(const Property& property) {
  if (state_.awaits_finish) detail::NoteSpawnSetValue(*this, *this, property);
  if (!property.IsBuiltIn()) return;
  UpdateTicks(*this);
  UpdateTagIndex(*this);
  detail::SyncAttachment(*this);
}

}  // namespace actorlife
