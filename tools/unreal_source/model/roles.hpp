#pragma once

#include "unreal_source/project.hpp"

// What the source shows of how a game uses its classes.
namespace actorlife::unreal_source {

/// Whether the pawn binds input, or takes its controller for a player's.
[[nodiscard]] bool IsPlayersPawn(const Project& project, const GameClass& type);
/// Whether the game replicates anything, or has a remote call.
[[nodiscard]] bool IsNetworked(const Project& project);
/// Whether a constructor or a hook of the class, or of an ancestor, turns replication on.
[[nodiscard]] bool AsksToReplicate(const GameClass& type);

}  // namespace actorlife::unreal_source
