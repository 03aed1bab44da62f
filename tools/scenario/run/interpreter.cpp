#include "scenario/run/interpreter.hpp"

#include "scenario/run/scripted_classes.hpp"

#include <actorlife/base/random.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/detail/property_type.hpp>
#include <actorlife/gc/host/heap_core.hpp>
#include <actorlife/trace/event_traits.hpp>

#include <algorithm>
#include <cmath>
#include <new>

namespace actorlife::scenario {
namespace {

EngineOptions EngineOptionsFor(const Model& model, const RunOptions& options) {
  EngineOptions engine = model.engine;
  engine.ordering = options.ordering;
  engine.shuffle_components = options.shuffle_components;
  engine.heap.stress |= options.stress;
  engine.heap.verify |= options.verify;
  // The budget speaks first, and can name the flag.
  engine.heap.max_objects += std::min(options.limits.max_objects, kUnlimited - engine.heap.max_objects);
  return engine;
}

bool OpensALevel(const Actions& steps) {
  const auto* first = steps.empty() ? nullptr : std::get_if<act::OnLevel>(&steps.front().what);
  return first != nullptr &&
         (first->verb == act::OnLevel::Verb::Open || first->verb == act::OnLevel::Verb::PlayInEditor ||
          first->verb == act::OnLevel::Verb::OpenInEditor);
}

/// As in Unreal, a subclass's version of one of these does not call its parent's unless it says so.
bool IsBlueprintEvent(Event hook) { return detail::TraitsOf(hook).Has(detail::kBlueprint); }

/// The class's own version of the hook, or null. A value's own OnRep stands in for the one that is for all.
const Hook* FindOwnHook(const ClassSpec& type, const HookCall& call) {
  if (call.hook == Event::OnRep) {
    const auto own = type.on_reps.find(call.argument.ToString());
    if (own != type.on_reps.end()) return &own->second;
  }
  const auto found = type.hooks.find(call.hook);
  return found != type.hooks.end() ? &found->second : nullptr;
}

/// Whether the class or an ancestor has actions for the event.
bool IsWrittenBy(const Model& model, ClassId type, Event event, std::string_view detail) {
  const ClassSpec& spec = model.classes[type];
  if (event == Event::Call || spec.hooks.contains(event)) return true;
  if (event == Event::OnRep && spec.on_reps.contains(std::string(detail))) return true;
  return spec.parent && IsWrittenBy(model, *spec.parent, event, detail);
}

/// Counts one more list of actions on the stack, for as long as it lives.
class Nesting {
 public:
  Nesting(std::size_t& depth, Budget& budget) : depth_(depth) {
    budget.RequireNesting(depth_ + 1);
    ++depth_;
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --depth_; }

