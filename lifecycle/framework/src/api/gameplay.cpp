#include <actorlife/base/check.hpp>
#include <actorlife/framework.hpp>
#include <actorlife/framework/plugin/calls.hpp>

#include <algorithm>

#include "rules/seamless_travel.hpp"
#include "rules/subsystems.hpp"

namespace actorlife {
namespace {

/// The innermost `T` that the object is, or lives in; or null.
template <class T>
T* FindAround(const Object& object) {
  auto* around = const_cast<Object*>(&object);
  while (around != nullptr && Cast<T>(around) == nullptr) around = around->GetOuter();
  return detail::Downcast<T>(around);
}

/// The game that is played where the object is, or null.
detail::GameCore* FindPlayedGame(const Object& context) {
  detail::GameCore* game = context.IsDefaultObject() ? nullptr : detail::GameCore::Of(context);
  const World* world = FindAround<World>(context);
  return game != nullptr && (world == nullptr || game->engine->GetWorld() == world) ? game : nullptr;
}

LocalPlayer* FindLocalPlayer(const Object& context) {
  if (auto* own = FindAround<LocalPlayer>(context)) return own;
  if (const auto* actor = FindAround<Actor>(context)) {
    // A player's pawn, HUD and player state are owned by its controller.
    const auto* player = Cast<PlayerController>(actor);
    if (player == nullptr) player = Cast<PlayerController>(actor->GetOwner().Get());
    if (player != nullptr && player->IsLocalController()) return player->GetLocalPlayer().Get();
  }
  const Ref<GameInstance> instance = GetGameInstance(context);
  return instance && !instance->GetLocalPlayers().empty() ? instance->GetLocalPlayers().front().Get() : nullptr;
}

/// The world, the game instance or the local player whose subsystem of that class the context means; or null.
Object* FindOwner(detail::GameCore& game, const Object& context, const Class& type) {
  Heap& heap = context.GetHeap();
  if (type.IsChildOf(heap.GetClass<LocalPlayerSubsystem>())) return FindLocalPlayer(context);
  if (!type.IsChildOf(heap.GetClass<WorldSubsystem>())) return GetGameInstance(context).Get();
  auto* own = FindAround<World>(context);
  return own != nullptr ? own : game.engine->GetWorld().Get();
}

}  // namespace

Ref<GameInstance> GetGameInstance(const Object& context) {
  const detail::GameCore* game = FindPlayedGame(context);
  return game != nullptr ? game->instance : nullptr;
}

Ref<GameModeBase> GetGameMode(const Object& context) {
  detail::GameCore* game = FindPlayedGame(context);
  const detail::WorldRecord* record = game != nullptr ? game->FindPlayingRecord() : nullptr;
  return record != nullptr ? record->mode.Get() : nullptr;
}

Ref<GameStateBase> GetGameState(const Object& context) {
  detail::GameCore* game = FindPlayedGame(context);
  const detail::WorldRecord* record = game != nullptr ? game->FindPlayingRecord() : nullptr;
  if (record == nullptr) return nullptr;
  if (record->copy_of_state) return record->copy_of_state;
  const Ref<GameModeBase> mode = record->mode.Get();
  return mode && IsValid(mode->GetGameState()) ? mode->GetGameState() : nullptr;
}

NetMode GetNetMode(const Object& context) {
  const detail::GameCore* game = detail::GameCore::Of(context);
  return game != nullptr ? game->net_mode : NetMode::Standalone;
}

Ref<Actor> GetLevelScriptActor(const Object& context) {
  const detail::GameCore* game = FindPlayedGame(context);
  const Ref<World> world = game != nullptr ? game->engine->GetWorld() : nullptr;
  return world ? detail::FindLevelScript(*world) : nullptr;
}

std::vector<Ref<PlayerController>> GetPlayerControllers(const Object& context) {
  std::vector<Ref<PlayerController>> players;
  if (const detail::GameCore* game = FindPlayedGame(context)) {
    for (const Weak<PlayerController>& player : game->ListPlayers()) players.emplace_back(player);
  }
  std::stable_partition(players.begin(), players.end(), [](const auto& player) { return player->IsLocalController(); });
  return players;
}

Ref<PlayerController> GetPlayerController(const Object& context, std::size_t index) {
  const detail::GameCore* game = FindPlayedGame(context);
  if (game == nullptr) return nullptr;
  for (const bool is_local : {true, false}) {
    for (const Weak<PlayerController>& player : game->players.GetEntries()) {
      if (player && player->IsLocalController() == is_local && index-- == 0) return player.Get();
    }
  }
  return nullptr;
}

Ref<Pawn> GetPlayerPawn(const Object& context, std::size_t index) {
  const Ref<PlayerController> player = GetPlayerController(context, index);
  return player ? player->GetPawn() : nullptr;
}

Ref<Subsystem> GetSubsystem(const Object& context, const Class& type) {
  detail::GameCore* game = detail::GameCore::Of(context);
  if (game == nullptr) return nullptr;
  if (type.IsChildOf(context.GetHeap().GetClass<EngineSubsystem>())) {
    return detail::FindSubsystem(game->engine_subsystems, type);
  }
  Object* owner = context.IsDefaultObject() ? nullptr : FindOwner(*game, context, type);
  const detail::Subsystems* subsystems = owner != nullptr ? detail::FindSubsystemsOf(*game, owner) : nullptr;
  return subsystems != nullptr ? detail::FindSubsystem(*subsystems, type) : nullptr;
}

void ServerTravel(const Object& context, const LevelDescription& level) {
  Engine* engine = detail::FindEngine(context);
  if (engine == nullptr) throw Error("cannot travel: this object's Heap has no Engine");
  engine->CheckLevel(level);
  detail::GameCore* game = detail::GameCore::Of(context);
  if (game == nullptr || !detail::StartSeamlessTravel(*game, level)) engine->OpenLevel(level);
}

void SeamlessTravelList::Add(Actor& actor) {
  const std::string_view reason = detail::WhyCannotTravel(actor);
  if (!reason.empty()) {
    return detail::Refuse(actor, "keep " + actor.GetName() + " through seamless travel", fmt::format("{}.", reason));
  }
  actors_.emplace_back(&actor);
}

}  // namespace actorlife
