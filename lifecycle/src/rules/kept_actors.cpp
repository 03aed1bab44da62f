#include "rules/kept_actors.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/hooks.hpp>
#include <actorlife/gc/host/lives.hpp>
#include <actorlife/gc/host/rule_scope.hpp>
#include <actorlife/lifecycle/child_actor_component.hpp>

#include <set>

#include "actor/internals.hpp"
#include "rules/birth.hpp"
#include "rules/components.hpp"
#include "rules/ending.hpp"
#include "rules/phases.hpp"
#include "world/engine_core.hpp"
#include "world/transitions.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

PhaseActors ListKept(const World& world) {
  PhaseActors kept;
  for (Actor* actor : PersistentLevelOf(world).ListActors()) {
    if (StateOf(*actor).is_travelling) kept.emplace_back(actor);
  }
  return kept;
}

/// Takes each kept actor through one step, unless a hook has destroyed it.
template <class Step>
void CarryEach(const World& world, Event event, Step&& step) {
  for (const Weak<Actor>& actor : Arranged(ListKept(world), event)) {
    if (!actor) continue;
    const RuleScope rule(*actor, "S3");
    HeapOf(*actor).tracer.NoteChoice(
        "S3", "A kept actor unregisters and registers again at each hop, with no EndPlay and no second BeginPlay.");
    const Dispatcher::Operation operation = StartOperation(Event::CarryActor, *actor);
    const ActorPin pin(actor.Get());
    step(*actor);
  }
}

void RegisterAgain(Actor& actor) {
  CallHook<Event::PreRegisterAllComponents>(actor);
  ForEachComponent(actor, Event::OnRegister, [&](ActorComponent& component) {
    const ComponentState& state = StateOf(component);
    if (HasEnded(actor) || state.registered || state.stage >= ComponentStage::Ending) return;
    if (!PlayOf(component).is_left_unregistered) JoinWorld(component);
  });
  StateOf(actor).is_travelling = false;
  if (!HasEnded(actor)) CallHook<Event::PostRegisterAllComponents>(actor);
}

void RenameIfTaken(Actor& actor, const NameSet& taken, const std::string& level) {
  const std::string old_name = actor.GetName();
  if (!taken.contains(old_name)) return;
  while (taken.contains(actor.GetName())) Rename(actor, {});
  HeapOf(actor).AnnounceName(actor);
  DispatcherOf(actor).Raise(
      FindingCode::RenamedInTravel,
      fmt::format("{} is kept through seamless travel, but {} has an actor of that name, so it is "
                  "now called {}. Give one of the two another name.",
                  old_name, level, actor.GetName()),
      &actor);
}

// A child that was destroyed stays in the old world, which the engine's own reference must not keep (rule G7).
void ForgetDestroyedChildren(const Actor& actor) {
  for (ActorComponent* component : StateOf(actor).components) {
    auto* link = Cast<ChildActorComponent>(component);
    if (link != nullptr && !link->GetChildActor()) Internals::Child(*link) = nullptr;
  }
}

const Actor& TopParentOf(const Actor& actor) {
  const Actor* top = &actor;
  while (const Actor* parent = ParentOf(*top)) top = parent;
  return *top;
}

}  // namespace

std::string_view WhyCannotTravel(const Actor& actor) {
  const Actor& top = TopParentOf(actor);
  const Level* level = StateOf(top).level;
  if (!IsValid(&actor) || HasEnded(actor) || level == nullptr) return "it has ended";
  if (&level->GetWorld() != EngineOf(actor).world) return "it is not in the playing world";
  if (!StateOf(top).was_spawned) return "it was placed in its level, and only a spawned actor can be kept";
  if (level != &PersistentLevelOf(level->GetWorld())) return "it is in a streamed level, and not in the persistent one";
  return {};
}

// Rule S3: besides those that are listed, a pool may list its active actors, and a child actor goes where its parent
// goes.
void KeepActors(World& world, std::vector<Weak<Actor>> listed) {
  StateOf(world).engine.recyclers.ForEach([&](Recycler& recycler) { recycler.ListTravellers(listed); });
  for (const Weak<Actor>& actor : listed) {
    if (actor && WhyCannotTravel(*actor).empty() && ParentOf(*actor) == nullptr) StateOf(*actor).is_travelling = true;
  }
  for (Actor* actor : PersistentLevelOf(world).ListActors()) {
    StateOf(*actor).is_travelling = StateOf(TopParentOf(*actor)).is_travelling;
  }
}

bool IsKept(const Actor& actor) { return StateOf(actor).is_travelling; }

// Rule S3: a kept actor's components leave the old world, but it gets no EndPlay.
void UnregisterKeptActors(World& world) { CarryEach(world, Event::OnUnregister, UnregisterComponents); }

void MoveKeptActors(World& world, const LevelDescription& next) {
  World& next_world = StartWorld(world.GetEngine(), next.GetName());
  NameSet taken;
  for (const SavedObject& placed : next.GetActors()) taken.insert(placed.name);
  for (const Weak<Actor>& actor : ListKept(world)) {
    RenameIfTaken(*actor, taken, next.GetName());
    ForgetDestroyedChildren(*actor);
    MoveToLevel(*actor, PersistentLevelOf(next_world));
  }
}

// Rule S3: it registers with the new world, and is neither initialised nor begun again.
void RegisterKeptActors(World& world) { CarryEach(world, Event::PreRegisterAllComponents, RegisterAgain); }

}  // namespace actorlife::detail
