#include "rules/seamless_travel.hpp"

#include <actorlife/framework/plugin/access.hpp>
#include <actorlife/framework/plugin/calls.hpp>
#include <actorlife/gc/host/rule_scope.hpp>

namespace actorlife::detail {
namespace {

// Rule S3: the game mode and the local players list what they want. The controllers and their player states always go,
// and the game mode with its state and its session as far as the transition world.
void ChooseWhoIsKept(GameCore& game, WorldRecord& record, SeamlessTravelList& list) {
  if (IsAlive(record.mode)) Call<Event::GetSeamlessTravelActorList>(*record.mode, list);
  for (const Weak<PlayerController>& player : game.ListPlayers()) {
    if (IsAlive(player) && player->IsLocalController()) Call<Event::GetSeamlessTravelActorList>(*player, list);
  }

  HeapOf(*record.world)
      .tracer.NoteChoice(
          "S3",
          "Player states are kept, and the game state and the session as far as the transition world. HUDs are not.");
  std::vector<Weak<Actor>> kept = GameAccess::ListedActors(list);
  if (game.travel) kept.insert(kept.end(), game.travel->also_kept.begin(), game.travel->also_kept.end());
  for (const Weak<Controller>& controller : ActorsInOrder<Controller>(*record.world)) {
    if (controller->GetPlayerState()) kept.insert(kept.end(), {controller, controller->GetPlayerState()});
  }
  for (const Weak<PlayerController>& player : game.ListPlayers()) kept.emplace_back(player);
  if (list.IsToTransition() && record.mode) {
    kept.insert(kept.end(), {record.mode, record.mode->GetGameState(), record.mode->GetGameSession()});
  }
  KeepActors(*record.world, std::move(kept));

  for (const Weak<Actor>& actor : GameAccess::ListedActors(list)) {
    if (!actor || IsKept(*actor)) continue;
    DispatcherOf(*actor).Raise(FindingCode::InvalidValue,
                               fmt::format("{} is listed for seamless travel, but ends with its world: a child actor "
                                           "travels only with its parent. List the parent.",
                                           actor->GetName()),
                               actor.Get());
  }
}

// Rule S2: a hop ends the world but for the kept actors, which move to the next, and collects what is left.
void Hop(GameCore& game, const LevelDescription& next, bool is_to_transition) {
  World& world = *game.engine->GetWorld();
  SeamlessTravelList list = GameAccess::MakeTravelList(is_to_transition);
  {
    const RuleScope rule(world, "S2");
    const Dispatcher::Operation operation = StartOperation(Event::SeamlessHop, world, ToString(list));
    ChooseWhoIsKept(game, game.RecordOf(world), list);
    TakeDown(world, EndPlayReason::LevelTransition, {.hop_to = &next});
  }
  CollectEndedWorld(world, EndPlayReason::LevelTransition);
}

// Rule S2: the transition world has subsystems, but no game mode of its own, and never begins play.
void HopToTransition(GameCore& game) {
  const LevelDescription transition("Transition");
  game.travel->old_mode = game.FindPlayingRecord()->mode;
  HeapOf(*game.instance)
      .tracer.NoteChoice(
          "S2",
          "In the transition world, kept actors tick, their timers run, and what is spawned does not begin play.");
  Hop(game, transition, true);
  LoadMap(*game.engine->GetWorld(), transition, WorldOrigin::Transition);
}

void HopToDestination(GameCore& game) {
  const LevelDescription level = game.PlaceLevelScript(game.travel->destination).value_or(game.travel->destination);
  Hop(game, level, false);
  game.travel.reset();
  LoadMap(*game.engine->GetWorld(), level, WorldOrigin::Destination);
  game.Raise(Event::PostLoadMap, level.GetName());
}

}  // namespace

// Rule S2: the request returns, and play goes on until the end of the next frame.
bool StartSeamlessTravel(GameCore& game, const LevelDescription& destination) {
  if (game.travel) {
    Dispatcher& dispatcher = CoreOf(game.engine->GetHeap()).dispatcher;
    dispatcher.Raise(
        FindingCode::IgnoredTravel,
        fmt::format("{} asked to travel to {} while the travel to {} is under way, and is ignored. Wait for "
                    "PostLoadMap, or open the level, which cancels the travel.",
                    dispatcher.DescribeCaller(), destination.GetName(), game.travel->destination.GetName()));
    return true;
  }
  const WorldRecord* record = game.FindPlayingRecord();
  if (record == nullptr || !IsAlive(record->mode) || !GameAccess::UsesSeamlessTravel(*record->mode)) return false;
  if (IsPlayingInEditor(*game.engine) && !game.set_up.seamless_in_editor) {
    DispatcherOf(*record->mode)
        .Raise(FindingCode::SeamlessInEditor,
               fmt::format(
                   "As in Unreal, travel is not seamless in Play in Editor, so {} is opened and no actor is kept. "
                   "Test it standalone, or allow it: SetSeamlessTravelInEditor, or 'seamless_in_editor' in 'game'.",
                   destination.GetName()),
               record->mode.Get());
    return false;
  }
  game.travel = Travel{.destination = destination, .next_hop = game.engine->GetFrame() + 1};
  game.Raise(Event::SeamlessTravelStart, destination.GetName());
  return true;
}

void HopIfDue(GameCore& game) {
  if (game.travel && game.engine->GetFrame() >= game.travel->next_hop) MakeNextHop(game);
}

void MakeNextHop(GameCore& game) {
  if (std::exchange(game.travel->is_in_transition, true)) return HopToDestination(game);
  game.travel->next_hop = game.engine->GetFrame() + game.set_up.travel_frames;
  HopToTransition(game);
}

void CancelTravel(GameCore& game) {
  if (!std::exchange(game.travel, std::nullopt)) return;
  CoreOf(game.engine->GetHeap())
      .tracer.NoteChoice("S2", "Opening a level, stopping or quitting cancels seamless travel.");
}

// The framework's own references must not keep the old world, even where no collection would null them (rule G7).
void ForgetThoseLeftBehind(const std::vector<Weak<Controller>>& controllers) {
  for (const Weak<Controller>& controller : controllers) {
    if (!controller) continue;
    auto* player = Cast<PlayerController>(controller.Get());
    if (player != nullptr && (!player->GetHUD() || !IsKept(*player->GetHUD()))) GameAccess::HudOf(*player) = nullptr;
    Pawn* pawn = GameAccess::HeldPawn(*controller).Get();
    if (pawn == nullptr || IsKept(*controller) == IsKept(*pawn)) continue;
    // A pawn that never began play gets no EndPlay, in which its controller would have let go.
    GameAccess::PawnOf(*controller) = nullptr;
    GameAccess::HeldPawn(*controller) = nullptr;
    GameAccess::ControllerOf(*pawn) = nullptr;
    if (pawn->GetOwner().Get() == controller.Get()) pawn->SetOwner(nullptr);
  }
}

}  // namespace actorlife::detail
