#pragma once

#include "unreal_source/import/draft.hpp"

#include <optional>
#include <string>
#include <string_view>

// A game's own RPCs and OnRep functions. Their values are not known, so the scenario sends only that one has changed.
namespace actorlife::unreal_source {

/// The body of the RPC that a call in `caller` sends, or null.
[[nodiscard]] const Function* FindRemoteBody(const Project& project, const Node& call, const Function& caller);
/// Makes that body an RPC of the scenario's, under the name that Draft::Want gave.
void DeclareRemote(Draft& draft, const Function& body, const std::string& name);

/// For an assignment to a field that has an OnRep, replicates the field. Gives the action that changes it, unless it is
/// a reference, which the assignment's own action sets.
[[nodiscard]] std::optional<Step> ReplicateAssigned(Draft& draft, const Node& assignment, const Function& function);

}  // namespace actorlife::unreal_source
