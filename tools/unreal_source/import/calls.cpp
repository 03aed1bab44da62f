#include "unreal_source/import/calls.hpp"

#include "unreal_names/unreal_names.hpp"
#include "unreal_source/import/replication.hpp"
#include "unreal_source/import/settings.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace actorlife::unreal_source {
namespace {

/// A call of the engine's that is one action on its object, or on its first argument.
struct SimpleAction {
  std::string_view names;
  std::string_view verb;
  bool acts_on_argument = false;
};

constexpr auto kSimpleActions = std::to_array<SimpleAction>({
    {"Destroy DestroyComponent", "destroy"},
    {"FinishSpawning", "finish_spawning"},
    {"FinishSpawningActor", "finish_spawning", true},
    {"AddToViewport AddToPlayerScreen", "add_to_viewport"},
    {"RemoveFromParent RemoveFromViewport", "remove_from_parent"},
    {"UnPossess", "unpossess"},
    {"RestartPlayer", "restart_player", true},
    {"SetActorTickEnabled SetComponentTickEnabled", "enable_tick"},
    {"SetLifeSpan", "set_lifespan"},
});

constexpr std::string_view kMakers = "SpawnActor NewObject CreateWidget";
constexpr std::string_view kBinders = "AddDynamic AddUniqueDynamic AddUObject";
/// These bear on the lifecycle too, but hang on values that are seldom known.
constexpr std::string_view kOnlyShown =
    "Possess SpawnDefaultController RegisterComponent UnregisterComponent OpenLevel ServerTravel ClientTravel "
    "LoadStreamLevel UnloadStreamLevel StartMatch SetGamePaused AddToRoot RemoveFromRoot";

const SimpleAction* FindSimpleAction(std::string_view name) {
  const auto* found = std::find_if(kSimpleActions.begin(), kSimpleActions.end(),
                                   [&](const SimpleAction& each) { return IsOneOf(name, each.names); });
  return found != kSimpleActions.end() ? found : nullptr;
}

/// Whether the statement does no more than work out a value and return it.
bool OnlyComputes(const Node& statement) {
  if (statement.Is(Node::Kind::If)) return OnlyComputes(statement.parts[1]) && OnlyComputes(statement.parts[2]);
  if (statement.Is(Node::Kind::Block)) return std::all_of(statement.parts.begin(), statement.parts.end(), OnlyComputes);
  if (statement.Is(Node::Kind::Return)) return !statement.parts.empty();
  return statement.Is(Node::Kind::Declare) || statement.Is(Node::Kind::Absent);
}

bool IsAccessor(const Function* function) {
  const auto returns = [](const Node& node) { return node.Is(Node::Kind::Return); };
  return OnlyComputes(function->body) && AnyNode(function->body, returns);
}

bool IsMaker(std::string_view name) { return IsOneOf(name, kMakers) || IsOneOf(name, kDeferredSpawns); }

}  // namespace

Step CallTranslator::At(const Node& node, std::string verb, std::string argument) const {
  return {std::move(verb), std::move(argument), OriginOf(*function_.file, node.source)};
}

const Function* CallTranslator::FindCalled(const Node& call) const {
  const Function* called = draft_.project.Resolve(call, function_, function_.owner);
  return called != nullptr ? called : FindRemoteBody(draft_.project, call, function_);
}

/// A function that only hands back a value would fill a trace, and say nothing of the lifecycle.
bool CallTranslator::IsNoise(const Node& call, const Function& called) const {
  if (!IsAccessor(&called) || draft_.MistakeBehind(call) != nullptr) return false;
  const Reach reach(draft_.project, called, called.owner);
  return std::all_of(reach.functions.begin(), reach.functions.end(), IsAccessor) && !reach.MayCall(kMakers) &&
         !reach.MayCall(kDeferredSpawns);
}

std::string CallTranslator::Describe(const Node& call) const {
  if (const Function* called = FindCalled(call))
    return IsNoise(call, *called) ? "" : std::string(WithoutImplementation(called->FullName()));
  if (IsMaker(call.name))
    return ClassNamedBy(call).empty() ? std::string(call.name) : fmt::format("{}<{}>", call.name, ClassNamedBy(call));
  if (call.name == "Broadcast") return fmt::format("{}.Broadcast", call.Receiver().name);
  for (const GameClass* type = call.IsOnThis() ? function_.owner : nullptr; type != nullptr; type = type->parent) {
    if (call.scope.empty() && type->declarations.contains(call.name))
      return fmt::format("{}::{}", type->name, call.name);
  }
  const bool matters =
      FindSimpleAction(call.name) != nullptr || IsOneOf(call.name, kOnlyShown) || call.name.starts_with("SetTimer");
  return matters ? std::string(call.name) : "";
}

