#pragma once

#include <actorlife/gc/heap.hpp>
#include <actorlife/lifecycle/actor_component.hpp>
#include <actorlife/lifecycle/detail/actor_state.hpp>
#include <actorlife/lifecycle/playable.hpp>
#include <actorlife/lifecycle/transform.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

// The types of an actor's delegates, which <actorlife/lifecycle/signals.hpp> defines.
struct ActorSignal;
struct EndPlaySignal;

struct ComponentOptions {
  /// Without it, the component is only built, as by Unreal's NewObject, and waits for RegisterComponent (rule B10).
  bool auto_register = true;
};

/// Something that lives in a level. Spawn one with World::SpawnActor, or place one in a LevelDescription.
/// Anything may be called from its hooks, though a spawn fails while the world ends (rule E8).
class Actor : public Playable {
  ACTORLIFE_CLASS(Actor, Playable);
  static constexpr ObjectKind kKind = ObjectKind::Actor;
  static constexpr detail::HostNeeds kHostNeeds{
      .holds_objects = true, .watches_collection = true, .stands_alone = true};

  explicit Actor(ObjectInitializer& init);
  template <class Never = void>
  Actor() : Super() {}  // Leads to Object's advice on constructors.

  /// Runs the rest of a deferred spawn (rule B5). Does nothing for any other actor.
  void FinishSpawning();
  /// Ends the actor inside this call (rule E1). Its memory waits for a collection, or goes back to its pool.
  void Destroy() final;
  /// True once Destroy has started to end the actor. Ending with a level or a world does not count.
  [[nodiscard]] bool IsActorBeingDestroyed() const { return state_.is_destroyed; }

  /// Seconds from BeginPlay until the actor destroys itself; zero is for ever. Call it before play.
  void SetInitialLifeSpan(double seconds);
  /// The same, but in play it counts from now.
  void SetLifeSpan(double seconds);
  /// The seconds that are left, or zero if no lifespan is running.
  [[nodiscard]] double GetLifeSpan() const;

  /// Scales the delta that this actor and its components are ticked with (rule T6).
  void SetCustomTimeDilation(float factor);
  [[nodiscard]] float GetCustomTimeDilation() const { return time_dilation_; }

  /// Adds a component, which catches up with its actor inside this call (rule B8). `name` defaults to `<Class>_<n>`.
  /// Gives null if the actor is ending, the name is taken, or a hook destroys the component.
  template <class T>
  Ref<T> AddComponent(std::string_view name = {}, ComponentOptions options = {}) {
    static_assert(T::kKind == ObjectKind::Component, "a component's class derives from ActorComponent");
    return Cast<T>(AddComponent(GetHeap().GetClass<T>(), name, options));
  }
  Ref<ActorComponent> AddComponent(const Class& type, std::string_view name = {}, ComponentOptions options = {});
  /// In the order they were created. Empty once BeginDestroy has returned.
  [[nodiscard]] std::vector<Ref<ActorComponent>> GetComponents() const;
  /// The first component of that class and, if one is given, that name.
  template <class T = ActorComponent>
  [[nodiscard]] Ref<T> FindComponent(std::string_view name = {}) const {
    return Cast<T>(FindComponent(GetHeap().GetClass<T>(), name));
  }

  /// In world space, so an attached actor's follows its parent.
  [[nodiscard]] Transform GetActorTransform() const;
  void SetActorTransform(const Transform& transform);
  [[nodiscard]] Vector GetActorLocation() const { return GetActorTransform().location; }
  void SetActorLocation(Vector location);
  [[nodiscard]] Rotator GetActorRotation() const { return GetActorTransform().rotation; }
  void SetActorRotation(Rotator rotation);
  [[nodiscard]] Vector GetActorScale3D() const { return GetActorTransform().scale; }
  void SetActorScale3D(Vector scale);

  /// Makes this actor follow `parent` from where it stands. When either ends they come apart; neither ends the other.
  /// Gives false, and does nothing, if that would close a cycle, or either has ended, or their worlds differ.
  bool AttachToActor(Actor& parent);
  void DetachFromActor();
  [[nodiscard]] Ref<Actor> GetAttachParentActor() const { return attach_parent_ ? attach_parent_ : nullptr; }
  [[nodiscard]] std::vector<Ref<Actor>> GetAttachedActors() const;

  /// Who is responsible for this actor. Destroying an owner does not destroy what it owns.
  [[nodiscard]] const Ref<Actor>& GetOwner() const { return owner_; }
  void SetOwner(Ref<Actor> owner) { owner_ = std::move(owner); }

  /// Whether a server gives its clients a copy of this actor (rule N3). Call it from the constructor. Pawns, player
  /// controllers, player states and game states have asked.
  void SetReplicates(bool replicates) { state_.replicates = replicates; }
  [[nodiscard]] bool GetIsReplicated() const { return state_.replicates; }
  /// False only on a client, for its copy of one of the server's actors. A copy ignores Destroy (rule N9).
  [[nodiscard]] bool HasAuthority() const;

