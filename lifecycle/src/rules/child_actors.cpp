#include <fmt/format.h>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/child_actor_component.hpp>

#include "actor/pin.hpp"
#include "rules/birth.hpp"
#include "rules/ending.hpp"
#include "rules/spawn.hpp"
#include "world/level.hpp"

namespace actorlife::detail {
namespace {

template <class Matches>
bool AnyFromHereUp(const Actor& actor, Matches&& matches) {
  const Actor* ancestor = &actor;
  while (ancestor != nullptr && !matches(*ancestor)) ancestor = ParentOf(*ancestor);
  return ancestor != nullptr;
}

void MakeChildOf(ChildActorComponent& component, Actor& child) {
  Internals::Child(component) = &child;
  ExtrasOf(child).parent_component = &component;
}

// A level file saves a child as an actor of its own, and the component's reference to it.
bool AdoptSavedChild(ChildActorComponent& component, const Actor& parent) {
  Actor* child = std::exchange(Internals::Child(component), nullptr).Get();
  if (!IsValid(child) || HasEnded(*child) || StateOf(*child).level != StateOf(parent).level) return false;
  if (ParentOf(*child) != nullptr && ExtrasOf(*child).parent_component != &component) return false;
  if (AnyFromHereUp(parent, [&](const Actor& ancestor) { return &ancestor == child; })) return false;
  MakeChildOf(component, *child);
  if (!component.GetChildActorClass()) component.SetChildActorClass(child->GetClass());
  return true;
}

// Whether the class's default object has the same component with the same child, and so every instance does.
bool ComesWithTheClass(const ChildActorComponent& link) {
  const auto* defaults = Downcast<Actor>(PlayOf(link).actor->GetClass().GetDefaultObject());
  if (defaults == nullptr) return false;
  const ChildActorComponent* twin = defaults->FindComponent<ChildActorComponent>(link.GetName()).Get();
  return twin != nullptr && twin->GetChildActorClass().Get() == link.GetChildActorClass().Get();
}

const ActorComponent* LinkAbove(const Actor& actor) {
  return ParentOf(actor) != nullptr ? ExtrasOf(actor).parent_component.Get() : nullptr;
}

// An ancestor of the child's class is not enough, since the links down from it may have been added to that one actor.
// Those that a birth adds, as a Blueprint's does, show themselves by coming round a second time.
bool WouldSpawnWithoutEnd(const ChildActorComponent& component, const Actor& parent, const Class& type) {
  bool comes_with_classes = true;
  for (const ChildActorComponent* link = &component; link != nullptr;) {
    const Actor& holder = *PlayOf(*link).actor;
    comes_with_classes = comes_with_classes && ComesWithTheClass(*link);
    if (comes_with_classes && &holder.GetClass() == &type) return true;
    const bool is_alike = &holder.GetClass() == &parent.GetClass() && link->GetChildActorClass().Get() == &type;
    if (link != &component && is_alike && !parent.HasBegunPlay()) return true;
    link = Downcast<ChildActorComponent>(LinkAbove(holder));
  }
  return false;
}

bool IsItsOwnAncestor(const ChildActorComponent& component, const Actor& parent, const Class& type) {
  if (!WouldSpawnWithoutEnd(component, parent, type)) return false;
  DispatcherOf(component).Raise(
      FindingCode::InvalidValue,
      fmt::format("{} would spawn a {} inside another, which would do the same without end. It gets no child. Give the "
                  "component a class that does not lead back to its own actor's.",
                  component.GetPathName(), type.GetName()),
      &component);
  return true;
}

// Rule C3: the child is destroyed as its component unregisters. If their level is being hidden, it has ended play with
// the rest, and only has to go.
void DestroyChild(ChildActorComponent& component) {
  Actor* child = component.GetChildActor().Get();
  if (child == nullptr) return;
  const RuleScope destroying(*child, "C3",
                             {.events = {Event::DestroyActor},
                              .choice = "A child actor is destroyed after its parent's EndPlay and OnDestroyed."});
  const Actor* parent = PlayOf(component).actor;
  const bool was_asked_for = StateOf(component).stage >= ComponentStage::Ending || parent->IsActorBeingDestroyed();
  if (was_asked_for || !HasEnded(*child)) return DestroyActor(*child);
  if (child->IsActorBeingDestroyed() || StateOf(*child).level->stage != LevelStage::Hiding) return;
  const ActorPin pin(child);
  UnregisterComponents(*child);
  const RuleScope hiding(
      *child, "C3",
      {.events = {Event::PendingKill},
       .basis = Basis::Chosen,
       .choice =
           "A hidden level's child actor goes as its component unregisters. Showing the level builds a new one."});
  if (IsValid(child)) MakePendingKill(*child);
}

// Rule C1: the child is spawned as its component registers, into the parent's level, and does not begin play yet.
void SpawnChild(ChildActorComponent& component) {
  Actor* parent = PlayOf(component).actor;
  if (!component.IsRegistered() || HasEnded(*parent) || AdoptSavedChild(component, *parent)) return;
  const Class* type = component.GetChildActorClass().Get();
  if (type == nullptr || IsItsOwnAncestor(component, *parent, *type)) return;
  if (!parent->HasAuthority()) {  // A child that replicates arrives by itself, as a copy.
    const auto* defaults = Downcast<Actor>(type->GetDefaultObject());
    if (defaults != nullptr && defaults->GetIsReplicated()) return;
  }

  const std::function<void(Actor&)> introduce = [&](Actor& child) {
    MakeChildOf(component, child);
    child.AttachToActor(*parent);
  };
  const RuleScope claim(component, "C1",
                        {.events = {Event::SpawnActor},
                         .choice = "A child actor's spawn leaves out BeginPlay. It is attached to its parent, has no "
                                   "owner, and is never copied."});
  Level& level = *StateOf(*parent).level;
  Actor* child = SpawnActor(level.GetWorld(), *type, {.transform = parent->GetActorTransform()},
                            {.level = &level, .introduce = &introduce, .cause = EventCause::ChildActor});
  // Its constructor may have destroyed the component, which did not know of it yet.
  if (child != nullptr && !component.IsRegistered()) DestroyActor(*child);
}

// Rule C2: the child begins play inside its component's BeginPlay.
void BeginChild(ChildActorComponent& component) {
  Actor* child = component.GetChildActor().Get();
  if (child == nullptr || StateOf(*child).stage != ActorStage::Initialized) return;
  const ActorPin pin(child);
  const RuleScope rule(*child, "C2");
  BeginPlay(*child);
}

/// A kept actor takes its children with it (rule S3).
bool IsOnlyTravelling(ChildActorComponent& component) {
  const Actor* parent = PlayOf(component).actor;
  return parent != nullptr && StateOf(*parent).is_travelling && !HasEnded(*parent) &&
         StateOf(component).stage < ComponentStage::Ending && (component.GetChildActor() || component.HasBegunPlay());
}

}  // namespace

}  // namespace actorlife::detail

