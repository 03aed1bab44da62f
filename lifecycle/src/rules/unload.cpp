#include "rules/unload.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/lives.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

#include "actor/internals.hpp"
#include "actor/signals.hpp"
#include "actor/stages.hpp"
#include "rules/ending.hpp"
#include "rules/kept_actors.hpp"
#include "rules/phases.hpp"
#include "rules/widgets.hpp"
#include "world/engine_core.hpp"
#include "world/level.hpp"
#include "world/play_order.hpp"
#include "world/transitions.hpp"
#include "world/world_signals.hpp"
#include "world/world_state.hpp"

namespace actorlife::detail {
namespace {

// A deferred spawn that nobody finished is reported as its level ends (rule B5).
void ReportIfUnfinished(Actor& actor) {
  if (!StateOf(actor).awaits_finish) return;
  HeapCore& heap = HeapOf(actor);
  const PlayableExtras* extras = FindExtras(actor);
  heap.dispatcher.Raise(
      FindingCode::UnfinishedSpawn,
      fmt::format("{} was spawned deferred, and its level ended before FinishSpawning was called. As in Unreal, it "
                  "never began play. Call FinishSpawning or Destroy on every path after a deferred spawn.",
                  actor.GetName()),
      heap.tracer.About(HeaderOf(actor)), extras != nullptr ? extras->spawn_location : nullptr);
}

/// In the order in which they began play. Those that seamless travel keeps stay in play, and are left out.
std::vector<Actor*> ListEndingActors(const World& world) {
  std::vector<Actor*> actors = ActorsInPlayOrder(world, [](const Level& /*level*/) { return true; });
  std::erase_if(actors, [](const Actor* actor) { return StateOf(*actor).is_travelling; });
  return actors;
}

// From here on the world takes no spawns (rule E8).
void StartEnding(World& world) {
  StateOf(world).stage = WorldStage::Ending;
  const std::vector<Actor*> actors = ListEndingActors(world);
  ReportUnfinishedSpawns(actors);
  detail::StartEnding(actors);
}

void EndPlayWithLevel(Actor& actor, EndPlayReason reason) {
  const RuleScope claim(actor, "C3",
                        {.events = {Event::EndPlay},
                         .when = ParentOf(actor) != nullptr,
                         .basis = Basis::Chosen,
                         .choice = "With its level, a child actor ends play like any actor, and gets no Destroyed."});
  EndPlayAndUninitialize(actor, reason);
}

void DiscardWorld(World& world) {
  DiscardActors(ListEndingActors(world));
  for (Level* level : std::exchange(StateOf(world).levels, {})) MarkPendingKill(*level);
  StateOf(world).streamed_levels.clear();
  StateOf(world).levels_to_show.clear();
  ReportIfRooted(world);
  MarkPendingKill(world);
  DropLooseTimersAndBindings(world);
  DisconnectListeners(StateOf(world).signals.get());
}

}  // namespace

// Rule E3: every world goes down here. Every actor finishes a phase before any starts the next, and the role's steps
// come between the phases (rule F14). Destroyed and OnDestroyed do not fire.
void TakeDown(World& world, EndPlayReason reason, const Sequel& sequel) {
  WorldRole& role = *StateOf(world).engine.role;
  role.BeforeEnding(world, reason);
  const RuleScope rule(world, sequel.hop_to != nullptr ? "S2" : "E3");
  const Dispatcher::Operation operation = StartOperation(Event::EndWorld, world, ToString(reason));
  StartEnding(world);
  RaiseWorldSignal(Event::OnWorldBeginTearDown, world);
  EndPlayOfActors(ListEndingActors(world), reason);
  CloseViewport(world);
  role.OnActorsEndedPlay(world, reason, sequel);
  UnregisterActors(ListEndingActors(world));
  UnregisterKeptActors(world);
  RaiseWorldSignal(Event::OnWorldCleanup, world);
  role.OnComponentsUnregistered(world, sequel);
  if (sequel.hop_to != nullptr) MoveKeptActors(world, *sequel.hop_to);
  DiscardWorld(world);
}

void ReportUnfinishedSpawns(const std::vector<Actor*>& actors) {
  for (Actor* actor : actors) ReportIfUnfinished(*actor);
}

// From here on none of them goes on with its birth, or takes a new component.
void StartEnding(const std::vector<Actor*>& actors) {
  for (Actor* actor : actors) {
    if (!HasEnded(*actor)) MoveToStage(*actor, ActorStage::Ending);
  }
}

void EndPlayOfActors(const std::vector<Actor*>& actors, EndPlayReason reason) {
  RunPhase(actors, ActorStage::Ending, Event::EndPlay, [&](Actor& actor) { EndPlayWithLevel(actor, reason); });
}

void UnregisterActors(const std::vector<Actor*>& actors) {
  RunPhase(actors, ActorStage::Ending, Event::OnUnregister, UnregisterComponents);
}

void DiscardActors(const std::vector<Actor*>& actors) {
  for (const Weak<Actor>& actor : Arranged({actors.begin(), actors.end()}, Event::PendingKill)) MakePendingKill(*actor);
}

}  // namespace actorlife::detail
