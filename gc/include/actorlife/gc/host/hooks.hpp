#pragma once

// How a rule calls a hook. What the manual writes as `X{ a, b }`, where a and b are the work of X's base version, is
//
//   CallHook<Event::X>(object);                                           // In the rule.
//   void Class::X() { if (EnterBase(*this, Event::X)) { a; b; } }         // Beside it, so that Super::X() leads there.
//
// A hook takes one argument at most.

#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/gc/host/object_hooks.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

namespace actorlife::detail {

/// Starts a hook's base version. It is false, and the base must do nothing, for a second call of Super, or for one from
/// anywhere but that hook.
inline bool EnterBase(const Object& object, Event hook) { return DispatcherOf(object).EnterBase(object, hook); }

/// The same test, for one of the engine's own overrides, which then calls Super in its turn.
inline bool AwaitsBase(const Object& object, Event hook) { return DispatcherOf(object).AwaitsBase(object, hook); }

/// What comes of an override that leaves out Super (rule E9).
struct Omission {
  /// For the message of `missing-super`. If it is empty, only the object's class can have something to say.
  std::string_view cost{};
  /// Whether the engine runs Super itself, after the override.
  bool runs_super_anyway = false;
};

constexpr Omission Loses(std::string_view cost) { return {cost, false}; }
inline constexpr Omission kMadeGood{"An ending depends on it, so here the engine runs Super after the hook.", true};
inline constexpr Omission kUnrealAsserts = Loses("Unreal stops with a fatal error.");
inline constexpr Omission kCostsNothing{};

/// Whether the object's class overrides the hook, which must have a HookBit.
template <Event kHook>
bool Overrides(const Object& object) {
  static_assert(kHookBit<kHook> != 0);
  const ClassLayout& layout = LayoutOf(object.GetClass());
  return (layout.overridden_hooks & kHookBit<kHook>) != 0 &&
         (layout.native->has_hook == nullptr || layout.native->has_hook(object, kHook));
}

namespace hook_call {

/// Such as an enum that has a ToString.
template <class Argument>
concept HasName = requires(const Argument& argument) {
  { ToString(argument) } -> std::same_as<std::string_view>;
};

/// An object's name or an enum's is the event's detail, which patterns can match.
inline std::string AsDetail() { return {}; }
template <class Argument>
std::string AsDetail([[maybe_unused]] const Argument& argument) {
  if constexpr (HasName<Argument>) return std::string(ToString(argument));
  if constexpr (std::derived_from<Argument, Object>) return argument.GetPathName();
  return {};
}

inline Value AsValue() { return {}; }
template <class Argument>
Value AsValue([[maybe_unused]] Argument& argument) {
  if constexpr (HasName<Argument>) return ToString(argument);
  if constexpr (std::is_floating_point_v<Argument>) return static_cast<double>(argument);
  if constexpr (std::derived_from<Argument, Object>) return Raw<Object>(&argument);
  return {};
}

inline void* AddressOf(void* argument = nullptr) { return argument; }

/// Out of line, so that a rule's own code stays small where nothing is traced.
template <class... Argument>
[[gnu::noinline]] void TraceHook(const Object& object, Event hook, const Argument&... argument) {
  HeapOf(object).tracer.Emit(HeaderOf(object), hook, hook_call::AsDetail(argument...));
}

/// Gives the hook to a class whose behaviour is a script; see HookCall. The result is its answer, if it has one.
template <Event kHook, class Target, class... Argument>
[[gnu::noinline]] bool Intercept(Target& object, Argument&... argument) {
  bool answer = true;
  const std::function<void()> base = [&] {
    if constexpr (std::is_void_v<decltype(Hook<kHook>::Call(object, argument...))>) {
      Hook<kHook>::Call(object, argument...);
    } else {
      answer = Hook<kHook>::Call(object, argument...);
    }
  };
  const HookCall call{object, kHook, base, hook_call::AsValue(argument...), answer, AddressOf(&argument...)};
  LayoutOf(object.GetClass()).native->intercept(call);
  return answer;
}

/// Whether the call is left out. An optional hook's is unless the class has it. Any other's is if nobody could tell:
/// nothing is traced, and the hook is still its empty base version.
template <Event kHook>
[[gnu::always_inline]] inline bool IsSkipped(const Object& object) {
  static_assert(!TraitsOf(kHook).owners.empty(), "name the classes that have this hook in its row of the event table");
  if constexpr (TraitsOf(kHook).IsOptional()) {
    return !Overrides<kHook>(object) || !IsValid(&object);
  } else {
    constexpr bool kMayBeEmpty = kHookBit<kHook> != 0 && !TraitsOf(kHook).Has(kBaseActs);
    const ClassLayout& layout = LayoutOf(object.GetClass());
    return kMayBeEmpty && (layout.overridden_hooks & kHookBit<kHook>) == 0 && !layout.heap->tracer.IsOn();
  }
}

/// An override that threw did not choose to leave Super out, so the base version then runs whatever the omission says.
template <Event kHook, class Target, class... Argument>
[[gnu::noinline]] void AnswerMissingSuper(Target& object, const Omission& omission, Argument&... argument) {
  Dispatcher& dispatcher = DispatcherOf(object);
  const bool runs_super = omission.runs_super_anyway || dispatcher.HasThrown();
  if (!omission.cost.empty()) dispatcher.RaiseMissingSuper(omission.cost);
  if (runs_super && HeaderOf(object).Has(kIntercepted)) return Hook<kHook>::Call(object, argument...);
  ObjectHooks::OnMissingSuper(object, kHook);
  if (runs_super) Hook<kHook>::CallBase(object, argument...);
}

template <Event kHook, class Target, class... Argument>
[[gnu::noinline]] void Run(Target& object, const Omission* omission, Argument&... argument) {
  HeapCore& heap = HeapOf(object);
  if (heap.tracer.IsOn()) TraceHook(object, kHook, argument...);
  const Dispatcher::Frame frame(heap.dispatcher, &HeaderOf(object), kHook);
  try {
    if (HeaderOf(object).Has(kIntercepted)) [[unlikely]] {
      Intercept<kHook>(object, argument...);
    } else {
      Hook<kHook>::Call(object, argument...);
    }
  } catch (...) {
    heap.dispatcher.ReportException();
  }
  if (omission != nullptr && frame.AwaitsBase()) AnswerMissingSuper<kHook>(object, *omission, argument...);
}

/// For a call that names no omission.
template <Event kHook>
inline constexpr const Omission* kUsualOmission = TraitsOf(kHook).Has(kNeedsSuper) ? &kUnrealAsserts : nullptr;

}  // namespace hook_call

/// Traces the event and calls the hook. The hook may spawn or destroy anything, so check the object's state afterwards.
template <Event kHook, std::derived_from<Object> Target, class... Argument>
[[gnu::always_inline]] inline void CallHook(Target& object, Argument&&... argument) {
  if (!hook_call::IsSkipped<kHook>(object))
    hook_call::Run<kHook>(object, hook_call::kUsualOmission<kHook>, argument...);
}

/// The same for a hook whose base version has work to do, which an override may leave out.
template <Event kHook, class Target, class... Argument>
[[gnu::always_inline]] inline void CallHook(const Omission& omission, Target& object, Argument&&... argument) {
  if (!hook_call::IsSkipped<kHook>(object)) hook_call::Run<kHook>(object, &omission, argument...);
}

/// For the base version of a hook that the user's code has called itself, as any other virtual function. The override
/// has run as far as its call of Super by then, so this traces the event and enters the base again, inside it. A script
/// has no override, and runs here.
template <Event kHook, class Target, class... Argument>
void CallHookFromBase(const Omission& omission, Target& object, Argument&... argument) {
  if (HeaderOf(object).Has(kIntercepted)) return hook_call::Run<kHook>(object, &omission, argument...);
  HeapCore& heap = HeapOf(object);
  if (heap.tracer.IsOn()) hook_call::TraceHook(object, kHook, argument...);
  const Dispatcher::Frame frame(heap.dispatcher, &HeaderOf(object), kHook);
  heap.dispatcher.Guard([&] { Hook<kHook>::CallBase(object, argument...); });
}

/// Calls a hook that answers yes or no, which becomes its event's detail. One that throws has answered yes.
template <Event kHook, class Target>
bool AskHook(Target& object) {
  if (hook_call::IsSkipped<kHook>(object)) return true;
  HeapCore& heap = HeapOf(object);
  const bool tracing = heap.tracer.IsOn();
  const std::size_t question = tracing ? heap.tracer.Ask(HeaderOf(object), kHook) : 0;
  bool answer = true;
  {
    const Dispatcher::Frame frame(heap.dispatcher, &HeaderOf(object), kHook);
    heap.dispatcher.Guard([&] {
      answer = HeaderOf(object).Has(kIntercepted) ? hook_call::Intercept<kHook>(object) : Hook<kHook>::Call(object);
    });
  }
  if (tracing) heap.tracer.Answer(question, answer ? "true" : "false");
  return answer;
}

}  // namespace actorlife::detail
