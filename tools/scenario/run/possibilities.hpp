#pragma once

#include "scenario/model/model.hpp"

#include <actorlife/trace/expectation.hpp>

namespace actorlife::scenario {

/// What any run of the scenario could do, by its levels, its prints and its classes' hooks. The trace of one run gives
/// the class of each name. The model must outlive the result.
[[nodiscard]] detail::Possibilities PossibilitiesOf(const Model& model, const Trace& trace);

}  // namespace actorlife::scenario
