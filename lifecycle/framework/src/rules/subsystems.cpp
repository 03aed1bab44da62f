#include "rules/subsystems.hpp"

#include <actorlife/base/check.hpp>
#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/arrange.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include <algorithm>

namespace actorlife::detail {
namespace {

/// The class that an owner's subsystems derive from.
const Class& KindFor(Heap& heap, const Object* owner) {
  if (owner == nullptr) return heap.GetClass<EngineSubsystem>();
  if (Cast<World>(owner) != nullptr) return heap.GetClass<WorldSubsystem>();
  return Cast<LocalPlayer>(owner) != nullptr ? heap.GetClass<LocalPlayerSubsystem>()
                                             : heap.GetClass<GameInstanceSubsystem>();
}

// Rule F1: the CDO is asked, and then the subsystem is built and initialised.
Subsystem* CreateSubsystem(GameCore& game, Object* owner, const Class& type) {
  std::erase(game.untried_subsystems[owner], &type);
  HeapCore& heap = CoreOf(game.engine->GetHeap());
  auto* defaults = Downcast<Subsystem>(const_cast<Object*>(type.GetDefaultObject()));
  if (defaults == nullptr || !AskHook<Event::ShouldCreateSubsystem>(*defaults) || !heap.MayCreate(type)) return nullptr;

  auto* subsystem = Downcast<Subsystem>(heap.Build({.type = &type, .outer = owner, .name = type.GetName()}));
  Subsystems* list = FindSubsystemsOf(game, owner);
  if (subsystem == nullptr || list == nullptr) return nullptr;
  list->emplace_back(subsystem);
  HeapOf(*subsystem)
      .tracer.NoteChoice(
          "F1",
          "Subsystems start in the order listed. Each is found from its Initialize to the end of its Deinitialize.");
  Call<Event::Initialize>(*subsystem);
  return subsystem;
}

template <Event kHook, class Kind = WorldSubsystem, class... Argument>
void TellEach(WorldRecord& record, Argument... argument) {
  for (const Ref<Subsystem>& subsystem : record.subsystems) {
    if (auto* of_kind = Cast<Kind>(subsystem.Get())) Call<kHook>(*of_kind, argument...);
  }
}

}  // namespace

Subsystem* FindSubsystem(const Subsystems& subsystems, const Class& type) {
  Subsystem* found = nullptr;
  for (const Ref<Subsystem>& subsystem : subsystems) {
    if (!IsValid(subsystem) || !subsystem->GetClass().IsChildOf(type)) continue;
    if (found == nullptr || &subsystem->GetClass() == &type) found = subsystem.Get();
  }
  return found;
}

Subsystems* FindSubsystemsOf(GameCore& game, Object* owner) {
  if (owner == nullptr) return &game.engine_subsystems;
  if (!IsValid(owner)) return nullptr;
  if (auto* instance = Cast<GameInstance>(owner)) return &GameAccess::SubsystemsOf(*instance);
  if (auto* player = Cast<LocalPlayer>(owner)) return &GameAccess::SubsystemsOf(*player);
  WorldRecord* record = game.FindRecord(Cast<World>(owner));
  return record != nullptr ? &record->subsystems : nullptr;
}

// Rule F1: an owner takes its classes in the order listed, and finishes one before the next.
void StartSubsystems(GameCore& game, Object* owner) {
  Heap& heap = game.engine->GetHeap();
  std::vector<const Class*>& classes = game.untried_subsystems[owner] = game.set_up.subsystems;
  std::erase_if(classes, [&](const Class* type) { return !type->IsChildOf(KindFor(heap, owner)); });
  Arrange(CoreOf(heap), Event::Initialize, std::span(classes), [](const Class* type) { return type->GetName(); });

  while (!classes.empty() && FindSubsystemsOf(game, owner) != nullptr) CreateSubsystem(game, owner, *classes.front());
  game.untried_subsystems.erase(owner);
}

Subsystem* InitializeDependency(Subsystem& dependent, const Class& type) {
  GameCore* game = GameCore::Of(dependent);
  Object* owner = dependent.GetOuter();
  const std::string deed = fmt::format("make {} depend on {}", dependent.GetName(), type.GetName());
  if (game == nullptr || dependent.IsDefaultObject() || !game->untried_subsystems.contains(owner)) {
    Refuse(dependent, deed, "its owner has created its subsystems already. Ask for a dependency in Initialize.");
    return nullptr;
  }
  const auto is_wanted = [&](const Class* listed) {
    return listed->IsChildOf(type) && listed->IsChildOf(KindFor(dependent.GetHeap(), owner));
  };
  if (std::none_of(game->set_up.subsystems.begin(), game->set_up.subsystems.end(), is_wanted)) {
    Refuse(dependent, deed, "the game lists no such subsystem for the same kind of owner.");
    return nullptr;
  }

  const std::vector<const Class*>& untried = game->untried_subsystems[owner];
  auto next = std::find(untried.begin(), untried.end(), &type);
  if (next == untried.end()) {
    const Subsystems* existing = FindSubsystemsOf(*game, owner);
    if (Subsystem* found = existing != nullptr ? FindSubsystem(*existing, type) : nullptr) {
      HeapOf(dependent).tracer.NoteChoice("F1", "A dependency that exists is given as it is, even half initialised.");
      return found;
    }
    next = std::find_if(untried.begin(), untried.end(), is_wanted);
  }
  return next != untried.end() ? CreateSubsystem(*game, owner, **next) : nullptr;
}

// Rule F1: they end in the order they were created. Each can be found until its own Deinitialize has returned.
void StopSubsystems(Subsystems& subsystems) {
  for (const Ref<Subsystem>& subsystem : Subsystems(subsystems)) {
    if (!IsValid(subsystem)) continue;
    Call<Event::Deinitialize>(*subsystem);
    const RuleScope claim(*subsystem, "F1", {.events = {Event::PendingKill}});
    subsystem->Object::Destroy();
  }
  subsystems.clear();
}

// Rule F2: all of a world's subsystems finish one step before any starts the next.
WorldRecord& StartWorldSubsystems(GameCore& game, World& world, const std::string& level, Weak<GameModeBase> mode) {
  WorldRecord& record = game.worlds.emplace_back(WorldRecord{.world = &world, .level = level, .mode = std::move(mode)});
  StartSubsystems(game, &world);
  TellEach<Event::PostInitialize>(record);
  return record;
}

void TellComponentsUpdated(WorldRecord& record) { TellEach<Event::OnWorldComponentsUpdated>(record); }

void TellWorldBeginsPlay(WorldRecord& record) {
  record.has_begun = true;
  TellEach<Event::OnWorldBeginPlay>(record);
}

void TellWorldEndsPlay(WorldRecord& record) {
  if (record.has_begun) TellEach<Event::OnWorldEndPlay>(record);
}

void TickSubsystems(WorldRecord& record, float delta_seconds) {
  const RuleScope claim(*record.world, "F2", {.events = {Event::Tick}, .basis = Basis::Chosen});
  TellEach<Event::Tick, TickableWorldSubsystem>(record, delta_seconds);
}

void StopWorldSubsystems(GameCore& game, WorldRecord& record) {
  StopSubsystems(record.subsystems);
  game.worlds.remove_if([&](const WorldRecord& other) { return &other == &record; });
}

}  // namespace actorlife::detail