 private:
  std::size_t& depth_;
};

std::uint64_t Mix(std::uint64_t key, std::uint64_t more) { return Random(Random(key).Next() ^ more).Next(); }

/// The actions inside an `if` or a `repeat` answer for themselves.
bool MayChangeTheHeap(const Action& action) {
  if (const auto* on_object = std::get_if<act::OnObject>(&action.what))
    return on_object->verb != act::OnObject::Verb::Inspect;
  return !std::holds_alternative<act::If>(action.what) && !std::holds_alternative<act::Repeat>(action.what) &&
         !std::holds_alternative<act::Print>(action.what) && !std::holds_alternative<act::Check>(action.what);
}

}  // namespace

Interpreter::Interpreter(const Model& model, const RunOptions& options, Budget& budget, bool only_constructs)
    : model_(model),
      options_(options),
      budget_(budget),
      memory_{Names(model, options.remember_all_names)},
      own_engine_(std::make_unique<Engine>(EngineOptionsFor(model, options))),
      engine_(*own_engine_) {
  only_constructs_ = only_constructs;
  SetUpClasses();
  if (model.network && !only_constructs) {
    SetUpNetwork(*model.network);
  } else if (model.game) {
    SetUpGame(*model.game, own_game_.emplace(engine_));
  }
}

Interpreter::Interpreter(Interpreter& server, Machine& client)
    : model_(server.model_),
      options_(server.options_),
      budget_(server.budget_),
      memory_{Names(model_, options_.remember_all_names)},
      server_(&server),
      engine_(client.GetEngine()) {
  SetUpClasses();
  SetUpGame(model_.game.value_or(GameSpec()), client.GetGame());
  Prepare();
}

void Interpreter::SetUpClasses() {
  memory_.classes = DefineClasses(model_, engine_.GetHeap(), *this);
  for (ClassId type = kBuiltInClasses; type < model_.classes.size(); ++type) own_classes_[&ClassOf(type)] = type;
  memory_.names.FallBackOnEditorOf(engine_);
  CoreOf(engine_.GetHeap()).tracer.SetScriptTest([this](const Class& type, Event event, std::string_view detail) {
    const auto own = own_classes_.find(&type);
    return own != own_classes_.end() && IsWrittenBy(model_, own->second, event, detail);
  });
  CoreOf(engine_.GetHeap()).ObserveNames([this](Object& object) {
    memory_.names.Observe(object);
    if (!sinks_.empty()) memory_.fates.Observe(object);
  });
}

// After a whole run nothing is left. After one that was cut short, what is left goes without a word.
Interpreter::~Interpreter() {
  closed_ = true;
  if (own_engine_ == nullptr) return;
  for (Interpreter* client : clients_) client->closed_ = true;
  for (TraceSink* sink : sinks_) engine_.RemoveSink(*sink);
}

void Interpreter::AddSink(TraceSink& sink) {
  sinks_.push_back(&sink);
  engine_.AddSink(sink);
}

template <class Work>
void Interpreter::StopAtLimits(const Work& work) {
  try {
    work();
  } catch (const std::bad_alloc&) {
    budget_.AbortForLackOfMemory();
  } catch (const LimitError& error) {
    budget_.Abort(error.what());
  }
}

void Interpreter::Prepare() {
  if (!server_->sinks_.empty()) AddSink(memory_.fates);
  for (const PoolSpec& pool : *server_->pool_specs_) {
    budget_.MoveTo(pool.place);
    if (pool.options.prewarm_per_frame == 0) RequireRoomForObjects(pool.options.prewarm);
    if (pool.options.reset == ResetMode::Manual) reset_by_hand_.insert(&ClassOf(pool.type));
    pools_.emplace(pool.type, std::make_unique<Pool>(engine_, ClassOf(pool.type), pool.options));
  }
}

void Interpreter::EndStep() {
  engine_.ReachSafePoint();
  GetDispatcher().SetLocation(nullptr);
  memory_.names.ReadLabels();
  ThrowIfDestructorFailed();
}

void Interpreter::Play(const std::vector<PoolSpec>& pools, RunResult& result) {
  result_ = &result;
  pool_specs_ = &pools;
  Prepare();
  while (model_.network && clients_.size() < model_.network->clients) network_->Connect();
  if (!OpensALevel(model_.steps)) engine_.OpenWorld("Untitled");
  for (std::size_t index = 0; index < model_.steps.size(); ++index) {
    Context context;
    RunAction(model_.steps[index], context);
    EndStep();
    if (options_.after_step) options_.after_step(*this, index + 1);
  }
  Quit();
  ThrowIfDestructorFailed();
  result.frames = engine_.GetFrame();
  result.heap = SumHeapStats();
}

void Interpreter::Quit() {
  if (server_ != this) {
    // The server must wait for a client's callback as it would for one of its own.
    std::optional<detail::Dispatcher::Operation> waiting;
    if (GetDispatcher().IsBusy()) waiting.emplace(server_->GetDispatcher());
    return server_->Quit();
  }
  if (RunResult* result = std::exchange(result_, nullptr)) {
    result->heap_before_quit = SumHeapStats();
    for (const auto& [type, pool] : pools_) result->pools.push_back({model_.classes[type].name, pool->Stats()});
    if (options_.before_quit) options_.before_quit(*this);
  }
  engine_.Quit();
}

Raw<Object> Interpreter::Find(std::string_view path) {
  if (Raw<Object> named = memory_.names.Find(path); named.Status() != ReferenceStatus::Null) return named;
  const std::optional<Path> parsed = ParsePath(path);
  const Context context;
  return parsed ? PathsOf(context).Peek(*parsed).reference : nullptr;
}

std::optional<PoolStats> Interpreter::GetPoolStats(std::string_view class_name) const {
  for (const auto& [type, pool] : pools_) {
    if (model_.classes[type].name == class_name) return pool->Stats();
  }
  return std::nullopt;
}

void Interpreter::RunHook(const HookCall& call, const ClassSpec& type) {
  const Hook* hook = FindOwnHook(type, call);
  Context context{.self = &call.self, .call = &call, .hook_class = &type};
  if (const auto* delta = call.argument.GetIf<double>()) context.delta = static_cast<float>(*delta);
  context.given.Take(call.hook, call.argument);
  if (hook == nullptr || !RunsActionsOf(call.hook)) return RunSuper(context);
  if (!hook->places_super && !IsBlueprintEvent(call.hook)) CallSuper(context, false);
  RunActions(hook->actions, context);
  // So that `missing-super` points to its cause.
  if (context.hook_class != nullptr && context.return_place != nullptr) context.skip_super_place = context.return_place;
  if (context.skip_super_place != nullptr) GetDispatcher().SetLocation(context.skip_super_place);
}

void Interpreter::RunSuper(Context& context) {
  const ClassSpec* type = std::exchange(context.hook_class, nullptr);
  if (type == nullptr) return;
  if (context.function != nullptr) return RunFunction(type->parent, *context.function, *context.self, context.given);
  const auto has_no_hook = [&](const ClassSpec& ancestor) { return FindOwnHook(ancestor, *context.call) == nullptr; };
  while (type->parent && has_no_hook(model_.classes[*type->parent])) type = &model_.classes[*type->parent];
  if (type->parent) {
    const Nesting nesting(nested_lists_, budget_);
    RunHook(*context.call, model_.classes[*type->parent]);
  } else if (context.call->base) {
    // A refusal stands, whatever the base answers after it.
    const bool answer = context.call->answer;
    StopAtLimits(context.call->base);
    context.call->answer = answer && context.call->answer;
  }
}

void Interpreter::RunUnroutedHook(Object& self, Event hook, const ClassSpec& type) {
  bool unused_answer = true;
  RunHook({self, hook, {}, {}, unused_answer, nullptr}, type);
}

void Interpreter::RunTickHook(Object& self, float delta_seconds, const ClassSpec& type) {
  bool unused_answer = true;
  RunHook({self, Event::Tick, {}, static_cast<double>(delta_seconds), unused_answer, nullptr}, type);
}

void Interpreter::RunDestructorHook(Object& self, const ClassSpec& type) noexcept {
  try {
    if (!destructor_failure_) RunUnroutedHook(self, Event::Destructor, type);
  } catch (...) {
    destructor_failure_ = std::current_exception();
  }
  delegates_.Forget(self);
}

void Interpreter::ThrowIfDestructorFailed() {
  if (destructor_failure_) std::rethrow_exception(destructor_failure_);
  for (Interpreter* client : clients_) client->ThrowIfDestructorFailed();
}

void Interpreter::RequireRoomForObjects(std::size_t count) {
  budget_.RequireObjects(engine_.GetHeap().GetStats().objects, count);
}

double Interpreter::Draw(const Seconds& range, const Object* who) {
  constexpr double kStepsPerSecond = 1e6;
  if (range.min == range.max) return range.min;
  if (std::exchange(draws_frame_, engine_.GetFrame()) != engine_.GetFrame()) draws_.clear();
  std::uint64_t key = Mix(options_.random_seed.value_or(model_.random_seed), range.site);
  for (const char byte : who != nullptr ? who->GetPathName() : std::string())
    key = Mix(key, static_cast<unsigned char>(byte));
  const double seconds = Random(Mix(Mix(key, draws_frame_), draws_[key]++)).Between(range.min, range.max);
  // Never zero, which for a lifespan means for ever.
  return std::clamp((std::floor(seconds * kStepsPerSecond) + 1) / kStepsPerSecond, range.min, range.max);
}

void Interpreter::RunActions(const Actions& actions, Context& context) {
  const Nesting nesting(nested_lists_, budget_);
  for (auto action = actions.begin(); action != actions.end() && context.return_place == nullptr; ++action)
    RunAction(*action, context);
}

void Interpreter::RunAction(const Action& action, Context& context) {
  place_ = &action.place;
  GetDispatcher().SetLocation(action.place.empty() ? nullptr : place_);
  budget_.MoveTo(action.place);
  budget_.SpendAction();
  if (options_.before_action) options_.before_action(action);
  if (MayChangeTheHeap(action)) context.inspector.reset();
  StopAtLimits([&] { std::visit([&](const auto& what) { Do(what, context); }, action.what); });
}

void Interpreter::RunClosure(const Actions& body, const Closure& closure) {
  if (closed_ || budget_.IsSpent() || !closure.self) return;
  Context context{
      .self = closure.is_of_steps ? nullptr : closure.self.Get(), .given = closure.given, .delta = closure.delta};
  budget_.MoveTo(*closure.place);
  if (body.empty()) budget_.SpendAction();
  RunActions(body, context);
}

void Interpreter::RunFrames(std::uint64_t count) {
  if (server_ != this) return server_->RunFrames(count);
  if (engine_.HasQuit()) return;
  budget_.RequireFrames(engine_.GetFrame(), count);
  const std::string* place = place_;
  for (; count > 0 && !engine_.HasQuit(); --count) {
    budget_.MoveTo(*place);
    engine_.RunFrames(1);
    memory_.names.ReadLabels();
    ThrowIfDestructorFailed();
    RequireRoomForObjects(0);
    if (options_.after_frame) options_.after_frame(*this);
  }
}

Object* Interpreter::SelfOf(const Context& context) const {
  return context.self != nullptr ? context.self : engine_.GetWorld().Get();
}

World* Interpreter::RequireWorld() {
  World* world = engine_.GetWorld().Get();
  if (world == nullptr) {
    GetDispatcher().Raise(FindingCode::NullReference,
                          "This action needs a world, but none is playing. The action is "
                          "skipped. Use 'open' or 'play_in_editor' first.");
  }
  return world;
}

}  // namespace actorlife::scenario
