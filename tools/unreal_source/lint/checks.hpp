#pragma once

#include "unreal_source/lint.hpp"

#include <actorlife/trace/finding.hpp>

#include <optional>
#include <string>
#include <vector>

// Each check has a file. One false alarm costs more than three misses, so each gives up wherever it is in doubt.
namespace actorlife::unreal_source {

using Mistakes = std::vector<Mistake>;

void FindMissingSupers(const Project& project, Mistakes& found);
void FindSoleHolders(const Project& project, Mistakes& found);
void FindLambdaTimers(const Project& project, Mistakes& found);
void FindNullUses(const Project& project, Mistakes& found);
void FindSpawnMistakes(const Project& project, Mistakes& found);

/// Whether the function parsed, and belongs to a UObject that was read without doubt.
[[nodiscard]] bool IsCheckable(const Function& function);

/// The situation in which the function's object is born, plays and ends, and gets that hook if it is one.
[[nodiscard]] Situation SituationOfALife(const Function& function);

/// What `run` must call to get to these functions: those that are not hooks.
[[nodiscard]] std::vector<std::string> CallsToReach(const std::vector<const Function*>& functions);

/// The functions that use the name, and belong to the class, to an ancestor or to a subclass. Nothing if the project
/// has so many that going through them for each question would take more than the source is long.
[[nodiscard]] std::optional<std::vector<const Function*>> FamilyMentioning(const Project& project,
                                                                           const GameClass& type,
                                                                           std::string_view name);

/// The function, and those of its family that call it, as far up as the hooks. Nothing if there are too many.
[[nodiscard]] std::optional<std::vector<const Function*>> WithCallers(const Project& project, const Function& function);

}  // namespace actorlife::unreal_source
