#pragma once

#include <actorlife/base/check.hpp>
#include <actorlife/gc/subclass_of.hpp>
#include <actorlife/lifecycle/actor.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

class World;

namespace detail {
/// GetActorsOfClass for the engine's own look-ups, which no Ordering shuffles.
template <class T>
[[nodiscard]] std::vector<Weak<T>> ActorsInOrder(const World& world);

struct WorldState;
}  // namespace detail

struct SpawnOptions {
  std::string_view name{};               ///< `<Class>_<n>` if empty.
  std::optional<Transform> transform{};  ///< In place before the components register.
  Ref<Actor> owner{};  ///< The new actor joins its level, unless that is out of the world or leaving it.
  /// Values for properties declared with `expose_on_spawn`. They arrive between PostActorCreated and OnConstruction.
  Value::Record values{};
  /// Properties that the caller sets once the spawn returns, such as "Health" or "Movement.Speed". A pool with manual
  /// reset does not report them as `stale-state`.
  std::vector<std::string> set_later{};
  /// There is no collision here, so this says that something is in the way. The spawn then fails (rule B11).
  bool blocked = false;
};

/// A set of levels that play together. The engine creates it, and it becomes PendingKill when it ends (rule E3).
class World final : public Object {
  ACTORLIFE_CLASS(World, Object);
  static constexpr ObjectKind kKind = ObjectKind::Engine;
  static constexpr detail::HostNeeds kHostNeeds{.holds_objects = true, .stands_alone = true};

  explicit World(ObjectInitializer& init);

  /// Runs an actor's whole birth inside this call (rule B4), through the class's pool if it has one.
  /// Gives null if the pool is exhausted or a hook destroys the actor, and with a finding if it is refused or blocked.
  template <class T>
  Ref<T> SpawnActor(const SpawnOptions& options = {}) {
    return detail::Downcast<T>(Spawn(ActorClass<T>(), options, false));
  }
  Ref<Actor> SpawnActor(const Class& type, const SpawnOptions& options = {}) { return Spawn(type, options, false); }

  /// From a class-valued property. If that holds no class, gives null with the warning `null-class`.
  template <class T>
  Ref<T> SpawnActor(const TSubclassOf<T>& type, const SpawnOptions& options = {}) {
    return detail::Downcast<T>(Spawn(type.Get(), options, false));
  }

  /// Stops after PostActorCreated, so that values can be set before Actor::FinishSpawning (rule B5).
  template <class T>
  Ref<T> SpawnActorDeferred(const SpawnOptions& options = {}) {
    return detail::Downcast<T>(Spawn(ActorClass<T>(), options, true));
  }
  Ref<Actor> SpawnActorDeferred(const Class& type, const SpawnOptions& options = {}) {
    return Spawn(type, options, true);
  }
  template <class T>
  Ref<T> SpawnActorDeferred(const TSubclassOf<T>& type, const SpawnOptions& options = {}) {
    return detail::Downcast<T>(Spawn(type.Get(), options, true));
  }

  // Queries find every actor of the world that is not being destroyed, in play or not, in level and then spawn order
  // unless an Ordering decides (rule B9). They cost in proportion to what they find. Each result is a list of its own,
  // and an actor in it reads null once it has been destroyed.

  /// By name or, failing that, by label.
  template <class T = Actor>
  [[nodiscard]] Ref<T> FindActor(std::string_view name) const {
    return dynamic_cast<T*>(Find(name));
  }
  /// Subclasses are included.
  template <class T = Actor>
  [[nodiscard]] std::vector<Weak<T>> GetActorsOfClass() const {
    std::vector<Weak<T>> found;
    for (Actor* actor : Query(ActorClass<T>())) found.emplace_back(detail::Downcast<T>(actor));
    return found;
  }
  [[nodiscard]] std::vector<Weak<Actor>> GetActorsOfClass(const Class& type) const;
  [[nodiscard]] std::vector<Weak<Actor>> GetActorsWithTag(std::string_view tag) const;
  /// Calls `visit` with each `T` that is here now, passing over any that has been destroyed by its turn.
  template <class T = Actor, class Visit>
  void ForEachActor(Visit&& visit) const {
    for (const Weak<T>& actor : GetActorsOfClass<T>()) {
      if (actor && !actor->IsActorBeingDestroyed()) visit(*actor);
    }
  }

  /// Whether the first level's actors have all begun play, and the world is not ending.
  [[nodiscard]] bool HasBegunPlay() const;

  /// From the next frame, game time stands still and only ticks that opted in run (rule T6).
  void SetPaused(bool paused);
  [[nodiscard]] bool IsPaused() const;
  /// From the next frame, game time runs this much faster, within 0.0001 and 20 (rule T6).
  void SetTimeDilation(double factor);
  [[nodiscard]] double GetTimeDilation() const;

  [[nodiscard]] Engine& GetEngine() const;
  [[nodiscard]] TimerManager GetTimerManager() const;

  /// Raised at the end of each spawn. Include <actorlife/lifecycle/signals.hpp> to use it.
  ActorSignal& OnActorSpawned();
  /// Raised for any of its actors, just before that gets Destroyed (rule S8).
  ActorSignal& OnActorDestroyed();

  /// Does nothing: only the engine ends a world.
  void Destroy() override {}

 private:
  friend struct detail::Internals;
  template <class T>
  friend std::vector<Weak<T>> detail::ActorsInOrder(const World& world);

  ~World() override;
  void VisitHeldObjects(detail::EdgeVisitor& visitor) override;

  template <class T>
  [[nodiscard]] const Class& ActorClass() const {
    static_assert(T::kKind == ObjectKind::Actor, "an actor's class derives from Actor");
    return GetHeap().GetClass<T>();
  }
  Actor* Spawn(const Class& type, const SpawnOptions& options, bool deferred);
  Actor* Spawn(const Class* type, const SpawnOptions& options, bool deferred);
  [[nodiscard]] Actor* Find(std::string_view name) const;
  [[nodiscard]] std::vector<Actor*> Gather(const Class& type) const;
  [[nodiscard]] std::vector<Actor*> Query(const Class& type) const;

  std::unique_ptr<detail::WorldState> state_;
};

template <class T>
std::vector<Weak<T>> detail::ActorsInOrder(const World& world) {
  std::vector<Weak<T>> found;
  for (Actor* actor : world.Gather(world.ActorClass<T>())) found.emplace_back(detail::Downcast<T>(actor));
  return found;
}

}  // namespace actorlife
