#pragma once

// The reasons for which a spawn or a new component is refused. Each raises its diagnostic.

#include <actorlife/lifecycle/world.hpp>

#include <string_view>

namespace actorlife::detail {

/// The owner's level if that is in the world and staying, and otherwise the persistent level (rule B4).
Level& LevelForSpawn(const World& world, const SpawnOptions& options);

bool MaySpawn(World& world, const Class& type, const SpawnOptions& options);
bool MayAddComponent(Actor& actor, const Class& type, std::string_view name);

}  // namespace actorlife::detail