bool CallTranslator::Translate(const Node& call, std::string_view into, Steps& steps) {
  if (const Function* called = FindCalled(call)) {
    if (!IsNoise(call, *called)) CallOwn(call, *called, steps);
  } else if (IsLogging(call.name)) {
    const auto say = [&](const Node& node) {
      if (node.Is(Node::Kind::Text)) steps.push_back(At(call, "print", QuoteForPrint(node.name)));
      return node.Is(Node::Kind::Text);
    };
    AnyNode(call, say);
  } else if (IsMaker(call.name)) {
    return Make(call, into, steps);
  } else if (IsOneOf(call.name, "FindComponentByClass GetComponentByClass GetActorOfClass")) {
    return Look(call, into, steps);
  } else if (call.name.starts_with("SetTimer") || call.name == "ClearTimer") {
    SetTimer(call, steps);
  } else if (call.name == "Broadcast" || IsOneOf(call.name, kBinders)) {
    UseDelegate(call, steps);
  } else if (FindSimpleAction(call.name) != nullptr) {
    Act(call, steps);
  } else if (IsOneOf(call.name, kOnlyShown)) {
    NotFollowed(call, "Calls of the engine that hang on values", steps);
  } else if (!Describe(call).empty()) {
    NotFollowed(call, "Functions with no body here, such as a Blueprint's events", steps);
  } else if (const unreal_names::Row* row = unreal_names::FindRow(call.name);
             row != nullptr && !row->left_out.empty()) {
    draft_.LeaveOut("What the model leaves out", std::string(call.name));
  }
  return false;
}

void CallTranslator::NotFollowed(const Node& call, std::string_view why, Steps& steps) {
  steps.push_back(At(call, "print", QuoteForPrint("calls " + Describe(call))));
  draft_.LeaveOut(why, Describe(call));
}

Step CallTranslator::GuardOnClient(const Node& call, const std::string& condition, Step step,
                                   const std::string& otherwise) const {
  if (draft_.situation != Situation::Client) return step;
  Step test = At(call, "if", "test: " + condition);
  test.body.push_back(std::move(step));
  test.otherwise.push_back(At(call, "print", QuoteForPrint(otherwise)));
  return test;
}

void CallTranslator::OnTarget(const Node& call, const Target& target, Step step, Steps& steps) {
  const std::string guard = scope_.GuardOf(target);
  if (guard.empty()) return steps.push_back(std::move(step));
  Step test = At(call, "if", "test: " + guard);
  test.body.push_back(std::move(step));
  if (!target.is_exact && !Describe(call).empty())
    test.otherwise.push_back(At(call, "print", QuoteForPrint("may call " + Describe(call))));
  steps.push_back(std::move(test));
}

void CallTranslator::CallOwn(const Node& call, const Function& called, Steps& steps) {
  const bool is_member = called.owner != nullptr && called.owner->built_in;
  if (!is_member || (call.IsOnThis() && !function_.owner->IsChildOf(*called.owner))) {
    NotFollowed(call, "Static functions, and those of other C++ classes", steps);
    const Mistake* inside = draft_.MistakeBehind(call);
    if (inside != nullptr && !inside->path.empty()) steps.push_back(UseOfNull(*inside));
    return;
  }
  Target target = scope_.Find(call.Receiver());
  if (!target) return NotFollowed(call, "Calls on objects that are not known", steps);
  if (called.hook) return NotFollowed(call, "Hooks that the game calls itself", steps);
  const std::string_view remote_kind =
      called.name.ends_with(kImplementation) ? called.owner->FindRemoteKind(WithoutImplementation(called.name)) : "";
  if (!remote_kind.empty() && (call.name == called.name || function_.hook == Event::Constructor))
    return NotFollowed(call, "RPCs that are called directly, or from a constructor", steps);
  // Whatever ends a recursion is not known.
  const Reach reach(draft_.project, called, called.owner, Lambdas::Skip);
  const auto leads_back = [&](const Function* each) { return each->name == function_.name && each->owner != nullptr; };
  if (std::any_of(reach.functions.begin(), reach.functions.end(), leads_back) && target.path.text == "self") {
    return NotFollowed(call, "Recursion", steps);
  }
  draft_.Add(*called.owner);
  const std::string name = draft_.Want(called);
  const std::string& who = target.path.text;
  Step step = At(call, "call", who == "self" ? name : fmt::format("{{who: {}, function: {}}}", who, name));
  if (!remote_kind.empty()) DeclareRemote(draft_, called, name);
  if (remote_kind == "server") {
    // Who owns any other actor is seldom known.
    step = GuardOnClient(call, fmt::format("{0}.has_authority == true or {0}.is_locally_controlled == true", who),
                         std::move(step), fmt::format("may call {}, if this client owns the actor", Describe(call)));
  }
  if (who == "self") return steps.push_back(std::move(step));
  if (target.type == nullptr || !target.type->IsChildOf(*called.owner)) target.cast = draft_.Add(*called.owner).name;
  OnTarget(call, target, std::move(step), steps);
}

