#pragma once

#include <actorlife/gc/host/tracer.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace actorlife::detail {

/// The RuleScopes that are open, from which each event gets its rule, its basis and its source.
class RuleStack {
 public:
  struct Scope {
    std::string_view rule{};
    std::uint32_t depth = 0;    // Of the events that nothing inside the scope encloses.
    std::uint32_t nesting = 0;  // How many callbacks were running as it opened.
    const char* file = "";
    const char* function = "";
    std::vector<Event> claimed{};  // Empty for a scope with no Claim.
    std::uint64_t id = 0;          // Of the one object that it claims them for, or zero.
    std::optional<Basis> basis{};
    std::string_view choice{};
  };

  void Push(Scope scope) { scopes_.push_back(std::move(scope)); }
  void Pop() { scopes_.pop_back(); }

  /// The event has its depth already. Gives what the model chose for it, if a claim says so in words.
  std::string_view Stamp(TraceEvent& event, std::uint32_t nesting);

 private:
  [[nodiscard]] const Scope* FindClaim(const TraceEvent& event, std::uint32_t nesting) const;
  [[nodiscard]] const Scope* FindPath(const TraceEvent& event) const;

  std::vector<Scope> scopes_;
  // Each text is made once, for all the events that have it. The keys are literals.
  std::unordered_map<std::string_view, SharedText> rule_texts_;
  std::map<std::pair<const char*, const char*>, SharedText> source_texts_;  // By file and function.
};

}  // namespace actorlife::detail
