#pragma once

#include <actorlife/gc/subclass_of.hpp>
#include <actorlife/lifecycle/actor.hpp>

#include <concepts>

namespace actorlife {

/// A component that spawns an actor of its own, begins it and destroys it (rules C1 to C3).
class ChildActorComponent : public ActorComponent {
  ACTORLIFE_CLASS(ChildActorComponent, ActorComponent);

  explicit ChildActorComponent(ObjectInitializer& init) : Super(init) {}
  template <class Never = void>
  ChildActorComponent() : Super() {}  // Leads to Object's advice on constructors.

  /// Call it before the component registers, usually from a constructor. A child that exists already stays.
  template <std::derived_from<Actor> T>
  void SetChildActorClass() {
    SetChildActorClass(GetHeap().GetClass<T>());
  }
  void SetChildActorClass(TSubclassOf<Actor> type) { child_class_ = type; }
  [[nodiscard]] TSubclassOf<Actor> GetChildActorClass() const { return child_class_; }

  /// Null until Super::OnRegister, so in the parent's constructor too, and once the child has been destroyed.
  [[nodiscard]] Ref<Actor> GetChildActor() const { return IsValid(child_) ? child_ : nullptr; }

 protected:
  /// Call `Super`, which spawns the child into the parent's level.
  void OnRegister() override;
  /// Call `Super`, in which the child begins play.
  void BeginPlay() override;
  /// Call `Super`, which destroys the child.
  void OnUnregister() override;
  /// `Super` destroys a child that is still there, as it is between the two worlds of seamless travel.
  void OnComponentDestroyed() override;

 private:
  friend struct detail::Internals;

  static void Describe(ClassBuilder<ChildActorComponent>& properties);
  void OnMissingSuper(Event hook) final;

  TSubclassOf<Actor> child_class_;
  Ref<Actor> child_;
};

/// The actor whose child actor component holds this one, or null.
[[nodiscard]] Ref<Actor> GetParentActor(const Actor& actor);

template <>
inline constexpr bool detail::kIsBuiltIn<ChildActorComponent> = true;

}  // namespace actorlife
