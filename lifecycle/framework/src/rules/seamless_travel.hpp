#pragma once

#include <actorlife/framework/plugin/game_steps.hpp>

namespace actorlife::detail {

/// Gives false if the game mode does not ask for seamless travel, so that the level is to be opened as usual.
bool StartSeamlessTravel(GameCore& game, const LevelDescription& destination);
/// Runs at the end of each frame.
void HopIfDue(GameCore& game);
void CancelTravel(GameCore& game);
/// Clears the references between these controllers and their pawns and HUDs, where one of the two ends with the world.
void ForgetThoseLeftBehind(const std::vector<Weak<Controller>>& controllers);

}  // namespace actorlife::detail
