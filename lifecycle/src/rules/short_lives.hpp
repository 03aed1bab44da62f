#pragma once

// The short way through a birth or an ending. Where nothing is traced, and neither an actor's class nor its components'
// override a hook of some stretch of the life, no code of the game's can run in it. All that is left of that stretch is
// the state that it ends in, and these functions go straight there. Each gives false, and does nothing, if somebody
// could tell. tests/lifecycle/short_lives_test.cpp holds them to the long way, which is the one to read.

#include <actorlife/lifecycle/plugin/recycler.hpp>

#include "rules/spawn.hpp"

namespace actorlife::detail {

/// From OnComponentCreated to PostInitializeComponents, for a spawn.
bool SetUpTheShortWay(Actor& actor);
/// The call of BeginPlay.
bool BeginPlayTheShortWay(Actor& actor);
/// From Destroyed to OnComponentDestroyed.
bool EndTheShortWay(Actor& actor);

// A pooled actor that has none of these hooks, nor OnReuse or OnRecycle, takes a whole call in one stride.

/// All of SpawnActor, given the class's pool. It gives null in place of false.
Actor* ReuseTheShortWay(Recycler& pool, World& world, const Class& type, const SpawnOptions& options,
                        const SpawnManner& manner);
/// All of Destroy, for an actor that a pool owns.
bool RecycleTheShortWay(Actor& actor);

}  // namespace actorlife::detail
