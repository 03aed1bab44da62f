#include "unreal_source/import/replication.hpp"

#include "unreal_source/model/roles.hpp"

#include <fmt/format.h>
#include <actorlife/trace/unreal_names.hpp>

namespace actorlife::unreal_source {
namespace {

/// False for a class that clients never have, such as a game mode.
bool LetReplicate(Draft& draft, const GameClass& type) {
  if (type.built_in != scenario::kActorClass) {
    return type.Extends(scenario::kComponentClass) || type.Extends(scenario::kPawnClass) ||
           type.Extends(scenario::kPlayerControllerClass) || type.Extends(scenario::kPlayerStateClass) ||
           type.Extends(scenario::kGameStateBaseClass);
  }
  if (draft.Add(type).keys.emplace("replicates", "true").second && !AsksToReplicate(type))
    draft.Assume(fmt::format("{} replicates, though its constructor does not say so.", type.name));
  return true;
}

/// Whether the value is written as the one that the field starts with. Unreal sends nothing for that.
bool IsFirstValue(const Node& value, const Field& field) {
  if (field.first_value.Is(Node::Kind::Absent)) return IsOneOf(value.source, "false 0 0.f 0.0f 0.0");
  return value.source == field.first_value.source;
}

}  // namespace

const Function* FindRemoteBody(const Project& project, const Node& call, const Function& caller) {
  const GameClass* type = call.IsOnThis() ? caller.owner : project.ClassOf(call.Receiver(), caller);
  if (type == nullptr || !call.scope.empty() || type->FindRemoteKind(call.name).empty()) return nullptr;
  return type->FindFunction(std::string(call.name).append(kImplementation), call.Arguments().size());
}

void DeclareRemote(Draft& draft, const Function& body, const std::string& name) {
  if (LetReplicate(draft, *body.owner))
    draft.Add(*body.owner).rpcs[name] = body.owner->FindRemoteKind(WithoutImplementation(body.name));
}

std::optional<Step> ReplicateAssigned(Draft& draft, const Node& assignment, const Function& function) {
  const Field* field = FieldOf(assignment.parts.front(), function);
  if (draft.situation != Situation::Client || field == nullptr || function.hook == Event::Constructor) return {};
  const GameClass* holder = function.owner;
  while (!holder->fields.contains(field->name)) holder = holder->parent;
  const Function* on_rep = field->on_rep.empty() ? nullptr : holder->FindFunction(field->on_rep, 0);
  if (on_rep == nullptr || on_rep->hook) return {};
  DraftClass& type = draft.Add(*holder);
  const std::string name(field->name);
  const bool is_reference = field->is_pointer || detail::WithoutClassPrefix(field->type) != field->type;
  const bool is_changed = assignment.name != "=" || !IsFirstValue(assignment.parts.back(), *field);
  if ((is_reference ? !type.refs.contains(name) : !is_changed) || !LetReplicate(draft, *holder)) return {};

  if (type.replicated.insert(name).second) {
    const Step call{"call", draft.Want(*on_rep), OriginOf(*field->file, field->name)};
    type.hooks.push_back({"OnRep_" + name, on_rep, {call}});
  }
  draft.Assume(
      "A replicated value is changed by an assignment, is sent to every client, and is the same wherever it is "
      "assigned.");
  if (is_reference) return {};
  return Step{"set", fmt::format("{{self.{}: changed}}", name), OriginOf(*function.file, assignment.source)};
}

}  // namespace actorlife::unreal_source