bool CallTranslator::Make(const Node& call, std::string_view into, Steps& steps) {
  const GameClass* type = draft_.project.FindClass(ClassNamedBy(call));
  const bool is_widget = call.name == "CreateWidget";
  const bool is_spawn = !is_widget && call.name != "NewObject";
  const Mistake* mistake = draft_.MistakeAt(&call);
  scenario::ClassId kind = is_spawn ? scenario::kActorClass : scenario::kObjectClass;
  if (is_widget) kind = scenario::kUserWidgetClass;
  const bool fits = type != nullptr && type->Extends(kind) && (is_spawn || is_widget || type->built_in == kind);
  const bool is_known = fits && draft_.MayMake(*function_.owner, *type);
  if (function_.hook == Event::Constructor || (!is_known && !is_widget && mistake == nullptr)) {
    NotFollowed(call, "The making of objects whose class is not known, or is the maker's own", steps);
    return false;
  }
  const std::string name(is_known ? draft_.Add(*type).name : scenario::kBuiltIns.at(kind).name);
  if (is_known && call.Argument(is_spawn ? 0 : 1).Is(Node::Kind::Name))
    draft_.Assume("Where an asset chooses a class, it is the C++ class that the code asks for.");
  const std::string reference = scope_.Hold(into, is_known ? type : nullptr);
  const bool is_deferred = mistake != nullptr || (IsOneOf(call.name, kDeferredSpawns) && !reference.empty());
  if (is_deferred && mistake == nullptr) unfinished_[reference] = &call;
  const std::string keys = (reference.empty() ? "" : ", into: " + reference) + (is_deferred ? ", deferred: true" : "");
  const char* verb = is_spawn ? "spawn" : "new";
  steps.push_back(
      At(call, is_widget ? "create_widget" : verb, keys.empty() ? name : fmt::format("{{class: {}{}}}", name, keys)));
  return !reference.empty();
}

bool CallTranslator::Look(const Node& call, std::string_view into, Steps& steps) {
  const GameClass* type = draft_.project.FindClass(ClassNamedBy(call));
  const bool is_actor = call.name == "GetActorOfClass";
  const Target owner = is_actor ? Target{} : scope_.Find(call.Receiver());
  if (type == nullptr || !type->Extends(is_actor ? scenario::kActorClass : scenario::kComponentClass)) return false;
  if (function_.hook == Event::Constructor ||
      (!is_actor && (!owner || !IsBuiltInChildOf(owner.path.type, scenario::kActorClass))))
    return false;
  const std::string reference = scope_.Hold(into, type);
  if (reference.empty()) return false;
  const std::string keys = fmt::format("class: {}, into: {}", draft_.Add(*type).name, reference);
  if (is_actor) steps.push_back(At(call, "find", fmt::format("{{{}}}", keys)));
  if (!is_actor)
    OnTarget(call, owner, At(call, "find_component", fmt::format("{{of: {}, {}}}", owner.path.text, keys)), steps);
  return true;
}

void CallTranslator::Act(const Node& call, Steps& steps) {
  const SimpleAction& action = *FindSimpleAction(call.name);
  const Target target = scope_.Find(action.acts_on_argument ? call.Argument(0) : call.Receiver());
  Step step = At(call, std::string(action.verb), target.path.text);
  const bool is_self = target.path.text == "self";
  bool can = target && target.path.text != kWorldPath && function_.hook != Event::Constructor;
  if (action.verb == "finish_spawning") {
    can = unfinished_.erase(target.path.text) != 0;
  } else if (action.verb == "enable_tick") {
    const std::string ticks = SettingOf(draft_, *function_.owner, "tick");
    can = can && is_self && !ticks.empty() && ticks != "false" && IsOneOf(call.Argument(0).name, "true false");
    if (call.Argument(0).name == "false") step.verb = "disable_tick";
    if (can && step.verb == action.verb) draft_.Add(*function_.owner).enables_its_tick = true;
  } else if (action.verb == "set_lifespan") {
    const std::optional<double> seconds = SecondsOf(call.Argument(0), function_);
    can = can && is_self && seconds;
    step.argument = detail::FormatReal(seconds.value_or(0));
  } else if (action.verb == "unpossess" || action.verb == "restart_player") {
    can = can && IsBuiltInChildOf(target.path.type, scenario::kControllerClass);
  } else if (action.verb != "destroy") {
    can = can && (!is_self || function_.owner->Extends(scenario::kUserWidgetClass));
  }
  if (!can) return NotFollowed(call, "Calls of the engine that hang on values", steps);
  if (call.name == "Destroy") {
    step = GuardOnClient(call, target.path.text + ".has_authority == true", std::move(step),
                         "calls Destroy, which does nothing on a client's copy");
  }
  OnTarget(call, {.path = target.path, .cast = target.cast, .is_always_there = is_self, .is_exact = target.is_exact},
           std::move(step), steps);
}

