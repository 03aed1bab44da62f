#include "unreal_source/read/linking.hpp"

#include "unreal_names/unreal_names.hpp"

#include <fmt/format.h>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

using scenario::ClassId;

bool HasUnrealPrefix(std::string_view name) { return detail::WithoutClassPrefix(name) != name; }

void FindParents(Project& project) {
  constexpr int kMostAncestors = 48;
  for (auto& [name, type] : project.classes) type.parent = project.FindClass(type.base_name);
  for (auto& [name, type] : project.classes) {
    int ancestors = 0;
    for (const GameClass* each = type.parent; each != nullptr && ancestors <= kMostAncestors; each = each->parent)
      ++ancestors;
    if (ancestors <= kMostAncestors) continue;
    project.unread.push_back(fmt::format("{}: {} is its own ancestor, or has more than {}, so it is not checked.",
                                         ToString(type.file->PositionOf(type.name)), name, kMostAncestors));
    type.parent = nullptr;
    type.is_parsed = false;
  }
  for (auto& [name, type] : project.classes) {
    if (type.parent != nullptr) project.classes[type.parent->name].children.push_back(&type);
  }
}

/// The hooks that C++ can override, by Unreal's names for them.
std::map<std::string_view, Event> ListHooksByName() {
  std::map<std::string_view, Event> hooks;
  for (const EventInfo& info : AllEvents()) {
    const detail::EventTraits& traits = detail::TraitsOf(info.event);
    const bool is_special = info.event == Event::Constructor || info.event == Event::Destructor;
    if (!traits.owners.empty() && !traits.Has(detail::kBlueprint) && !is_special) hooks[info.name] = info.event;
  }
  for (const unreal_names::Topic& topic : unreal_names::AllTopics()) {
    for (const unreal_names::Row& row : topic.rows) {
      if (!row.callback || !hooks.contains(ToString(*row.callback))) continue;
      for (const std::string_view name : row.ListNames()) hooks.emplace(name, *row.callback);
    }
  }
  return hooks;
}

/// The hook that a function of this name would be, in a class that has it.
std::optional<Event> HookNamed(std::string_view name) {
  static const std::map<std::string_view, Event> kHooks = ListHooksByName();
  const auto found = kHooks.find(WithoutImplementation(name));
  return found != kHooks.end() ? std::optional(found->second) : std::nullopt;
}

/// Whether the source proves that a base class has this function.
bool IsKnownOverride(const Function& function) {
  const auto [first, last] = function.owner->declarations.equal_range(function.name);
  const auto says_so = [&](const auto& each) {
    return each.second.overrides && each.second.parameters == function.parameters.size();
  };
  return std::any_of(first, last, says_so) ||
         AnyNode(function.body, [&](const Node& node) { return IsSuperCall(node, function); });
}

/// A function overrides without saying so if its parameters are the hook's.
bool FitsHook(const Function& function, Event hook) {
  const detail::EventTraits& traits = detail::TraitsOf(hook);
  if (function.name != ToString(hook)) return function.name == "TickComponent";
  if (traits.Has(detail::kCallable) || (hook == Event::Tick && function.owner->Extends(scenario::kComponentClass)))
    return false;
  if (hook == Event::Tick && function.owner->Extends(scenario::kObjectClass)) return false;
  const bool takes_one = !traits.argument.empty() || traits.detail == detail::Detail::Reason || hook == Event::Tick ||
                         hook == Event::OnConstruction || hook == Event::SetupPlayerInputComponent;
  return function.parameters.size() == (takes_one ? 1 : 0);
}

std::optional<ClassId> BuiltInFor(std::string_view base) {
  for (ClassId id = 0; id < scenario::kBuiltInClasses; ++id) {
    if (HasUnrealPrefix(base) && scenario::NativeNameOf(id) == base.substr(1)) return id;
  }
  return std::nullopt;
}

/// The first built-in class under `known` that has every hook which the class or a subclass is known to override.
ClassId NarrowByOverrides(const GameClass& type, ClassId known) {
  for (const auto& [name, function] : type.functions) {
    const std::optional<Event> hook = HookNamed(name);
    if (!hook || GetsHook(known, *hook) || !IsKnownOverride(*function)) continue;
    for (ClassId id = 0; id < scenario::kBuiltInClasses; ++id) {
      if (!IsBuiltInChildOf(id, known) || !GetsHook(id, *hook) || known == scenario::kObjectClass) continue;
      known = id;
      break;
    }
  }
  for (const GameClass* child : type.children) known = NarrowByOverrides(*child, known);
  return known;
}

