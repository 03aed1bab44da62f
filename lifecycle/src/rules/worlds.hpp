#pragma once

// Going from one world to the next. No callback is running when a function here starts.

#include <actorlife/lifecycle/level_description.hpp>

namespace actorlife::detail {

class EngineCore;

void OpenLevel(EngineCore& engine, const LevelDescription& description);
void PlayInEditor(EngineCore& engine, const LevelDescription& description);
void OpenInEditor(EngineCore& engine, const LevelDescription& description);
void StopPlayInEditor(EngineCore& engine);
/// Ends play as at Quit, and leaves the engine with the default role and no world.
void EndRole(EngineCore& engine);
void Shutdown(EngineCore& engine);

}  // namespace actorlife::detail
