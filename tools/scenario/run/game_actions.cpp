// The actions that only a game has.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/framework.hpp>
#include <actorlife/gc/host/heap_core.hpp>

namespace actorlife::scenario {

void Interpreter::SetUpGame(const GameSpec& spec, Game& game) {
  game_ = &game;
  game.SetGameInstance(ClassOf(spec.instance)).SetGameMode(ClassOf(spec.mode)).SetLocalPlayers(spec.players);
  game.SetSeamlessTravelInEditor(spec.seamless_in_editor);
  if (spec.travel_frames) game.SetTravelFrames(*spec.travel_frames);
  for (const ClassId type : spec.subsystems) game.AddSubsystem(ClassOf(type));
  for (const auto& [level, type] : spec.level_modes) game.SetGameMode(ClassOf(type), model_.levels[level].GetName());
  for (const auto& [level, type] : spec.level_scripts)
    game.SetLevelScript(ClassOf(type), model_.levels[level].GetName());
}

GameInstance* Interpreter::RequireGameInstance(const Context& context) {
  const Object* self = RequireOwner(context);
  GameInstance* instance = self != nullptr ? GetGameInstance(*self).Get() : nullptr;
  if (self != nullptr && instance == nullptr) {
    GetDispatcher().Raise(FindingCode::NullReference,
                          "This action needs the game instance, and there is none here: play has not started or is "
                          "over, or this is a default object or one of the editor's. The action is skipped. Test "
                          "'game.instance is valid' first.",
                          self);
  }
  return instance;
}

GameModeBase* Interpreter::RequireGameMode(const Context& context) {
  const GameInstance* instance = RequireGameInstance(context);
  GameModeBase* mode = instance != nullptr ? GetGameMode(*instance).Get() : nullptr;
  if (instance != nullptr && mode == nullptr) {
    GetDispatcher().Raise(FindingCode::NullReference,
                          "This action needs the game mode, which has not been spawned yet or has ended. The action "
                          "is skipped. Test 'game.mode is valid' first.",
                          SelfOf(context));
  }
  return mode;
}

void Interpreter::Do(const act::OnGame& action, Context& context) {
  using Verb = act::OnGame::Verb;
  if (action.verb == Verb::Refuse) {
    context.call->answer = false;
  } else if (action.verb != Verb::StartMatch) {
    RequireRoomForObjects(1);
    GameInstance* instance = RequireGameInstance(context);
    if (instance != nullptr && action.verb == Verb::JoinLocal) instance->AddLocalPlayer();
    if (instance != nullptr && action.verb == Verb::JoinRemote) instance->AddRemotePlayer();
  } else if (GameModeBase* mode = RequireGameMode(context)) {
    if (auto* match = Cast<GameMode>(mode)) return match->StartMatch();
    GetDispatcher().Raise(FindingCode::InvalidValue,
                          fmt::format("{} has no match to start, since it is a GameModeBase. The action is skipped. "
                                      "Give the game a mode that extends GameMode.",
                                      mode->GetName()),
                          SelfOf(context));
  }
}

void Interpreter::Do(const act::OnPlayer& action, Context& context) {
  const Paths paths = PathsOf(context);
  if (action.verb == act::OnPlayer::Verb::Leave) {
    auto* player = paths.Aim<PlayerController>(action.who);
    if (GameInstance* instance = player != nullptr ? RequireGameInstance(context) : nullptr)
      instance->RemovePlayer(*player);
  } else if (auto* controller = paths.Aim<Controller>(action.who)) {
    if (action.verb == act::OnPlayer::Verb::UnPossess) return controller->UnPossess();
    RequireRoomForObjects(1);
    if (GameModeBase* mode = RequireGameMode(context)) mode->RestartPlayer(*controller);
  }
}

void Interpreter::Do(const act::Possess& possess, Context& context) {
  const Paths paths = PathsOf(context);
  auto* controller = paths.Aim<Controller>(possess.who);
  if (auto* pawn = controller != nullptr ? paths.Aim<Pawn>(possess.pawn) : nullptr) controller->Possess(*pawn);
}

// The reader lets these two stand only in the hooks that they act on.

void Interpreter::Do(const act::DependOn& dependency, Context& context) const {
  static_cast<Subsystem&>(context.call->self).InitializeDependency(ClassOf(dependency.type));
}

void Interpreter::Do(const act::Keep& keep, Context& context) {
  if (auto* actor = PathsOf(context).Aim<Actor>(keep.who))
    static_cast<SeamlessTravelList*>(context.call->raw_argument)->Add(*actor);
}

void Interpreter::Do(const act::Edit& edit, Context& context) {
  const Paths paths = PathsOf(context);
  for (const Assignment& assignment : edit.assignments) {
    Object* holder = paths.FindHolder(assignment.target);
    if (holder == nullptr) continue;
    Object* around = holder;
    while (around != nullptr && Cast<Actor>(around) == nullptr) around = around->GetOuter();
    auto* actor = static_cast<Actor*>(around);
    if (actor != nullptr && actor->GetWorld() && actor->GetWorld() != engine_.GetWorld()) {
      paths.Set(assignment);
      RerunConstructionScripts(*actor);
      continue;
    }
    GetDispatcher().Raise(FindingCode::InvalidValue,
                          fmt::format("{} is not part of an actor of the editor's world, so '{}' is not edited. Use "
                                      "'edit' after 'open_in_editor' or 'stop', and 'set' during play.",
                                      holder->GetPathName(), assignment.target.ToString()),
                          SelfOf(context));
  }
}

void Interpreter::Travel(const LevelDescription& level, const Context& context) {
  if (const GameInstance* instance = RequireGameInstance(context)) ServerTravel(*instance, level);
}

}  // namespace actorlife::scenario
