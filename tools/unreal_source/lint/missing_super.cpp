// An override that never calls its base, where that matters.
#include "unreal_source/lint/checks.hpp"
#include "unreal_source/model/probes.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>

namespace actorlife::unreal_source {
namespace {

/// Nothing destroys these, so they end with their world and get no Destroyed.
bool IsNeverDestroyed(const GameClass& type) {
  return type.Extends(scenario::kGameModeBaseClass) || type.Extends(scenario::kGameStateBaseClass) ||
         type.Extends(scenario::kGameSessionClass) || type.Extends(scenario::kLevelScriptClass);
}

/// Games replace the other hooks on purpose, as they do RestartPlayer to spawn a pawn in their own way.
bool IsNeverReplaced(Event hook) {
  return detail::TraitsOf(hook).Has(detail::kNeedsSuper) ||
         IsOneOf(ToString(hook),
                 "Init Shutdown InitGame PostLogin StartPlay OnPossess PossessedBy OnUnPossess UnPossessed");
}

/// Whether anything in its class calls an ancestor's version, perhaps later or through a macro.
bool MayCallSuper(const Project& project, const Function& function) {
  // The call may be in a branch of an #if that was not read.
  const std::string_view written =
      std::string_view(function.file->text)
          .substr(function.file->OffsetOf(function.body.source), function.body.source.size());
  if (function.first_conditional != nullptr && detail::scan::Contains(written, function.name)) return true;

  const auto names_it = [&](const Node& node) {
    return IsSuperCall(node, function) || (node.Is(Node::Kind::Name) && node.name == function.name) ||
           (LooksLikeMacro(node.name) && detail::scan::Contains(node.name, "SUPER"));
  };
  if (!function.owner->are_bodies_parsed || AnyNode(function.body, names_it)) return true;
  for (const auto& [name, other] : function.owner->functions) {
    for (const CallSite& site : other->calls) {
      if (IsSuperCall(*site.call, function)) return true;
    }
  }
  // It may do the base's work itself.
  return Reach(project, function, function.owner)
      .MayCall("NotifyBeginPlay HandleBeginPlay StartMatch SetMatchState SetPawn HandleStartingNewPlayer");
}

}  // namespace

void FindMissingSupers(const Project& project, Mistakes& found) {
  std::map<Probe, std::optional<std::string>> costs;
  std::set<std::pair<const GameClass*, Event>> judged;
  for (const Function& function : project.functions) {
    if (!IsCheckable(function) || !function.hook || !IsNeverReplaced(*function.hook)) continue;
    if (function.hook == Event::Destroyed && IsNeverDestroyed(*function.owner)) continue;
    if (!judged.emplace(function.owner, *function.hook).second || MayCallSuper(project, function)) continue;
    const Probe probe{*function.owner->built_in, function.owner->Extends(scenario::kPawnClass), *function.hook};
    if (!costs.contains(probe)) costs[probe] = FindCostOfSkippingSuper(probe);
    const std::optional<std::string>& cost = costs[probe];
    if (!cost) continue;
    // Leaving it empty is how some games switch off what their own parent class does.
    const GameClass* parent = function.owner->parent;
    const bool may_be_meant =
        function.body.parts.empty() && parent != nullptr && parent->FindHook(probe.hook) != nullptr;
    found.push_back({.position = function.file->PositionOf(function.name),
                     .code = ToString(FindingCode::MissingSuper),
                     .is_error = !may_be_meant,
                     .message = fmt::format("{} never calls Super::{}. {}", function.FullName(), function.name, *cost),
                     .remedy = may_be_meant ? fmt::format("To skip only {}'s version, call the engine class's by name.",
                                                          parent->name)
                                            : fmt::format("Call Super::{} in it.", function.name),
                     .rule = "E9",
                     .situation = SituationOfALife(function),
                     .class_name = std::string(function.owner->name),
                     .site = &function});
  }
}

}  // namespace actorlife::unreal_source
