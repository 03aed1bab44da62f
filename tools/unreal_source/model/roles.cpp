#include "unreal_source/model/roles.hpp"

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

bool TurnsReplicationOn(const Node& node) {
  if (const Store store = StoreOf(node); store.name == "bReplicates") return store.value->name == "true";
  const bool is_setter = IsOneOf(node.name, "SetReplicates SetIsReplicated SetIsReplicatedByDefault");
  return is_setter && node.Is(Node::Kind::Call) && node.IsOnThis() && node.Argument(0).name == "true";
}

bool ExpectsAPlayer(const Project& project, const Node& call) {
  if (IsOneOf(call.name, "BindAction BindAxis")) return true;
  const GameClass* target = project.FindClass(call.type);
  const bool is_players =
      call.type == "APlayerController" || (target != nullptr && target->Extends(scenario::kPlayerControllerClass));
  return is_players && IsOneOf(WithoutCasts(call).name, "GetController Controller");
}

}  // namespace

bool IsPlayersPawn(const Project& project, const GameClass& type) {
  if (!type.Extends(scenario::kPawnClass)) return false;
  for (const auto& [name, function] : type.functions) {
    for (const CallSite& site : function->calls) {
      if (ExpectsAPlayer(project, *site.call)) return true;
    }
  }
  return type.parent != nullptr && IsPlayersPawn(project, *type.parent);
}

bool IsNetworked(const Project& project) {
  for (const auto& [name, type] : project.classes) {
    const auto is_remote = [](const auto& each) { return !each.second.remote_kind.empty(); };
    if (type.functions.contains("GetLifetimeReplicatedProps")) return true;
    if (std::any_of(type.declarations.begin(), type.declarations.end(), is_remote)) return true;
  }
  return std::any_of(project.functions.begin(), project.functions.end(), [](const Function& function) {
    return function.hook == Event::Constructor && AnyNode(function.body, TurnsReplicationOn);
  });
}

bool AsksToReplicate(const GameClass& type) {
  const auto asks = [](const auto& each) { return AnyNode(each.second->body, TurnsReplicationOn); };
  return std::any_of(type.hooks.begin(), type.hooks.end(), asks) ||
         (type.parent != nullptr && AsksToReplicate(*type.parent));
}

}  // namespace actorlife::unreal_source
