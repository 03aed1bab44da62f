#pragma once

#include <actorlife/gc/host/heap_core.hpp>

#include <string_view>

namespace actorlife::detail {

/// Says which rule of the manual is running, until it goes out of scope. The function that declares it is the source
/// of the events that take the rule. The rule is a literal. While nothing is traced it costs one test of a flag.
///
///   const RuleScope rule(world, "E3");
///
/// gives E3 to the operation that starts next to it, and to every step of a birth or an ending inside it that no inner
/// scope takes. Other hooks keep the rule of their row. With a Claim,
///
///   const RuleScope rule(pawn, "F15", {.events = {Event::DestroyActor}, .basis = Basis::Chosen});
///
/// it gives F15 to those events alone, where no further hook encloses them, and inner scopes do not take them.
class RuleScope {
 public:
  RuleScope(HeapCore& heap, std::string_view rule, const char* file = __builtin_FILE(),
            const char* function = __builtin_FUNCTION()) {
    if (heap.tracer.IsOn()) [[unlikely]] {
      tracer_ = &heap.tracer;
      tracer_->OpenRule(rule, nullptr, file, function);
    }
  }
  RuleScope(HeapCore& heap, std::string_view rule, const Claim& claim, const char* file = __builtin_FILE(),
            const char* function = __builtin_FUNCTION()) {
    if (heap.tracer.IsOn() && claim.when) [[unlikely]] {
      tracer_ = &heap.tracer;
      tracer_->OpenRule(rule, &claim, file, function);
    }
  }
  /// The object only leads to the heap.
  RuleScope(const Object& object, std::string_view rule, const char* file = __builtin_FILE(),
            const char* function = __builtin_FUNCTION())
      : RuleScope(HeapOf(object), rule, file, function) {}
  RuleScope(const Object& object, std::string_view rule, const Claim& claim, const char* file = __builtin_FILE(),
            const char* function = __builtin_FUNCTION())
      : RuleScope(HeapOf(object), rule, claim, file, function) {}

  RuleScope(const RuleScope&) = delete;
  RuleScope& operator=(const RuleScope&) = delete;
  ~RuleScope() {
    if (tracer_ != nullptr) [[unlikely]] {
      tracer_->CloseRule();
    }
  }

 private:
  Tracer* tracer_ = nullptr;
};

}  // namespace actorlife::detail
