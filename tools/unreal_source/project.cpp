#include "unreal_source/project.hpp"

#include <fmt/format.h>
#include <actorlife/base/scan.hpp>
#include <actorlife/base/text.hpp>

#include <algorithm>

namespace actorlife::unreal_source {
namespace {

/// The overload with that many parameters, or else one whose others may have defaults.
const Function* ChooseOverload(const std::multimap<std::string_view, const Function*>& functions, std::string_view name,
                               std::size_t arguments) {
  constexpr std::size_t kMostOverloads = 16;
  const Function* chosen = nullptr;
  auto each = functions.lower_bound(name);
  for (std::size_t seen = 0; seen < kMostOverloads && each != functions.end() && each->first == name; ++seen, ++each) {
    const std::size_t parameters = each->second->parameters.size();
    if (parameters == arguments) return each->second;
    if (parameters > arguments && chosen == nullptr) chosen = each->second;
  }
  return chosen;
}

}  // namespace

std::size_t SourceFile::OffsetOf(std::string_view part) const {
  return static_cast<std::size_t>(part.data() - code.data());
}

std::size_t SourceFile::LineAt(std::size_t offset) const {
  return static_cast<std::size_t>(std::upper_bound(line_starts.begin(), line_starts.end(), offset) -
                                  line_starts.begin());
}

SourcePosition SourceFile::PositionOf(std::string_view part) const {
  const std::size_t offset = OffsetOf(part);
  const std::size_t line = LineAt(offset);
  const auto before = std::count_if(text.data() + line_starts[line - 1], text.data() + offset, detail::StartsCharacter);
  return {name, line, static_cast<std::size_t>(before) + 1};
}

std::string SourceFile::Quote(std::string_view part) const {
  constexpr std::size_t kLongestQuote = 70;
  std::string quote;
  for (const char letter : std::string_view(text).substr(OffsetOf(part), std::min(part.size(), 4 * kLongestQuote))) {
    const bool is_space = static_cast<unsigned char>(letter) <= ' ';
    if (!is_space || !quote.ends_with(' ')) quote += is_space ? ' ' : letter;
  }
  return detail::Shorten(quote, kLongestQuote);
}

std::string Function::FullName() const {
  return owner != nullptr ? fmt::format("{}::{}", owner->name, name) : std::string(name);
}

std::string_view WithoutImplementation(std::string_view function) {
  return function.substr(0, function.size() - (function.ends_with(kImplementation) ? kImplementation.size() : 0));
}

bool IsBuiltInChildOf(scenario::ClassId type, scenario::ClassId ancestor) {
  while (type < scenario::kBuiltInClasses && type != ancestor) {
    type = scenario::BuiltInNamed(scenario::kBuiltIns.at(type).parent);
  }
  return type == ancestor;
}

bool GetsHook(scenario::ClassId type, Event hook) {
  const detail::EventTraits& traits = detail::TraitsOf(hook);
  for (; type < scenario::kBuiltInClasses; type = scenario::BuiltInNamed(scenario::kBuiltIns.at(type).parent)) {
    if (traits.IsOwnedBy(scenario::NativeNameOf(type))) return true;
  }
  return traits.IsOwnedBy("Object");
}

bool GameClass::Extends(scenario::ClassId ancestor) const { return built_in && IsBuiltInChildOf(*built_in, ancestor); }

bool GameClass::IsChildOf(const GameClass& ancestor) const {
  return this == &ancestor || (parent != nullptr && parent->IsChildOf(ancestor));
}

const Field* GameClass::FindField(std::string_view field) const {
  if (const auto found = fields.find(field); found != fields.end()) return &found->second;
  return parent != nullptr ? parent->FindField(field) : nullptr;
}

const Function* GameClass::FindHook(Event hook) const {
  if (const auto found = hooks.find(hook); found != hooks.end()) return found->second;
  return parent != nullptr ? parent->FindHook(hook) : nullptr;
}

const Function* GameClass::FindFunction(std::string_view function, std::size_t arguments) const {
  if (const Function* found = ChooseOverload(functions, function, arguments)) return found;
  if (!FindRemoteKind(function).empty()) return nullptr;  // Its body may run on another machine.
  // A BlueprintNativeEvent runs this, unless a Blueprint replaces it.
  const std::string implementation = std::string(function).append(kImplementation);
  if (const Function* found = ChooseOverload(functions, implementation, arguments)) return found;
  return declarations.contains(function) || parent == nullptr ? nullptr : parent->FindFunction(function, arguments);
}

std::string_view GameClass::FindRemoteKind(std::string_view function) const {
  const auto declared = declarations.find(function);
  if (declared != declarations.end() && !declared->second.remote_kind.empty()) return declared->second.remote_kind;
  return parent != nullptr ? parent->FindRemoteKind(function) : std::string_view();
}

const GameClass* Project::FindClass(std::string_view name) const {
  const auto found = classes.find(name);
  return found != classes.end() ? &found->second : nullptr;
}

std::span<const Function* const> Project::Mentioning(std::string_view name) const {
  const auto found = mentions.find(name);
  if (found == mentions.end()) return {};
  return found->second;
}

bool Project::MentionsAny(std::string_view names) const {
  while (!names.empty()) {
    if (mentions.contains(detail::scan::TakeWord(names))) return true;
  }
  return false;
}

const GameClass* Project::ClassOf(const Node& expression, const Function& function) const {
  if (expression.Is(Node::Kind::This)) return function.owner;
  if (expression.Is(Node::Kind::Call) && !expression.type.empty()) return FindClass(expression.type);
  if (const Field* field = FieldOf(expression, function)) return FindClass(field->type);
  const auto local = function.locals.find(VariableOf(expression));
  return local != function.locals.end() ? FindClass(local->second) : nullptr;
}

const Function* Project::Resolve(const Node& call, const Function& caller, const GameClass* self) const {
  if (!definitions.contains(WithoutImplementation(call.name))) return nullptr;  // As most are the engine's.
  const std::size_t arguments = call.Arguments().size();
  const GameClass* type =
      self != nullptr && caller.owner != nullptr && self->IsChildOf(*caller.owner) ? self : caller.owner;
  if (call.scope == "Super") {
    type = caller.owner != nullptr ? caller.owner->parent : nullptr;
  } else if (!call.scope.empty() && call.scope != "ThisClass") {
    type = FindClass(call.scope);
  } else if (!call.IsOnThis()) {
    type = ClassOf(call.Receiver(), caller);
  }
  if (const Function* found = type != nullptr ? type->FindFunction(call.name, arguments) : nullptr) return found;
  const bool may_be_free = call.scope.empty() && call.Receiver().Is(Node::Kind::Absent);
  return may_be_free ? ChooseOverload(free_functions, call.name, arguments) : nullptr;
}

bool IsSuperCall(const Node& call, const Function& caller) {
  return call.Calls(caller.name) && call.IsOnThis() && !call.scope.empty() && caller.owner != nullptr &&
         call.scope != caller.owner->name;
}

const Field* FieldOf(const Node& expression, const Function& function) {
  const std::string_view name = VariableOf(expression);
  const bool is_local = WithoutCasts(expression).Is(Node::Kind::Name) && function.locals.contains(name);
  return is_local || function.owner == nullptr ? nullptr : function.owner->FindField(name);
}

Reach::Reach(const Project& project, const Function& start, const GameClass* self, Lambdas lambdas) {
  // Bounds the work of each question, so that the whole grows only with the source.
  constexpr std::size_t kMostFunctions = 100;
  constexpr std::size_t kMostCalls = 2000;
  std::size_t calls = 0;
  functions.push_back(&start);
  for (std::size_t next = 0; next < functions.size(); ++next) {
    const Function& caller = *functions[next];
    calls += caller.calls.size();
    if (calls > kMostCalls || functions.size() > kMostFunctions) {
      functions.resize(next);
      is_whole = false;
      break;
    }
    is_whole = is_whole && caller.is_parsed;
    for (const auto& [call, is_in_lambda] : caller.calls) {
      const Function* called =
          is_in_lambda && lambdas == Lambdas::Skip ? nullptr : project.Resolve(*call, caller, self);
      if (called != nullptr && std::find(functions.begin(), functions.end(), called) == functions.end())
        functions.push_back(called);
    }
  }
}

bool Reach::MayCall(std::string_view names) const {
  if (!is_whole) return true;
  for (const Function* function : functions) {
    for (const CallSite& site : function->calls) {
      if (IsOneOf(site.call->name, names)) return true;
    }
  }
  return false;
}

}  // namespace actorlife::unreal_source
