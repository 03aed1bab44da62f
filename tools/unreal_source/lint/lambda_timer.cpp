// A timer whose lambda captures its object, and that nothing clears when the object ends.
#include "unreal_source/lint/checks.hpp"
#include "unreal_source/model/callbacks.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

bool CapturesThis(std::string_view captures) {
  while (!captures.empty()) {
    captures.remove_prefix(1);
    const auto is_inside = [](char letter) { return letter != ',' && letter != ']'; };
    if (IsOneOf(detail::scan::Trim(detail::scan::TakeWhile(captures, is_inside)), "this = &")) return true;
  }
  return false;
}

bool UsesItsObjectUnguarded(const Project& project, const Node& lambda, const Function& function) {
  const auto is_weak = [&](const Node& node) {
    const auto local = function.locals.find(node.name);
    return node.Is(Node::Kind::Name) && local != function.locals.end() && local->second == "TWeakObjectPtr";
  };
  if (!CapturesThis(lambda.name) || detail::scan::Contains(lambda.name, "Weak") || AnyNode(lambda, is_weak))
    return false;
  return AnyNode(lambda, [&](const Node& node) {
    if (node.Is(Node::Kind::This) || (node.Is(Node::Kind::Name) && FieldOf(node, function) != nullptr)) return true;
    if (!node.Is(Node::Kind::Call) || !node.IsOnThis() || !node.scope.empty() || LooksLikeMacro(node.name))
      return false;
    // With `this` named, a call with no object is taken for one of the engine's members.
    const Function* called = project.Resolve(node, function, function.owner);
    return called != nullptr
               ? called->owner != nullptr
               : detail::scan::Contains(lambda.name, "this") || IsOneOf(node.name, "Destroy GetWorld GetOwner");
  });
}

bool RunsAsItsObjectEnds(const Function& function) {
  const auto ends_it = [](const Node& node) {
    const bool destroys =
        node.Is(Node::Kind::Call) && node.IsOnThis() && IsOneOf(node.name, "Destroy DestroyComponent");
    return destroys || IsOneOf(node.name, "OnDestroyed OnEndPlay");
  };
  return function.hook == Event::Destructor || AnyNode(function.body, ends_it, Lambdas::Skip) ||
         IsOneOf(function.name,
                 "EndPlay Destroyed BeginDestroy FinishDestroy OnUnregister UninitializeComponent OnComponentDestroyed "
                 "Deinitialize Shutdown NativeDestruct RemoveFromParent EndAbility OnDestroy");
}

/// The parameters and locals that may be references to fields, or be copied into them.
std::set<std::string_view> ListSharedLocals(const Function& function) {
  std::set<std::string_view> shared(function.parameters.begin(), function.parameters.end());
  ForEachNode(function.body, [&](const Node& node) {
    if (const Store store = StoreOf(node); store.value != nullptr && !store.value->Is(Node::Kind::Absent))
      shared.insert({store.name, VariableOf(*store.value)});
    if (node.Is(Node::Kind::Return) && !node.parts.empty()) shared.insert(VariableOf(node.parts.front()));
    if (!node.Is(Node::Kind::Call) || node.name.ends_with("Timer")) return;
    for (const Node& argument : node.Arguments()) shared.insert(VariableOf(argument));
  });
  return shared;
}

/// What a class and its relatives do about the timers whose handles are fields.
struct Clearing {
  Clearing(const Project& project, const GameClass& type) {
    const auto sweeps = FamilyMentioning(project, type, "ClearAllTimersForObject");
    is_swept = sweeps && !sweeps->empty();
    const auto clearers = FamilyMentioning(project, type, "ClearTimer");
    may_clear_any = !clearers || !type.are_bodies_parsed;
    if (may_clear_any) return;
    for (const Function* clearer : *clearers) Add(project, *clearer);
  }

  void Add(const Project& project, const Function& clearer) {
    const auto callers = WithCallers(project, clearer);
    const auto runs_at_end = [](const Function* each) { return RunsAsItsObjectEnds(*each); };
    const bool is_in_time = !callers || std::any_of(callers->begin(), callers->end(), runs_at_end);
    for (const CallSite& site : clearer.calls) {
      if (site.call->name != "ClearTimer") continue;
      const Node& handle = site.call->Argument(0);
      // One that is no field of its own may be any handle, as in a loop over many.
      if (is_in_time && FieldOf(handle, clearer) == nullptr) may_clear_any = true;
      if (is_in_time) in_time.insert(handle.name);
      if (project.bound_by_others.contains(clearer.name)) by_others.insert(handle.name);
    }
  }

  std::set<std::string_view> in_time;  ///< The handles that may be cleared as the object ends.
  std::set<std::string_view>
      by_others;  ///< Those cleared by a function that another class binds, perhaps to an ending.
  bool may_clear_any = false;
  bool is_swept = false;  ///< Whether ClearAllTimersForObject is called, which misses a lambda.
};

/// The game instance has the timer manager, so no timer outlives it.
bool LastsAsLongAsTheTimers(const GameClass& type) {
  return type.Extends(scenario::kGameInstanceClass) ||
         (type.Extends(scenario::kSubsystemClass) && !type.Extends(scenario::BuiltInNamed("WorldSubsystem")));
}

Mistake DescribeStrayTimer(const Function& function, const Node& call, const Node& lambda, const Clearing& clearing) {
  const GameClass& type = *function.owner;
  // Anything else may last for as long as the game does.
  const bool is_known_to_end = type.Extends(scenario::kActorClass) || type.Extends(scenario::kComponentClass) ||
                               type.Extends(scenario::kUserWidgetClass);
  return {
      .position = function.file->PositionOf(lambda.source),
      .code = ToString(FindingCode::CallbackAfterEndPlay),
      .is_error = is_known_to_end && !clearing.is_swept && !clearing.by_others.contains(call.Argument(0).name),
      .message =
          fmt::format("This timer's lambda captures its {}, and nothing clears the timer when that ends. The engine "
                      "cannot tell whose lambda it is{}, so it still runs after Destroy or a change of level.",
                      type.name, clearing.is_swept ? ", even in ClearAllTimersForObject" : ""),
      .remedy = "Use FTimerDelegate::CreateWeakLambda(this, ...) or a member function, or clear the handle in EndPlay.",
      .rule = "T7",
      .situation = SituationOfALife(function),
      .class_name = std::string(type.name),
      .calls = CallsToReach({&function}),
      .site = &call};
}

}  // namespace

void FindLambdaTimers(const Project& project, Mistakes& found) {
  std::map<const GameClass*, Clearing> clearings;
  for (const Function* function : project.Mentioning("SetTimer")) {
    if (!IsCheckable(*function) || LastsAsLongAsTheTimers(*function->owner)) continue;
    const std::set<std::string_view> shared = ListSharedLocals(*function);
    CallbackReader callbacks;
    ForEachNode(function->body, [&](const Node& node) {
      callbacks.See(node);
      const Callback callback = node.Calls("SetTimer") ? callbacks.Of(node) : Callback{};
      if (callback.has_owner || !UsesItsObjectUnguarded(project, *callback.lambda, *function)) return;
      const Clearing& clearing = clearings.try_emplace(function->owner, project, *function->owner).first->second;
      const Node& handle = node.Argument(0);
      const bool is_local = handle.Is(Node::Kind::Name) && function->locals.contains(handle.name);
      if (is_local ? shared.contains(handle.name) : clearing.may_clear_any || clearing.in_time.contains(handle.name))
        return;
      found.push_back(DescribeStrayTimer(*function, node, *callback.lambda, clearing));
    });
  }
}

}  // namespace actorlife::unreal_source