/// For a class whose base is an engine's that is not modelled, a plug-in's, or not given. Unreal's header tool insists
/// on the prefix, so that much is certain.
std::optional<ClassId> InferBuiltIn(const GameClass& type) {
  const bool is_unreals = type.file != nullptr ? HasUnrealPrefix(type.base_name) : HasUnrealPrefix(type.name);
  if (!is_unreals || !HasUnrealPrefix(type.name) || type.base_name == "UInterface") return std::nullopt;
  if (type.name.front() == 'A') {
    const bool is_pawn = IsOneOf(type.base_name, "ADefaultPawn ASpectatorPawn APaperCharacter AWheeledVehiclePawn");
    return NarrowByOverrides(type, is_pawn ? scenario::kPawnClass : scenario::kActorClass);
  }
  const bool is_component = type.base_name.ends_with("Component") || type.functions.contains("TickComponent") ||
                            (type.file == nullptr && type.functions.contains("BeginPlay"));
  if (is_component) return scenario::kComponentClass;
  const bool is_widget = type.base_name.ends_with("UserWidget") || type.base_name.ends_with("ActivatableWidget") ||
                         type.functions.contains("NativeConstruct");
  return is_widget ? scenario::kUserWidgetClass : scenario::kObjectClass;
}

void FindBuiltIns(Project& project) {
  for (auto& [name, type] : project.classes) {
    if (type.parent != nullptr) continue;
    type.built_in = BuiltInFor(type.base_name);
    type.built_in_is_inferred = !type.built_in;
    if (!type.built_in) type.built_in = InferBuiltIn(type);
  }
  for (auto& [name, type] : project.classes) {
    for (const GameClass* each = type.parent; each != nullptr; each = each->parent) type.built_in = each->built_in;
  }
}

/// The OnRep of a value of the game's own hangs on that value, which is not known.
bool IsEnginesOnRep(const Function& function) {
  const GameClass& type = *function.owner;
  return (type.Extends(scenario::kActorClass) && function.name == "OnRep_Owner") ||
         (type.Extends(scenario::kPawnClass) && IsOneOf(function.name, "OnRep_Controller OnRep_PlayerState")) ||
         (type.Extends(scenario::kControllerClass) && IsOneOf(function.name, "OnRep_Pawn OnRep_PlayerState"));
}

std::optional<Event> HookOf(const Function& function) {
  const GameClass* type = function.owner;
  if (type == nullptr || !type->built_in) return std::nullopt;
  if (function.name == type->name) return Event::Constructor;
  if (function.name.starts_with('~')) return Event::Destructor;
  if (IsEnginesOnRep(function)) return Event::OnRep;
  const std::optional<Event> hook = HookNamed(function.name);
  if (!hook || hook == Event::OnRep || !GetsHook(*type->built_in, *hook)) return std::nullopt;
  return FitsHook(function, *hook) || IsKnownOverride(function) ? hook : std::nullopt;
}

void IndexNames(Project& project, Function& function) {
  project.definitions[WithoutImplementation(function.name)].push_back(&function);
  const char* end_of_lambdas = function.body.source.data();
  ForEachNode(function.body, [&](const Node& node) {
    if (node.Is(Node::Kind::Lambda)) end_of_lambdas = std::max(end_of_lambdas, node.source.data() + node.source.size());
    if (node.Is(Node::Kind::AddressOf) && function.owner != nullptr) {
      const GameClass* scope = project.FindClass(node.parts.front().scope);
      if (scope != nullptr && scope != function.owner) project.bound_by_others.insert(node.parts.front().name);
    }
    if (node.Is(Node::Kind::Call)) function.calls.push_back({&node, node.source.data() < end_of_lambdas});
    if (!node.Is(Node::Kind::Name) && !node.Is(Node::Kind::Member) && !node.Is(Node::Kind::Call)) return;
    std::vector<const Function*>& users = project.mentions[node.name];
    if (users.empty() || users.back() != &function) users.push_back(&function);
  });
}

}  // namespace

void LinkProject(Project& project) {
  FindParents(project);
  FindBuiltIns(project);
  for (Function& function : project.functions) {
    IndexNames(project, function);
    function.hook = HookOf(function);
    if (function.hook) project.classes[function.owner->name].hooks.emplace(*function.hook, &function);
  }
}

}  // namespace actorlife::unreal_source