// What Super does

namespace actorlife {

using detail::EnterBase;

void ChildActorComponent::OnRegister() {
  if (!EnterBase(*this, Event::OnRegister) || detail::IsOnlyTravelling(*this)) return;
  detail::SpawnChild(*this);
  // It may have been registered again in play (rule B10).
  if (detail::PlayOf(*this).phase == detail::PlayPhase::Started) detail::BeginChild(*this);
}

void ChildActorComponent::BeginPlay() {
  if (detail::AwaitsBase(*this, Event::BeginPlay)) {
    detail::StartTicking(*this, detail::PlayPhase::Started);
    if (HasBegunPlay()) detail::BeginChild(*this);
  }
  Super::BeginPlay();
}

void ChildActorComponent::OnUnregister() {
  if (EnterBase(*this, Event::OnUnregister) && !detail::IsOnlyTravelling(*this)) detail::DestroyChild(*this);
}

void ChildActorComponent::OnComponentDestroyed() {
  if (EnterBase(*this, Event::OnComponentDestroyed) && IsValid(this)) detail::DestroyChild(*this);
}

// Rule E9: no child outlives its component.
void ChildActorComponent::OnMissingSuper(Event hook) {
  Super::OnMissingSuper(hook);
  if (detail::IsOnlyTravelling(*this)) return;
  if (hook == Event::OnRegister) detail::DispatcherOf(*this).RaiseMissingSuper("It gets no child actor.");
  if (hook == Event::OnUnregister)
    detail::DispatcherOf(*this).RaiseMissingSuper("Its child stays until the component is destroyed.");
  if (hook == Event::OnComponentDestroyed && IsValid(this)) detail::DestroyChild(*this);
}

}  // namespace actorlife
