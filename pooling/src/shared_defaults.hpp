#pragma once

// A reset copies references from the default object. If a constructor made an object and stored it in one of them,
// every reused actor gets the default object's, where an unpooled actor would have its own.

#include <actorlife/lifecycle/plugin/recycler.hpp>

#include <span>
#include <string>
#include <vector>

namespace actorlife::detail {

/// For an actor that has just been built, says which strong references a reset will point at such an object.
std::vector<std::string> FindSharedDefaults(std::span<const PooledPart> parts);

}  // namespace actorlife::detail
