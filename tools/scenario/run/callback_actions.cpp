// The actions that run a list later: timers, Delays and bindings.

#include "scenario/run/interpreter.hpp"

#include <fmt/format.h>
#include <actorlife/framework/game_signals.hpp>
#include <actorlife/framework/gameplay.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/lifecycle/signals.hpp>

#include <algorithm>

namespace actorlife::scenario {
namespace {

/// No timer has this name.
constexpr const char* kAllTimers = "";

Lifetime LifetimeOf(bool owned) { return owned ? Lifetime::Owned : Lifetime::Unowned; }

WorldSignal& SignalOf(Engine& engine, Event signal) {
  if (signal == Event::OnWorldInitializedActors) return engine.OnWorldInitializedActors();
  return signal == Event::OnWorldBeginTearDown ? engine.OnWorldBeginTearDown() : engine.OnWorldCleanup();
}

LevelSignal& SignalOf(Game& game, Event signal) {
  switch (signal) {
    case Event::PreLoadMap: return game.PreLoadMap();
    case Event::PostLoadMap: return game.PostLoadMap();
    case Event::SeamlessTravelStart: return game.SeamlessTravelStart();
    case Event::LevelAddedToWorld: return game.LevelAddedToWorld();
    default: return game.LevelRemovedFromWorld();
  }
}

/// Does what the action says. `it` is what it was as the action ran.
template <class AnySignal, class Listener>
void ChangeListeners(AnySignal& signal, Object& owner, const Listener& listener, const act::Bind& bind,
                     const Raw<Object>& it, Object* source = nullptr) {
  const BindOptions options{.lifetime = LifetimeOf(bind.owned),
                            .identity = bind.identity,
                            .subject = bind.holds_it ? it : nullptr,
                            .source = source};
  switch (bind.verb) {
    case act::Bind::Verb::Add: Bind(signal, owner, listener, options); return;
    case act::Bind::Verb::AddUnique: BindUnique(signal, owner, listener, options); return;
    case act::Bind::Verb::RemoveAll: return UnbindAll(signal, owner);
  }
}

}  // namespace

struct Interpreter::RunningTimer {
  TimerHandle handle{};
  bool cleared = false;
  bool paused = false;
  // For a timer with a random period, which is set anew each time.
  double due = 0;
  std::uint64_t fired = 0;
  /// Stands for all its owner's timers. The engine cannot clear this one while it runs, since it is not set then.
  std::shared_ptr<RunningTimer> all{};

