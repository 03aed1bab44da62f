#pragma once

#include <actorlife/lifecycle/playable.hpp>

#include <cstdint>

namespace actorlife {

class ActorComponent;

namespace detail {

/// How far a component has come. Each callback is given only to a component in the stage before it.
enum class ComponentStage : std::uint8_t {
  Constructing,
  Constructed,
  Created,
  Registered,
  Initialized,
  BeginningPlay,
  Playing,
  Ending,  // It is being destroyed alone.
  Destroyed,
};

struct ComponentList;
struct ComponentLinks {
  ActorComponent* previous = nullptr;
  ActorComponent* next = nullptr;
};

struct ComponentState {
  ComponentStage stage = ComponentStage::Constructing;
  // What has been done that an ending must undo.
  bool registered = false;
  bool initialized = false;
  bool was_ever_registered = false;
  bool active = false;
  bool made_by_construction = false;  // In the editor, by its actor's construction (rule K6).
};

}  // namespace detail

/// A part of an actor. Create one with CreateDefaultSubobject or Actor::AddComponent. It ticks in DuringPhysics unless
/// told otherwise. Anything may be called from its hooks, though a spawn fails while the world ends (rule E8).
class ActorComponent : public Playable {
  ACTORLIFE_CLASS(ActorComponent, Playable);
  static constexpr ObjectKind kKind = ObjectKind::Component;
  static constexpr detail::HostNeeds kHostNeeds{.watches_collection = true};

  explicit ActorComponent(ObjectInitializer& init);
  template <class Never = void>
  ActorComponent() : Super() {}  // Leads to Object's advice on constructors.

  [[nodiscard]] Ref<Actor> GetOwner() const;
  /// True as OnRegister starts, and false again as OnUnregister starts.
  [[nodiscard]] bool IsRegistered() const { return state_.registered; }
  /// For one that was added without `auto_register`, or unregistered. It catches up with its actor inside this call,
  /// with no second BeginPlay (rule B10). Does nothing to any other, or if the actor is ending.
  void RegisterComponent();
  /// Runs OnUnregister and stops the tick, with no EndPlay. Does nothing unless it is registered.
  void UnregisterComponent();

  /// Asks for Activate before play.
  void SetAutoActivate(bool auto_activate) { auto_activate_ = auto_activate; }
  /// Asks for InitializeComponent, and so for UninitializeComponent.
  void SetWantsInitializeComponent(bool wants) { wants_initialize_ = wants; }

  /// Switches the component on, and lets it tick. The engine calls this just before InitializeComponent if the
  /// component auto-activates. `Super` does nothing to one that is active already.
  virtual void Activate();
  /// Switches an active component off, and stops its tick.
  virtual void Deactivate();
  [[nodiscard]] bool IsActive() const { return state_.active; }

  /// Ends this component alone, in the order in which an actor ends (rule E1).
  void Destroy() final;
  /// Unreal's spelling of the same.
  void DestroyComponent() { Destroy(); }

 protected:
  ~ActorComponent() override;

  /// Runs after construction if the component was spawned with its actor or added to it, but not if it was loaded.
  virtual void OnComponentCreated() {}
  /// Runs as the component joins the world, in the editor too. Later components have not joined yet.
  virtual void OnRegister() {}
  /// Runs after the actor's PreInitializeComponents, if asked for.
  virtual void InitializeComponent() {}
  /// Runs inside the actor's Super::BeginPlay. Call `Super`.
  void BeginPlay() override;
  /// Runs inside the actor's Super::EndPlay. Call `Super`.
  void EndPlay(EndPlayReason reason) override;
  /// Runs after the actor's EndPlay, if InitializeComponent ran.
  virtual void UninitializeComponent() {}
  /// Runs as the component leaves the world, if it had joined.
  virtual void OnUnregister() {}
  /// Runs last when the component or its actor is destroyed. When the world or the level ends, it comes later, inside
  /// Super::BeginDestroy, where the owner may be gone and no object can be created (rule G3).
  virtual void OnComponentDestroyed() {}
  /// Call `Super`, which runs OnComponentDestroyed if that is still owed.
  void BeginDestroy() override;
  void OnMissingSuper(Event hook) override;

 private:
  friend struct detail::ComponentList;
  friend struct detail::Internals;

  static void Describe(ClassBuilder<ActorComponent>& properties);
  void OnBuilt() final;
  void OnCollected() final;
  void OnPropertyWritten(const Property& property) final;

  bool auto_activate_ = false;
  bool wants_initialize_ = false;
  detail::ComponentState state_;
  detail::ComponentLinks links_;
};

template <>
inline constexpr bool detail::kIsBuiltIn<ActorComponent> = true;

}  // namespace actorlife
