#include <actorlife/framework.hpp>
#include <actorlife/framework/plugin/calls.hpp>

#include <algorithm>

#include "rules/subsystems.hpp"

namespace actorlife {

void Subsystem::Destroy() {
  detail::GameCore* game = detail::GameCore::Of(*this);
  const detail::Subsystems* owned = game != nullptr ? detail::FindSubsystemsOf(*game, GetOuter()) : nullptr;
  if (owned == nullptr || std::find(owned->begin(), owned->end(), this) == owned->end()) return Object::Destroy();
  detail::Refuse(*this, "destroy " + GetName(), "a subsystem ends only with its owner.");
}

Ref<Subsystem> Subsystem::InitializeDependency(const Class& type) { return detail::InitializeDependency(*this, type); }

Ref<GameInstance> GameInstanceSubsystem::GetGameInstance() const { return Cast<GameInstance>(GetOuter()); }

Ref<LocalPlayer> LocalPlayerSubsystem::GetLocalPlayer() const { return Cast<LocalPlayer>(GetOuter()); }

Ref<World> WorldSubsystem::GetWorld() const { return Cast<World>(GetOuter()); }

}  // namespace actorlife
