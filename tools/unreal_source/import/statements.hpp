#pragma once

#include "unreal_source/import/draft.hpp"

namespace actorlife::unreal_source {

/// Asks the draft for each class and function that the body needs in its turn.
[[nodiscard]] Steps TranslateBody(Draft& draft, const Function& function);

}  // namespace actorlife::unreal_source
