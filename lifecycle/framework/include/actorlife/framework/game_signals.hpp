#pragma once

#include <actorlife/framework/game.hpp>
#include <actorlife/lifecycle/signals.hpp>

#include <string>

namespace actorlife {

/// A multicast delegate of the Game. Its listeners get the name of the level.
struct LevelSignal : Signal<const std::string&> {};

}  // namespace actorlife
