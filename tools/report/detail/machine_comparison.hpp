#pragma once

#include "report/detail/comparison.hpp"

namespace actorlife::report {

/// Fills in the events of two machines of one game. Machines interleave their objects differently, so these go object
/// by object. `all` keeps the hooks that surround every update.
void KeyMachines(Comparison& comparison, bool all);

}  // namespace actorlife::report
