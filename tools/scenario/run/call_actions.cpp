// The actions by which the game calls its own code. As in C++, such a call is part of the callback that makes it.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/network/remote_call.hpp>

#include <algorithm>

namespace actorlife::scenario {
namespace {

/// Keeps a name on the list of calls for as long as it lives.
class CallUnderWay {
 public:
  CallUnderWay(std::vector<std::string_view>& calls, std::string_view name) : calls_(calls) { calls.push_back(name); }
  CallUnderWay(const CallUnderWay&) = delete;
  CallUnderWay& operator=(const CallUnderWay&) = delete;
  ~CallUnderWay() { calls_.pop_back(); }

 private:
  std::vector<std::string_view>& calls_;
};

}  // namespace

std::optional<ClassId> Interpreter::FindOwnClass(const Object& object) const {
  const auto found = own_classes_.find(&object.GetClass());
  return found != own_classes_.end() ? std::optional(found->second) : std::nullopt;
}

bool Interpreter::MayCall(const Object& self, std::string_view name) {
  // A function may hold many nested lists, and recursion must be caught before their limit ends the run.
  constexpr std::size_t kDeepestLists = 1000;
  detail::Dispatcher& dispatcher = detail::DispatcherOf(self);
  if (calls_.size() + dispatcher.GetNesting() >= detail::Dispatcher::kMaxNesting || nested_lists_ >= kDeepestLists) {
    dispatcher.RaiseRunaway(
        fmt::format("Calls are nested {} deep at {}'s {}. Recursion with no end would overflow the stack",
                    calls_.size(), self.GetPathName(), name),
        &self);
    return false;
  }
  // A function that calls itself twice would otherwise go back down to the limit from every level.
  return !dispatcher.IsRunaway() || std::find(calls_.begin(), calls_.end(), name) == calls_.end();
}

void Interpreter::Do(const act::Call& call, Context& context) {
  Object* self = PathsOf(context).Aim(call.who);
  const std::optional<Given> given = self != nullptr ? PathsOf(context).Give(call.with) : std::nullopt;
  if (given) CallFunction(*self, call.function, *given);
}

void Interpreter::CallFunction(Object& self, const std::string& name, const Given& given) {
  detail::Dispatcher& dispatcher = detail::DispatcherOf(self);
  const std::optional<ClassId> type = FindOwnClass(self);
  if (model_.FindFunction(type, name) == nullptr) {
    return dispatcher.Raise(
        FindingCode::InvalidValue,
        fmt::format("{} is of class {}, which has no function '{}'. The action is skipped. Test its "
                    "class first, with 'is a'.",
                    self.GetPathName(), self.GetClass().GetName(), name));
  }
  const InUse in_use(self);
  if (!MayCall(self, name)) return;
  const CallUnderWay under_way(calls_, name);
  if (const detail::RemoteFunction* remote = detail::FindRemoteFunction(self.GetClass(), name)) {
    return detail::CallRemoteFunction(detail::Downcast<Playable>(self), *remote, Value::List{Value(given.it)});
  }
  const detail::Dispatcher::Operation call(
      dispatcher, [&](detail::Tracer& tracer) { tracer.Emit(HeaderOf(self), Event::Call, name); });
  RunFunction(type, name, self, given);
}

void Interpreter::RunFunction(std::optional<ClassId> type, const std::string& name, Object& self, const Given& given) {
  const ClassSpec* version = model_.FindFunction(type, name);
  if (version == nullptr) return;
  Context context{.self = &self, .given = given, .hook_class = version, .function = &name};
  RunActions(version->functions.at(name).actions, context);
}

void Interpreter::CallSuper(Context& context, bool is_written) {
  if (model_.origins.empty() || context.hook_class == nullptr) return RunSuper(context);
  const std::optional<ClassId> parent = context.hook_class->parent;
  const bool is_hook = context.function == nullptr;
  const std::string_view name = is_hook ? ToString(context.call->hook) : *context.function;
  const ClassSpec* version = is_hook ? model_.FindHook(parent, context.call->hook) : model_.FindFunction(parent, name);
  if (version == nullptr && !is_written) return RunSuper(context);
  const detail::Dispatcher::Operation call(detail::DispatcherOf(*context.self), [&](detail::Tracer& tracer) {
    tracer.Emit(HeaderOf(*context.self), Event::Call,
                fmt::format("{}::{}", version != nullptr ? version->name : "Super", name));
  });
  RunSuper(context);
}

void Interpreter::Do(const act::Switch& action, Context& context) {
  auto* component = PathsOf(context).Aim<ActorComponent>(action.who);
  if (component == nullptr) return;
  const std::function<void()> base = [&] {
    action.hook == Event::Activate ? component->Activate() : component->Deactivate();
  };
  const std::optional<ClassId> type = FindOwnClass(*component);
  if (!type) return base();
  const bool changes = component->IsActive() != (action.hook == Event::Activate);
  if (!changes && !model_.HasHook(model_.classes[*type], action.hook)) return;
  const InUse in_use(*component);
  if (!MayCall(*component, ToString(action.hook))) return;
  const CallUnderWay under_way(calls_, ToString(action.hook));
  const detail::Dispatcher::Operation call(detail::DispatcherOf(*component), [&](detail::Tracer& tracer) {
    tracer.Emit(HeaderOf(*component), action.hook, "called");
  });
  bool unused_answer = true;
  RunHook({*component, action.hook, base, {}, unused_answer, nullptr}, model_.classes[*type]);
}

}  // namespace actorlife::scenario
