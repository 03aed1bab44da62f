#include "world/spawn_checks.hpp"

#include <fmt/format.h>
#include <actorlife/base/check.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/property_path.hpp>
#include <actorlife/lifecycle/plugin/pool_steps.hpp>

#include "actor/internals.hpp"
#include "world/level.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

// Rule E8: a world that is ending takes no new actors.
bool WorldAccepts(World& world, const Class& type) {
  if (StateOf(world).stage != WorldStage::Ending) return true;
  Dispatcher& dispatcher = HeapOf(world).dispatcher;
  dispatcher.Raise(FindingCode::SpawnDuringTeardown,
                   fmt::format("{} tried to spawn an actor of class {} after the world {} began to end. As in Unreal, "
                               "the spawn gives null. In EndPlay, spawn only if the reason is Destroyed.",
                               dispatcher.DescribeCaller(), type.GetName(), world.GetName()),
                   nullptr, {world.GetName()});
  return false;
}

// A default object has no world, so it spawns nothing (rule B1). An instance may, with the same warning.
bool CallerMaySpawn(Dispatcher& dispatcher, const Class& type) {
  const ObjectHeader* caller = dispatcher.GetRunningObject();
  if (caller == nullptr) return true;
  if (dispatcher.IsRunning(Event::UserConstructionScript)) {
    dispatcher.Raise(
        FindingCode::SpawnInConstruction,
        fmt::format("{} tried to spawn an actor of class {}. Users report that Unreal refuses a spawn from a "
                    "construction script, and here it gives null. Use a child actor component, or spawn "
                    "from BeginPlay.",
                    dispatcher.DescribeCaller(), type.GetName()));
    return false;
  }
  const bool is_default_object = caller->Has(kDefaultObject);
  if (is_default_object || dispatcher.IsRunning(Event::Constructor) ||
      dispatcher.IsRunning(Event::PostInitProperties)) {
    dispatcher.Raise(
        FindingCode::SpawnInConstruction,
        fmt::format("{} {} an actor of class {}. This hook also runs for the class's default object, which "
                    "has no world, so a spawn there gives null. Spawn from BeginPlay.",
                    dispatcher.DescribeCaller(), is_default_object ? "tried to spawn" : "spawned", type.GetName()));
  }
  return !is_default_object;
}

bool ValuesFit(World& world, const Class& type, const Value::Record& values) {
  for (const auto& [name, value] : values) {
    try {
      const PropertyPath path = PropertyPath::Require(type, name);
      if (!path.property->GetOptions().expose_on_spawn) {
        throw Error("the property is not declared with expose_on_spawn. Declare it so, or use a deferred spawn.");
      }
      path.Check(value, HeapOf(world).GetWriteContext());
    } catch (const Error& error) {
      HeapOf(world).dispatcher.Raise(
          FindingCode::InvalidValue,
          fmt::format("A spawn of {} gives null, since it cannot set {} (in Unreal this would not compile): {}",
                      type.GetName(), name, error.what()));
      return false;
    }
  }
  return true;
}

}  // namespace

Level& LevelForSpawn(const World& world, const SpawnOptions& options) {
  Level* level = options.owner ? StateOf(*options.owner).level : nullptr;
  const bool is_usable = level != nullptr && &level->GetWorld() == &world && level->IsInWorld();
  return is_usable ? *level : *StateOf(world).levels.front();
}

// Rule E10: a name is unique in its level.
bool NameIsFree(Object& level, const Class& type, std::string_view name) {
  const World& world = Downcast<Level>(level).GetWorld();
  const Actor* holder = StateOf(world).names.FindHolder(Downcast<Level>(level), name);
  if (holder == nullptr) return true;
  Dispatcher& dispatcher = HeapOf(world).dispatcher;
  dispatcher.Raise(FindingCode::NameInUse,
                   fmt::format("{} tried to spawn an actor of class {} called {}, but {}. Unreal treats that as fatal "
                               "by default; here the spawn gives null. Pick another name, or leave it out.",
                               dispatcher.DescribeCaller(), type.GetName(), name,
                               IsValid(holder) ? "another actor of that level has the name"
                                               : "a destroyed actor keeps that name until it is collected"),
                   holder);
  return false;
}

bool MaySpawn(World& world, const Class& type, const SpawnOptions& options) {
  if (type.GetKind() != ObjectKind::Actor)
    throw Error(fmt::format("cannot spawn {}: it is not an actor", type.GetName()));
  return HeapOf(world).MayCreate(type) && CallerMaySpawn(DispatcherOf(world), type) && WorldAccepts(world, type) &&
         (options.name.empty() || NameIsFree(LevelForSpawn(world, options), type, options.name)) &&
         (options.values.empty() || ValuesFit(world, type, options.values));
}

bool MayAddComponent(Actor& actor, const Class& type, std::string_view name) {
  if (type.GetKind() != ObjectKind::Component) {
    throw Error(fmt::format("cannot add {} to {}: it is not a component", type.GetName(), actor.GetName()));
  }
  if (!HeapOf(actor).MayCreate(type) || HasEnded(actor) || !IsValid(&actor)) return false;

  const Ref<ActorComponent> holder = name.empty() ? nullptr : actor.FindComponent(name);
  if (!holder) return true;
  DispatcherOf(actor).Raise(
      FindingCode::NameInUse,
      fmt::format("{} already has a component called {}. Nothing is added. Pick another name, or leave it out.",
                  actor.GetName(), name),
      holder.Get());
  return false;
}

}  // namespace actorlife::detail
