#pragma once

#include "unreal_source/import/draft.hpp"

namespace actorlife::unreal_source {

/// Translates the functions that the draft wants, and those that they call, into their classes.
void TranslateWanted(Draft& draft);

}  // namespace actorlife::unreal_source
