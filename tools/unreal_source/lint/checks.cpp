#include "unreal_source/lint/checks.hpp"

#include <algorithm>

namespace actorlife::unreal_source {

bool IsCheckable(const Function& function) {
  return function.is_parsed && function.owner != nullptr && function.owner->built_in && function.owner->is_parsed;
}

Situation SituationOfALife(const Function& function) {
  const GameClass& type = *function.owner;
  if (function.hook == Event::OnRep) return Situation::Client;
  if (!type.Extends(scenario::kPawnClass))
    return scenario::IsGameClass(*type.built_in) ? Situation::LevelChange : Situation::Spawned;
  // A pawn that is only spawned has no controller.
  const bool needs_player = function.hook && detail::TraitsOf(*function.hook).stage == detail::Stage::Game;
  return needs_player ? Situation::Respawned : Situation::Spawned;
}

std::vector<std::string> CallsToReach(const std::vector<const Function*>& functions) {
  std::vector<std::string> calls;
  for (const Function* function : functions) {
    if (function != nullptr && !function->hook) calls.emplace_back(function->name);
  }
  return calls;
}

std::optional<std::vector<const Function*>> FamilyMentioning(const Project& project, const GameClass& type,
                                                             std::string_view name) {
  constexpr std::size_t kMostUsers = 2000;
  const std::span<const Function* const> users = project.Mentioning(name);
  if (users.size() > kMostUsers) return std::nullopt;
  std::vector<const Function*> family;
  for (const Function* user : users) {
    if (user->owner != nullptr && (user->owner->IsChildOf(type) || type.IsChildOf(*user->owner)))
      family.push_back(user);
  }
  return family;
}

std::optional<std::vector<const Function*>> WithCallers(const Project& project, const Function& function) {
  constexpr std::size_t kMostCallers = 64;
  std::vector<const Function*> all = {&function};
  for (std::size_t next = 0; next < all.size(); ++next) {
    if (all[next]->hook) continue;
    const auto callers = FamilyMentioning(project, *function.owner, all[next]->name);
    if (!callers) return std::nullopt;
    for (const Function* caller : *callers) {
      if (std::find(all.begin(), all.end(), caller) == all.end()) all.push_back(caller);
      if (all.size() > kMostCallers) return std::nullopt;
    }
  }
  return all;
}

}  // namespace actorlife::unreal_source
