#include <actorlife/framework.hpp>
#include <actorlife/framework/plugin/calls.hpp>

#include "rules/players.hpp"

namespace actorlife {

template <>
struct detail::Traits<std::deque<Ref<LocalPlayer>>> : SequenceTraits<std::deque<Ref<LocalPlayer>>> {
  static void Write(std::deque<Ref<LocalPlayer>>& players, const Value& from, const WriteContext& context) {
    std::vector<Ref<LocalPlayer>> written;
    Traits<decltype(written)>::Write(written, from, context);
    players.assign(written.begin(), written.end());
  }
};

void LocalPlayer::Describe(ClassBuilder<LocalPlayer>& properties) {
  properties.Property("Subsystems", &LocalPlayer::subsystems_);
  properties.Property("PlayerController", &LocalPlayer::controller_);
}

Ref<PlayerController> LocalPlayer::GetPlayerController() const { return controller_ ? controller_ : nullptr; }

void GameInstance::Describe(ClassBuilder<GameInstance>& properties) {
  properties.Property("Subsystems", &GameInstance::subsystems_);
  properties.Property("LocalPlayers", &GameInstance::local_players_);
}

Ref<World> GameInstance::GetWorld() const {
  return GetGameInstance(*this) == this ? detail::FindEngine(*this)->GetWorld() : nullptr;
}

Ref<LocalPlayer> GameInstance::AddLocalPlayer() {
  detail::GameCore* game = detail::GameCore::Of(*this);
  if (game == nullptr || game->instance != this || game->is_shutting_down) {
    detail::Refuse(*this, "add a local player", "this game instance is not running.");
    return nullptr;
  }
  detail::HeapCore& heap = detail::HeapOf(*this);
  if (!heap.MayCreate(GetHeap().GetClass<LocalPlayer>())) return nullptr;
  const detail::Dispatcher::Operation operation(heap.dispatcher);
  Ref<LocalPlayer> local = &detail::CreateLocalPlayer(*game);
  const detail::WorldRecord* record = game->FindPlayingRecord();
  if (record != nullptr && record->takes_logins && record->mode) detail::LogIn(*game, *record->mode, local.Get());
  return local;
}

Ref<PlayerController> GameInstance::AddRemotePlayer() {
  detail::GameCore* game = detail::GameCore::Of(*this);
  const detail::WorldRecord* record = game != nullptr && game->instance == this ? game->FindPlayingRecord() : nullptr;
  if (record == nullptr || !record->takes_logins || !record->mode) {
    detail::Refuse(
        *this, "add a remote player",
        "no level takes logins. One does from its local players' login until it ends, if it has a game mode.");
    return nullptr;
  }
  if (!detail::DispatcherOf(*this).MayStartMore()) return nullptr;
  const Ref<GameModeBase> mode = record->mode;
  const detail::ActorInUse in_use(*mode);
  return detail::AdmitsPlayer(*mode) ? detail::LogIn(*game, *mode, nullptr) : nullptr;
}

void GameInstance::RemovePlayer(PlayerController& player) {
  const detail::GameCore* game = detail::GameCore::Of(*this);
  if (game != nullptr && game->IsLoggedIn(player)) return player.Destroy();
  detail::Refuse(*this, "remove the player " + player.GetName(), "that controller is not logged in.");
}

void GameInstance::Destroy() {
  if (GetGameInstance(*this) != this) return Object::Destroy();
  detail::Refuse(*this, "destroy " + GetName(), "the game instance ends only when play does.");
}

}  // namespace actorlife
