// The actions that make, change and end objects.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/lifecycle/plugin/role_steps.hpp>
#include <actorlife/lifecycle/user_widget.hpp>

#include <algorithm>

namespace actorlife::scenario {

std::optional<SpawnOptions> Interpreter::OptionsFor(const act::Spawn& spawn, const Paths& paths) const {
  SpawnOptions options{.name = spawn.name, .blocked = spawn.blocked};
  if (spawn.location) options.transform = Transform{.location = *spawn.location};
  if (spawn.owner) {
    options.owner = paths.Aim<Actor>(*spawn.owner);
    if (!options.owner) return std::nullopt;
  }
  for (const Assignment& assignment : spawn.exposed) {
    const PropertyDefinition& property = *model_.classes[spawn.type].FindProperty(assignment.target.members.front());
    std::optional<Value> value = paths.Evaluate(assignment.value, property.initial, assignment.target);
    if (!value) return std::nullopt;
    options.values.emplace_back(property.name, std::move(*value));
  }
  for (const Assignment& assignment : spawn.set)
    options.set_later.push_back(detail::Join(assignment.target.members, "."));
  return options;
}

World* Interpreter::RequireWorldToSpawnIn(const Context& context, const Class& type) {
  const auto* playable = dynamic_cast<const Playable*>(context.self);
  if (World* own = playable != nullptr ? playable->GetWorld().Get() : nullptr) return own;
  const auto* subsystem = dynamic_cast<const WorldSubsystem*>(context.self);
  if (World* own = subsystem != nullptr ? subsystem->GetWorld().Get() : nullptr) return own;
  if (World* playing = engine_.GetWorld().Get()) return playing;

  if (context.self != nullptr && context.self->IsDefaultObject()) {
    GetDispatcher().Raise(
        FindingCode::SpawnInConstruction,
        fmt::format("{} tried to spawn an actor of class {}. A default object has no world, so the spawn gives "
                    "null. Spawn from BeginPlay.",
                    context.self->GetPathName(), type.GetName()));
  } else if (CoreOf(engine_.GetHeap()).IsCollecting()) {
    GetDispatcher().Raise(
        FindingCode::CreateDuringGc,
        "Nothing can be spawned while the collector is running. In Unreal that is fatal; here it gives null. "
        "Spawn earlier, such as in Destroyed.");
  } else {
    GetDispatcher().Raise(FindingCode::SpawnDuringTeardown,
                          "The world has ended, and no other is playing, so the spawn gives null. Use 'open' or "
                          "'play_in_editor' first.");
  }
  return nullptr;
}

void Interpreter::Do(const act::Spawn& spawn, Context& context) {
  RequireRoomForObjects(1);
  const Paths paths = PathsOf(context);
  const std::optional<SpawnOptions> options = OptionsFor(spawn, paths);
  if (!options) return;
  Ref<Actor> actor;
  const Class& type = ClassOf(spawn.type);
  if (World* world = RequireWorldToSpawnIn(context, type)) {
    const act::Spawn* outer = std::exchange(spawning_, &spawn);
    actor = spawn.deferred ? world->SpawnActorDeferred(type, *options) : world->SpawnActor(type, *options);
    spawning_ = outer;
  }
  if (spawn.into) paths.Fill(*spawn.into, actor.Get());
  if (!actor) return;
  for (const Assignment& assignment : spawn.set) paths.Set(assignment, actor.Get());
}

void Interpreter::NoteReuse(Actor& actor) {
  if (!reset_by_hand_.contains(&actor.GetClass())) return;
  // The engine spawns pawns and child actors by itself, and passes them no values.
  const bool is_ours = spawning_ != nullptr && &ClassOf(spawning_->type) == &actor.GetClass();
  memory_.leftovers.Note(actor, is_ours ? std::span(spawning_->exposed) : std::span<const Assignment>());
}

void Interpreter::Do(const act::New& create, Context& context) {
  if (engine_.HasQuit() && context.self == nullptr && RequireWorld() == nullptr) return;
  RequireRoomForObjects(1);
  const Paths paths = PathsOf(context);
  Object* outer = create.outer ? paths.Aim(*create.outer) : nullptr;
  if (create.outer && outer == nullptr) return;
  Ref<Object> object;
  if (!create.is_widget) {
    object = engine_.GetHeap().New(ClassOf(create.type), {.name = create.name, .outer = outer});
  } else if (const Object* maker = RequireOwner(context)) {
    object = CreateWidget(*maker, ClassOf(create.type), create.name);
  }
  if (create.into) paths.Fill(*create.into, object.Get());
}

void Interpreter::Do(const act::AddComponent& add, Context& context) {
  RequireRoomForObjects(1);
  if (auto* actor = PathsOf(context).Aim<Actor>(add.to)) {
    actor->AddComponent(ClassOf(add.type), add.name, {.auto_register = add.registers});
  }
}

void Interpreter::Do(const act::FindComponent& find, Context& context) {
  const Paths paths = PathsOf(context);
  const auto* actor = paths.Aim<Actor>(find.of);
  if (actor == nullptr) return;
  // A scenario's components extend the engine's class, and not the plain `Component` beside them.
  const auto fits = [&](const Ref<ActorComponent>& component) {
    return find.type == kComponentClass || component->GetClass().IsChildOf(ClassOf(find.type));
  };
  const std::vector<Ref<ActorComponent>> components = actor->GetComponents();
  const auto found = std::find_if(components.begin(), components.end(), fits);
  paths.Fill(find.into, found != components.end() ? found->Get() : nullptr);
}

void Interpreter::Do(const act::Destroy& destroy, Context& context) {
  Object* object = PathsOf(context).AimEvenIfEnded(destroy.who);
  if (object == nullptr) return;
  const double delay = destroy.after ? Draw(*destroy.after, object) : 0;
  if (delay == 0) return DestroyNow(*object);
  // The timer is the victim's own, so it cannot reach a later life.
  engine_.GetTimerManager().SetTimer(*object, delay, [this, object] { DestroyNow(*object); });
}

void Interpreter::DestroyNow(Object& object) {
  if (object.GetClass().GetKind() == ObjectKind::Component && object.GetOuter() != nullptr) {
    memory_.names.destroyed_components.Put(object.GetOuter(), object.GetName(), &object);
  }
  object.Destroy();
}

void Interpreter::Do(const act::OnObject& action, Context& context) {
  using Verb = act::OnObject::Verb;
  const Paths paths = PathsOf(context);
  switch (action.verb) {
    case Verb::Inspect:
      if (context.inspector == nullptr) context.inspector = std::make_shared<detail::Inspector>(engine_.GetHeap());
      return context.inspector->Inspect(paths.Peek(action.who).reference, action.who.ToString());
    case Verb::Use: static_cast<void>(paths.Aim(action.who)); return;
    case Verb::Root:
    case Verb::Unroot:
      if (Object* object = paths.Aim(action.who))
        action.verb == Verb::Root ? object->AddToRoot() : object->RemoveFromRoot();
      return;
    case Verb::EnableTick:
    case Verb::DisableTick:
      if (auto* playable = paths.Aim<Playable>(action.who)) playable->SetTickEnabled(action.verb == Verb::EnableTick);
      return;
    case Verb::Register:
    case Verb::Unregister:
      if (auto* component = paths.Aim<ActorComponent>(action.who)) {
        action.verb == Verb::Register ? component->RegisterComponent() : component->UnregisterComponent();
      }
      return;
    case Verb::AddToViewport:
    case Verb::RemoveFromParent:
      if (auto* widget = paths.Aim<UserWidget>(action.who)) {
        action.verb == Verb::AddToViewport ? widget->AddToViewport() : widget->RemoveFromParent();
      }
      return;
    case Verb::FinishSpawning:
    case Verb::Detach:
      if (auto* actor = paths.Aim<Actor>(action.who)) {
        action.verb == Verb::Detach ? actor->DetachFromActor() : actor->FinishSpawning();
      }
  }
}

void Interpreter::Do(const act::OnPair& action, Context& context) {
  const Paths paths = PathsOf(context);
  if (action.verb == act::OnPair::Verb::TickAfter) {
    auto* who = paths.Aim<Playable>(action.who);
    auto* after = who != nullptr && action.other ? paths.Aim<Playable>(*action.other) : nullptr;
    if (after != nullptr) who->AddTickPrerequisite(*after);
    return;
  }
  auto* who = paths.Aim<Actor>(action.who);
  auto* other = who != nullptr && action.other ? paths.Aim<Actor>(*action.other) : nullptr;
  if (who == nullptr || (action.other && other == nullptr)) return;
  if (action.verb == act::OnPair::Verb::SetOwner) return who->SetOwner(other);
  if (other == nullptr || who->AttachToActor(*other) || detail::HasStartedToEnd(*who) ||
      detail::HasStartedToEnd(*other))
    return;
  GetDispatcher().Raise(FindingCode::InvalidValue,
                        fmt::format("{} cannot be attached to {}: that would close a cycle, or they are not in one "
                                    "world. Use 'detach' first.",
                                    who->GetName(), other->GetName()),
                        SelfOf(context));
}

void Interpreter::Do(const act::OnPool& action, Context& /*context*/) {
  const auto found = pools_.find(action.type);
  if (found == pools_.end()) return;  // The run has been asked to go without it.
  if (action.verb != act::OnPool::Verb::Reserve) return found->second->Trim(action.count);
  budget_.RequireObjects(0, action.count);
  found->second->Reserve(action.count);
}

void Interpreter::Do(const act::Assign& assign, Context& context) {
  const Paths paths = PathsOf(context);
  for (const Assignment& assignment : assign.assignments) assign.adds ? paths.Add(assignment) : paths.Set(assignment);
}

void Interpreter::Do(const act::ChangeList& change, Context& context) {
  const Paths paths = PathsOf(context);
  const std::optional<ReferenceList> list = paths.FindList(change.list);
  const std::optional<Value> value = list ? paths.Evaluate(change.item, Value(), change.list) : std::nullopt;
  if (!list || !value) return;
  const auto* object = value->GetIf<Raw<Object>>();
  const Raw<Object> item = object != nullptr ? *object : nullptr;
  change.appends ? list->Append(item) : list->Remove(item);
}

void Interpreter::Do(const act::Dilate& dilate, Context& context) {
  const Paths paths = PathsOf(context);
  Object* who = dilate.who ? paths.Aim(*dilate.who) : RequireWorld();
  if (auto* world = dynamic_cast<World*>(who)) return world->SetTimeDilation(dilate.by);
  if (who == nullptr || !dilate.who) return;
  if (auto* actor = paths.Aim<Actor>(*dilate.who)) actor->SetCustomTimeDilation(static_cast<float>(dilate.by));
}

void Interpreter::Do(const act::SetLifespan& lifespan, Context& context) {
  if (auto* actor = PathsOf(context).Aim<Actor>(lifespan.who)) actor->SetLifeSpan(Draw(lifespan.time, actor));
}

void Interpreter::Do(const act::Tag& tag, Context& context) {
  if (auto* actor = PathsOf(context).Aim<Actor>(tag.who)) tag.adds ? actor->AddTag(tag.tag) : actor->RemoveTag(tag.tag);
}

void Interpreter::Do(const act::Move& move, Context& context) {
  if (auto* actor = PathsOf(context).Aim<Actor>(move.who)) actor->SetActorLocation(move.to);
}

}  // namespace actorlife::scenario