  [[nodiscard]] bool IsCleared() const { return cleared || (all != nullptr && all->cleared); }
};

void Interpreter::Do(const act::Timer& timer, Context& context) {
  Object* owner = RequireOwner(context);
  if (owner == nullptr) return;
  const auto running = std::make_shared<RunningTimer>(RunningTimer{.due = engine_.GetGameTime()});
  if (!timer.name.empty()) {
    ClearNamedTimer(*owner, timer.name);
    named_timers_.Put(owner, timer.name, running);
  }
  if (timer.times == 0U) return;
  const Closure closure{owner, context.given, context.delta, place_};
  if (timer.delay.min != timer.delay.max) {
    const std::shared_ptr<RunningTimer>* all = named_timers_.Find(owner, kAllTimers);
    if (timer.owned) {
      running->all = all != nullptr && !(*all)->cleared ? *all : std::make_shared<RunningTimer>();
      named_timers_.Put(owner, kAllTimers, running->all);
    }
    return SetRandomTimer(timer, closure, running);
  }
  running->handle = engine_.GetTimerManager().SetTimer(*owner, timer.delay.min,
                                                       [this, &timer, closure] { RunClosure(timer.body, closure); },
                                                       {.repeat = timer.times != 1U,
                                                        .times = timer.times.value_or(0),
                                                        .lifetime = LifetimeOf(timer.owned),
                                                        .first_delay = timer.first ? Draw(*timer.first, owner) : -1});
}

// Like a steady timer, it counts each period from when the last was due, and not from the frame that fired it (rule
// T5).
void Interpreter::SetRandomTimer(const act::Timer& timer, const Closure& closure,
                                 const std::shared_ptr<RunningTimer>& running) {
  if (!IsValid(closure.self)) return;
  Object& owner = *closure.self;
  const auto fire = [this, &timer, closure, running] {
    do {
      RunClosure(timer.body, closure);
      if (running->IsCleared() || ++running->fired == timer.times || !IsValid(closure.self)) return;
      running->due += Draw(timer.delay, closure.self.Get());
    } while (running->due <= engine_.GetGameTime() && !running->paused);
    SetRandomTimer(timer, closure, running);
  };
  if (running->fired == 0) running->due += Draw(timer.first.value_or(timer.delay), &owner);
  TimerManager timers = engine_.GetTimerManager();
  running->handle = timers.SetTimer(
      owner, timer.delay.max, fire,
      {.lifetime = LifetimeOf(timer.owned), .first_delay = std::max(running->due - engine_.GetGameTime(), 0.0)});
  if (running->paused) timers.PauseTimer(running->handle);
}

void Interpreter::Do(const act::NextTick& next, Context& context) {
  Object* owner = RequireOwner(context);
  if (owner == nullptr) return;
  const Closure closure{owner, context.given, context.delta, place_};
  engine_.GetTimerManager().SetTimerForNextTick(*owner, [this, &next, closure] { RunClosure(next.body, closure); });
}

void Interpreter::Do(const act::Delay& delay, Context& context) {
  Object* owner = RequireOwner(context);
  if (owner == nullptr) return;
  const Closure closure{owner, context.given, context.delta, place_};
  const auto reach = delay.is_retriggerable ? &TimerManager::RetriggerableDelay : &TimerManager::Delay;
  (engine_.GetTimerManager().*reach)(*owner, delay.node, Draw(delay.time, owner),
                                     [this, &delay, closure] { RunClosure(delay.body, closure); });
}

void Interpreter::Do(const act::OnTimer& action, Context& context) {
  using Verb = act::OnTimer::Verb;
  Object* owner = PathsOf(context).Aim(action.who);
  if (owner == nullptr) return;
  TimerManager timers = engine_.GetTimerManager();
  if (action.verb == Verb::Clear) return ClearNamedTimer(*owner, action.name);
  if (action.verb == Verb::ClearAll) {
    ClearNamedTimer(*owner, kAllTimers);
    return timers.ClearAllTimersForObject(*owner);
  }
  const std::shared_ptr<RunningTimer>* found = named_timers_.Find(owner, action.name);
  if (found == nullptr) return;
  RunningTimer& running = **found;
  running.paused = action.verb == Verb::Pause;
  if (timers.IsTimerPaused(running.handle))
    running.due = engine_.GetGameTime() + timers.GetTimerRemaining(running.handle);
  running.paused ? timers.PauseTimer(running.handle) : timers.UnPauseTimer(running.handle);
}

void Interpreter::ClearNamedTimer(Object& owner, const std::string& name) {
  if (const std::shared_ptr<RunningTimer>* running = named_timers_.Find(&owner, name)) {
    (*running)->cleared = true;
    engine_.GetTimerManager().ClearTimer((*running)->handle);
  }
}

// These signals are about changes of world, so a binding made in `steps` belongs to the game instance.
void Interpreter::BindToGame(const act::Bind& bind, Event signal, Game& game, const Context& context) {
  Object* owner = context.self != nullptr ? context.self : RequireGameInstance(context);
  if (owner == nullptr) return;
  const Closure closure{owner, context.given, context.delta, place_, context.self == nullptr};
  const auto hear_of_level = [this, &bind, signal, closure](const std::string& level) {
    Closure about = closure;
    about.given.Take(signal, level);
    RunClosure(bind.body, about);
  };
  ChangeListeners(SignalOf(game, signal), *owner, hear_of_level, bind, context.given.it);
}

// No object outlasts every world, so a binding made in `steps` has no owner, and lasts for the whole run.
void Interpreter::BindToWorlds(const act::Bind& bind, Event signal, const Context& context) {
  const Closure closure{context.self, context.given, context.delta, place_, context.self == nullptr};
  const auto hear_of_world = [this, &bind, signal, closure](World& world, const std::string& level) {
    Closure about = closure;
    if (about.is_of_steps) about.self = &world;
    about.given.Take(signal, level);
    RunClosure(bind.body, about);
  };
  WorldSignal& delegate = SignalOf(engine_, signal);
  if (context.self != nullptr) return ChangeListeners(delegate, *context.self, hear_of_world, bind, context.given.it);
  auto& bound = bindings_of_steps_[signal];
  if (bind.verb == act::Bind::Verb::RemoveAll) return bound.clear();
  if (bind.verb == act::Bind::Verb::AddUnique && bound.contains(bind.identity)) return;
  bound.emplace(bind.identity, std::make_shared<boost::signals2::scoped_connection>(delegate.connect(hear_of_world)));
}

void Interpreter::Do(const act::Bind& bind, Context& context) {
  // A channel that the scenario broadcasts wins over one of the engine's delegates of the same name.
  const bool is_of_engine = bind.game_signal && !model_.channels.contains(bind.to);
  const bool is_of_worlds = is_of_engine && detail::IsAbout(*bind.game_signal, detail::kWorldDelegate);
  if (is_of_worlds) return BindToWorlds(bind, *bind.game_signal, context);
  if (is_of_engine && game_ != nullptr) return BindToGame(bind, *bind.game_signal, *game_, context);
  Object* owner = RequireOwner(context);
  if (owner == nullptr) return;
  const Closure closure{owner, context.given, context.delta, place_};
  const auto change = [&](auto& signal, const auto& listener) {
    ChangeListeners(signal, *owner, listener, bind, context.given.it);
  };
  const auto hear_of_object = [this, &bind, closure](Object& object, auto... reason) {
    Closure about = closure;
    if (bind.sets_it) about.given.Take(Event::Listener, Raw<Object>(&object));
    (about.given.Take(Event::EndPlay, ToString(reason)), ...);
    RunClosure(bind.body, about);
  };
  const bool is_of_destroys = bind.signal == act::Bind::Signal::OnActorDestroyed;
  if (bind.signal == act::Bind::Signal::Channel || (is_of_destroys && model_.channels.contains(bind.to))) {
    change(delegates_.GetChannel(bind.to), [this, &bind, closure] { RunClosure(bind.body, closure); });
  } else if (bind.signal == act::Bind::Signal::Delegate) {
    if (Object* source = AimAtDelegate(bind.source, bind.to, context))
      ChangeListeners(delegates_.Get(*source, bind.to), *owner, hear_of_object, bind, context.given.it, source);
  } else if (bind.signal == act::Bind::Signal::OnActorSpawned || is_of_destroys) {
    if (World* world = RequireWorld())
      change(is_of_destroys ? world->OnActorDestroyed() : world->OnActorSpawned(), hear_of_object);
  } else if (auto* source = PathsOf(context).Aim<Actor>(bind.source)) {
    if (bind.signal == act::Bind::Signal::OnEndPlay) return change(source->OnEndPlay(), hear_of_object);
    change(source->OnDestroyed(), hear_of_object);
  }
}

Object* Interpreter::AimAtDelegate(const Path& source, const std::string& name, const Context& context) {
  Object* object = PathsOf(context).Aim(source);
  if (object == nullptr) return nullptr;
  if (const std::optional<ClassId> type = FindOwnClass(*object); type && model_.HasDelegate(*type, name)) return object;
  detail::DispatcherOf(*object).Raise(
      FindingCode::InvalidValue,
      fmt::format("'{}' is {}, of class {}, which has no delegate '{}'. The action is skipped. Test its class first, "
                  "with 'is a'.",
                  source.ToString(), object->GetPathName(), object->GetClass().GetName(), name),
      SelfOf(context));
  return nullptr;
}

void Interpreter::Do(const act::Broadcast& broadcast, Context& context) {
  if (!broadcast.source) return delegates_.GetChannel(broadcast.name)();
  Object* source = AimAtDelegate(*broadcast.source, broadcast.name, context);
  if (source == nullptr) return;
  const InUse in_use(*source);
  delegates_.Get(*source, broadcast.name)(*source);
}

}  // namespace actorlife::scenario
