#include "unreal_source/import/scope.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

bool HasComponent(const DraftClass& type, std::string_view name) {
  return std::any_of(type.components.begin(), type.components.end(),
                     [&](const auto& part) { return part.first == name; });
}

std::string Bracketed(const std::string& condition) {
  const bool is_joined = detail::scan::Contains(condition, " and ") || detail::scan::Contains(condition, " or ");
  return is_joined ? fmt::format("({})", condition) : condition;
}

std::string Both(const std::string& left, const std::string& right) {
  return left.empty() || right.empty() ? "" : fmt::format("{} and {}", Bracketed(left), Bracketed(right));
}

std::string Either(const std::string& left, const std::string& right) {
  return left.empty() || right.empty() ? left + right : fmt::format("{} or {}", Bracketed(left), Bracketed(right));
}

Decision Negated(const Decision& decision) { return {decision.fails, decision.holds, decision.is_exact}; }

Decision Conjoined(const Decision& left, const Decision& right) {
  return {Both(left.holds, right.holds), Either(left.fails, right.fails), left.is_exact && right.is_exact};
}

}  // namespace

Scope::Scope(Draft& draft, const Function& function)
    : draft_(draft), function_(function), self_{{"self", *function.owner->built_in}, function.owner, "", true, true} {
  const std::optional<scenario::ClassId> given =
      function.hook ? scenario::ArgumentClassOf(*function.hook) : std::nullopt;
  if (given && !function.parameters.empty())
    known_[function.parameters.front()] = {.path = {"it", *given}, .is_exact = true};
}

std::string Scope::FindReference(std::string_view field) const {
  const std::string name(field);
  const auto has_it = [&](const DraftClass& type) { return type.refs.contains(name); };
  return draft_.FindInLine(function_.owner, has_it) != nullptr ? "self." + name : "";
}

std::string Scope::Hold(std::string_view variable, const GameClass* type) {
  const GameClass* holder = function_.owner;
  const Field* field = function_.locals.contains(variable) ? nullptr : holder->FindField(variable);
  std::string name(variable);
  if (field == nullptr) {
    // A scenario has no local variables, and its references are the object's.
    name = fmt::format("{}_{}", detail::scan::AfterLast(function_.name, "~"), variable);
    while (holder->parent != nullptr) holder = holder->parent;
  } else {
    while (!holder->fields.contains(variable)) holder = holder->parent;
  }
  const auto is_taken = [&](const DraftClass& each) {
    return HasComponent(each, name) || (each.source != holder && each.refs.contains(name));
  };
  const bool is_hidden =
      field != nullptr && holder->parent != nullptr && holder->parent->FindField(variable) != nullptr;
  if (variable.empty() || is_hidden || draft_.FindInLine(function_.owner, is_taken) != nullptr) return {};
  const bool is_strong = field != nullptr && field->has_uproperty && field->is_pointer;
  const char* strength = is_strong ? "strong" : "weak";
  draft_.Add(*holder).refs[name] = draft_.MistakeAt(field) != nullptr ? "raw" : strength;
  known_[variable] = {.path = {"self." + name}, .type = type};
  return "self." + name;
}

Target Scope::FindVariable(const Node& node) {
  if (const auto known = known_.find(node.name); known != known_.end()) return known->second;
  const Field* field = FieldOf(node, function_);
  const GameClass* type = field != nullptr ? draft_.project.FindClass(field->type) : nullptr;
  if (function_.locals.contains(node.name)) return {};
  const auto has_it = [&](const DraftClass& each) { return HasComponent(each, node.name); };
  // A constructor runs before the scenario has made the components.
  if (function_.hook != Event::Constructor && draft_.FindInLine(function_.owner, has_it) != nullptr) {
    return {.path = {fmt::format("self.{}", node.name), scenario::kComponentClass},
            .type = type,
            .is_always_there = true,
            .is_exact = true};
  }
  if (field != nullptr)
    return draft_.MistakeAt(field) != nullptr ? Target{} : Target{.path = {FindReference(node.name)}, .type = type};
  return {.path = FollowGetter(node, self_.path).value_or(EnginePath{}), .is_exact = true};
}

Target Scope::CastTo(Target target, std::string_view type) {
  if (!target || type.empty()) return target;
  const GameClass* own = draft_.project.FindClass(type);
  const scenario::ClassId built_in = scenario::BuiltInNamed(detail::WithoutClassPrefix(type));
  if (own != nullptr && own->built_in) {
    target.cast = draft_.Add(*own).name;
    target.type = own;
    // The object may well be of that class in the game, where an asset chooses it.
    target.is_exact = target.is_exact && target.path.text != "self.owner";
  } else if (built_in != scenario::kBuiltInClasses) {
    if (!IsBuiltInChildOf(target.path.type, built_in)) target.cast = scenario::kBuiltIns.at(built_in).name;
    target.is_exact = target.is_exact && target.path.text != "self.owner";
  } else {
    return {};
  }
  target.is_always_there = target.is_always_there && target.cast.empty();
  return target;
}