  /// Tags ignore letter case, as Unreal's names do.
  void AddTag(std::string_view tag);
  void RemoveTag(std::string_view tag);
  [[nodiscard]] bool ActorHasTag(std::string_view tag) const;
  [[nodiscard]] const std::vector<std::string>& GetTags() const { return tags_; }

  /// The name shown in the editor, or the actor's name if its level saved none.
  [[nodiscard]] std::string GetActorLabel() const;

  // Unreal's spellings of the calls above.

  [[nodiscard]] bool HasActorBegunPlay() const { return HasBegunPlay(); }
  void SetActorTickEnabled(bool enabled) { SetTickEnabled(enabled); }
  void SetActorTickInterval(double seconds) { SetTickInterval(seconds); }
  template <class T>
  [[nodiscard]] Ref<T> FindComponentByClass() const {
    return FindComponent<T>();
  }

  /// A delegate, broadcast inside Super::EndPlay, before the components end. Its listeners last as long as this life.
  EndPlaySignal& OnEndPlay();
  /// A delegate, broadcast at the end of Super::Destroyed. Its listeners last as long as this life.
  ActorSignal& OnDestroyed();

 protected:
  ~Actor() override;

  /// Runs before the components' OnRegister, in the editor too.
  virtual void PreRegisterAllComponents() {}
  /// Runs after the components' OnRegister, in the editor too.
  virtual void PostRegisterAllComponents() {}
  /// Runs for a spawned actor only, once it is registered. A deferred spawn pauses after this.
  virtual void PostActorCreated() {}
  /// A Blueprint's Construction Script. It runs just before OnConstruction, when the Blueprint's components are there.
  /// A spawn from it gives null (rule K2).
  virtual void UserConstructionScript() {}
  /// Runs for a spawned actor only. It is the first hook to see the values given to a deferred spawn.
  virtual void OnConstruction(const Transform& /*transform*/) {}
  /// Runs before the components are activated and initialised.
  virtual void PreInitializeComponents() {}
  /// Runs after the components are initialised, and before any actor of the same level begins play. Call `Super`.
  virtual void PostInitializeComponents();
  /// Call `Super`, which begins the components, ticking and the lifespan.
  void BeginPlay() override;
  /// Runs when the lifespan is over. `Super` destroys the actor, so an override that leaves it out keeps the actor.
  virtual void LifeSpanExpired();
  /// Runs for Destroy and for a lifespan, but not when the world ends. Call `Super`, which calls EndPlay.
  virtual void Destroyed();
  /// A Blueprint's Event Destroyed. It runs in Super::Destroyed, after EndPlay and before OnDestroyed.
  virtual void ReceiveDestroyed() {}
  /// Call `Super`, which broadcasts OnEndPlay and ends the components.
  void EndPlay(EndPlayReason reason) override;

  // The hooks of replication run only on a client, for a copy. They may come before its BeginPlay (rule N5).

  /// Runs before the values of an update are written.
  virtual void PreNetReceive() {}
  /// Runs when every value has been written, before any OnRep.
  virtual void PostNetReceive() {}
  virtual void OnRep_Owner() {}
  /// Runs after the update's last OnRep.
  virtual void PostRepNotifies() {}
  /// Runs once, after a spawned copy's first values. Call `Super`, which begins play, if the world has (rule N3).
  virtual void PostNetInit();

  /// Runs in place of PendingKill when a pool takes the actor back. Release what is not declared.
  virtual void OnRecycle() {}
  /// Runs in place of the constructor when a pool starts a new life. Declared properties have been reset; reset the
  /// other members here.
  virtual void OnReuse() {}

  /// The engine's own, and no hook of a game's.
  void OnPropertyWritten(const Property& property) override;

 private:
  friend struct detail::Internals;

  static void Describe(ClassBuilder<Actor>& properties);
  void VisitHeldObjects(detail::EdgeVisitor& visitor) final;
  void OnBuilt() final;
  void OnCollected() final;
  [[nodiscard]] Ref<ActorComponent> FindComponent(const Class& type, std::string_view name) const;

  detail::ActorState state_;
  double life_span_ = 0;
  float time_dilation_ = 1;
  Transform transform_;  // Relative to the attach parent, if there is one.
  Ref<Actor> owner_;
  Weak<Actor> attach_parent_;
  std::vector<std::string> tags_;
};

/// Call it after changing an actor of the editor's world, as the editor does after each edit (rule K6). Raises
/// `invalid-value` for any other actor.
void RerunConstructionScripts(Actor& actor);

template <>
inline constexpr bool detail::kIsBuiltIn<Actor> = true;

}  // namespace actorlife