void CallTranslator::Finish(Steps& steps) {
  for (const auto& [reference, call] : std::exchange(unfinished_, {})) {
    draft_.Assume(
        fmt::format("The deferred spawn in {} is finished by the end of that function.", function_.FullName()));
    OnTarget(*call, {.path = {reference}, .is_exact = true}, At(*call, "finish_spawning", reference), steps);
  }
}

Steps CallTranslator::BodyOf(const Node& call, const Callback& callback) {
  if (callback.lambda != nullptr) {
    Steps body = translate_lambda_(callback.lambda->parts.front());
    if (body.empty()) body.push_back(At(*callback.lambda, "print", "the lambda runs"));
    return body;
  }
  const auto is_this = [](const Node& node) { return node.Is(Node::Kind::This); };
  const Function* function = function_.owner->FindFunction(callback.function, 0);
  if (function == nullptr || function->hook || !AnyNode(call, is_this)) return {};
  return {At(call, "call", draft_.Want(*function))};
}

void CallTranslator::SetTimer(const Node& call, Steps& steps) {
  const std::string_view handle = FieldOf(call.Argument(0), function_) != nullptr ? call.Argument(0).name : "";
  if (call.name == "ClearTimer") {
    if (!handle.empty()) steps.push_back(At(call, "clear_timer", std::string(handle)));
    return;
  }
  Step timer = At(call, "timer");
  if (function_.hook != Event::Constructor) timer.body = BodyOf(call, callbacks.Of(call));
  if (timer.body.empty()) return NotFollowed(call, "Timers whose function is not known", steps);

  const std::size_t rate = call.Argument(1).Is(Node::Kind::This) ? 3 : 2;
  const bool is_next_tick = call.name != "SetTimer";
  const std::optional<double> written = is_next_tick ? 0.001 : SecondsOf(call.Argument(rate), function_);
  const bool is_stray = draft_.MistakeAt(&call) != nullptr;
  double seconds = written.value_or(1);
  if (is_stray && draft_.subject_was_named) {
    seconds = draft_.seconds_after = 0.2;
    draft_.Assume("A stray timer takes 0.2 seconds, so that it runs just after its object has ended.");
  } else if (!written) {
    draft_.Assume("A timer whose delay is not known takes one second.");
  }
  timer.argument =
      fmt::format("{}: {}", call.Argument(rate + 1).name == "true" ? "every" : "after", detail::FormatReal(seconds));
  if (is_stray) timer.argument += ", owned: false";
  if (!is_stray && !is_next_tick && !handle.empty()) timer.argument += fmt::format(", name: {}", handle);
  steps.push_back(std::move(timer));
}

void CallTranslator::UseDelegate(const Node& call, Steps& steps) {
  const Node& delegate = call.Receiver();
  const bool is_field =
      delegate.Is(Node::Kind::Member) || (delegate.Is(Node::Kind::Name) && !function_.locals.contains(delegate.name));
  const Target source =
      is_field ? scope_.Find(delegate.Is(Node::Kind::Member) ? delegate.Receiver() : Node{}) : Target{};
  const GameClass* holder = source.type;
  while (holder != nullptr && !holder->fields.contains(delegate.name)) holder = holder->parent;
  const bool is_engines = IsOneOf(delegate.name, "OnDestroyed OnEndPlay");
  const bool is_own = holder != nullptr && holder->built_in && !is_engines &&
                      (holder->parent == nullptr || holder->parent->FindField(delegate.name) == nullptr);
  const bool is_known =
      source && function_.hook != Event::Constructor &&
      (is_own || (is_engines && call.name != "Broadcast" && IsBuiltInChildOf(source.path.type, scenario::kActorClass)));
  if (!is_known)
    return draft_.LeaveOut("Delegates of the engine's, or of objects that are not known", std::string(delegate.name));
  if (is_own) draft_.Add(*holder).delegates.emplace(delegate.name);
  const std::string signal = fmt::format("{}.{}", source.path.text, delegate.name);
  if (call.name == "Broadcast") return OnTarget(call, source, At(call, "broadcast", signal), steps);
  const Steps body = BodyOf(call, callbacks.Of(call));
  if (body.empty() || body.front().verb != "call") return;
  // Whatever unbinds it may not have been followed.
  OnTarget(call, source,
           At(call, "bind", fmt::format("{{to: {}, call: {}, unique: true}}", signal, body.front().argument)), steps);
}

}  // namespace actorlife::unreal_source