Target Scope::Find(const Node& node) {
  if (node.Is(Node::Kind::This) || node.Is(Node::Kind::Absent)) return self_;
  if (node.Is(Node::Kind::Declare)) return known_[node.name];
  if (node.Is(Node::Kind::Name) || (node.Is(Node::Kind::Member) && node.IsOnThis())) return FindVariable(node);
  if (!node.Is(Node::Kind::Call)) return {};
  if (IsOneOf(node.name, "Cast CastChecked")) return CastTo(Find(node.Argument(0)), node.type);
  if (&WithoutCasts(node) != &node) return Find(WithoutCasts(node));
  if (const GameClass* subsystem = node.name.ends_with("Subsystem") ? draft_.project.FindClass(node.type) : nullptr) {
    if (!subsystem->Extends(scenario::kSubsystemClass) || !draft_.Has(*subsystem)) return {};
    return {.path = {"game." + draft_.Add(*subsystem).name}, .type = subsystem, .is_exact = true};
  }
  if (draft_.project.Resolve(node, function_, function_.owner) != nullptr) return {};
  const std::optional<EnginePath> path =
      FollowGetter(node, node.scope.empty() ? Find(node.Receiver()).path : EnginePath{});
  return path ? CastTo({.path = *path, .is_exact = true}, node.type) : Target{};
}

std::string Scope::GuardOf(const Target& target) const {
  const bool needs_class = target.type != nullptr && !target.is_always_there && target.type->built_in;
  const std::string type = target.cast.empty() && needs_class ? draft_.Add(*target.type).name : target.cast;
  const std::string guard = target.path.text + (type.empty() ? " is valid" : " is a " + type);
  return target.is_always_there || established.contains(guard) ? "" : guard;
}

namespace {

Decision DecideOnFact(const std::string& fact) { return {fact + " == true", fact + " == false", true}; }

/// `GetLocalRole() == ROLE_Authority` and its like, which games write for HasAuthority.
bool ComparesOwnRole(const Node& comparison) {
  const Node& role = comparison.parts.front();
  const bool is_own = role.Is(Node::Kind::Call) ? role.IsOnThis() && IsOneOf(role.name, "GetLocalRole GetOwnerRole")
                                                : VariableOf(role) == "Role";
  return is_own && comparison.parts.back().name == "ROLE_Authority";
}

Decision DecideOnPointer(const Target& target) {
  // Whatever plays has a world, as it has a game instance.
  const std::string path = target.path.text == kWorldPath ? "game.instance" : target.path.text;
  if (!target.cast.empty()) {
    return {fmt::format("{} is a {}", path, target.cast),
            target.is_exact ? fmt::format("{} is not a {}", path, target.cast) : "", target.is_exact};
  }
  return {path + " is valid", target.is_exact ? path + " is not valid" : "", target.is_exact};
}

}  // namespace

Decision Scope::DecideEquality(const Node& comparison) {
  if (ComparesOwnRole(comparison) && function_.hook != Event::Constructor) return DecideOnFact("self.has_authority");
  if (comparison.parts.back().Is(Node::Kind::Null)) return Negated(Decide(comparison.parts.front()));
  return comparison.parts.front().Is(Node::Kind::Null) ? Negated(Decide(comparison.parts.back())) : Decision{};
}

Decision Scope::Decide(const Node& node) {
  switch (node.kind) {
    case Node::Kind::Not: return Negated(Decide(node.parts.front()));
    case Node::Kind::And:
    case Node::Kind::Or: {
      const Decision left = Decide(node.parts.front());
      const Decision right = Decide(node.parts.back());
      return node.Is(Node::Kind::And) ? Conjoined(left, right) : Negated(Conjoined(Negated(left), Negated(right)));
    }
    case Node::Kind::Equal: return DecideEquality(node);
    case Node::Kind::NotEqual: return Negated(DecideEquality(node));
    default: break;
  }
  if (node.Is(Node::Kind::Call) && (IsAssertion(node.name) || node.name == "IsValid")) {
    return Decide(node.Arguments().empty() ? node.Receiver() : node.Argument(0));
  }
  if (IsOneOf(node.name, "HasAuthority IsLocallyControlled IsLocalController") && node.Is(Node::Kind::Call) &&
      function_.hook != Event::Constructor) {
    const std::string actor = Find(node.Receiver()).path.text;
    if (actor != "self" && actor != "self.owner") return {};
    return DecideOnFact(actor + (node.name == "HasAuthority" ? ".has_authority" : ".is_locally_controlled"));
  }
  const Target target = node.Is(Node::Kind::Absent) ? Target{} : Find(node);
  return target ? DecideOnPointer(target) : Decision{};
}

}  // namespace actorlife::unreal_source
