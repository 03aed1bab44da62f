#pragma once

// Adding levels to the playing world, and taking them out. Each does nothing to a level that is so already.

#include <actorlife/lifecycle/engine.hpp>

#include <string_view>

namespace actorlife::detail {

/// Null if no world is playing, or it knows no streamed level of that name.
Level* FindStreamedLevel(const EngineCore& engine, std::string_view name);

// No callback is running when one of the next five starts.

void StreamIn(EngineCore& engine, const LevelDescription& description);
void StreamOut(EngineCore& engine, std::string_view name);
void LoadLevel(EngineCore& engine, const LevelDescription& description);
void ShowLevel(EngineCore& engine, std::string_view name);
void HideLevel(EngineCore& engine, std::string_view name);

/// A frame's share of showing levels.
void ShowSomeActors(EngineCore& engine);
/// Runs as a collection starts, which is when a streamed-out level can no longer return.
void KillStreamedOutLevels(World& world);

}  // namespace actorlife::detail
