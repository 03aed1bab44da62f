#include "dispatch/rule_stack.hpp"

#include <actorlife/trace/event_traits.hpp>
#include <actorlife/trace/rules.hpp>

#include <algorithm>

namespace actorlife::detail {
namespace {

/// "path/from/the/top.cpp:Function", whatever folder the source was built in.
std::string SpellSource(const RuleStack::Scope& scope) {
  constexpr std::string_view kThisFile = __FILE__;
  constexpr std::string_view kTop =
      kThisFile.substr(0, kThisFile.size() + 1 - sizeof("gc/src/dispatch/rule_stack.cpp"));
  std::string_view file = scope.file;
  if (file.starts_with(kTop)) file.remove_prefix(kTop.size());
  std::string_view function = scope.function;
  function = function.substr(0, function.find('<'));  // GCC adds a template's arguments.
  return std::string(file).append(1, ':').append(function);
}

}  // namespace

std::string_view RuleStack::Stamp(TraceEvent& event, std::uint32_t nesting) {
  const Scope* claim = FindClaim(event, nesting);
  const Scope* scope = claim != nullptr && !claim->rule.empty() ? claim : FindPath(event);
  const std::string_view rule = scope != nullptr ? scope->rule : GetInfo(event.event).rule;
  if (!rule.empty()) event.rule = rule_texts_.try_emplace(rule, rule).first->second;
  event.basis = claim != nullptr && claim->basis ? *claim->basis : BasisUnder(rule, event.event);
  if (scope != nullptr) {
    SharedText& source = source_texts_[{scope->file, scope->function}];
    if (source.empty()) source = SpellSource(*scope);
    event.source = source;
  }
  return claim != nullptr ? claim->choice : std::string_view();
}

// The outermost wins, since a caller knows better why it asks than what it calls.
const RuleStack::Scope* RuleStack::FindClaim(const TraceEvent& event, std::uint32_t nesting) const {
  if (IsAboutDefaultObject(event)) return nullptr;
  const Scope* found = nullptr;
  for (auto scope = scopes_.rbegin(); scope != scopes_.rend() && scope->nesting == nesting; ++scope) {
    if (scope->id != 0 && scope->id != event.id) continue;
    if (std::find(scope->claimed.begin(), scope->claimed.end(), event.event) != scope->claimed.end()) found = &*scope;
  }
  return found;
}

const RuleStack::Scope* RuleStack::FindPath(const TraceEvent& event) const {
  const std::string_view own_rule = GetInfo(event.event).rule;
  const auto innermost =
      std::find_if(scopes_.rbegin(), scopes_.rend(), [](const Scope& scope) { return scope.claimed.empty(); });
  if (own_rule.empty() || innermost == scopes_.rend()) return nullptr;
  if (innermost->rule == own_rule) return &*innermost;
  if (CategoryOf(event) == EventCategory::Structure) return innermost->depth == event.depth ? &*innermost : nullptr;
  return IsSharedStep(event.event) && !IsGamesCall(event) && !IsAboutDefaultObject(event) ? &*innermost : nullptr;
}

}  // namespace actorlife::detail
