#pragma once

#include "cli/commands.hpp"
#include "scenario/scenario.hpp"

namespace actorlife::cli {

/// Calls `run` now, and again whenever the file changes, or another that it reports through the options it is given.
/// An error is shown and waited out. Throws an Error if there is no such file to begin with.
ExitStatus Watch(const std::string& file, const Console& console,
                 const std::function<ExitStatus(const scenario::LoadOptions&)>& run);

}  // namespace actorlife::cli
