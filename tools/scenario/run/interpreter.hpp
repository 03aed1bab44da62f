#pragma once

#include "scenario/model/model.hpp"
#include "scenario/run.hpp"
#include "scenario/run/budget.hpp"
#include "scenario/run/delegates.hpp"
#include "scenario/run/names.hpp"
#include "scenario/run/paths.hpp"

#include <actorlife/framework/game.hpp>
#include <actorlife/gc/detail/inspector.hpp>
#include <actorlife/pooling/actor_pool.hpp>

#include <exception>
#include <memory>

namespace actorlife::scenario {

using detail::HookCall;

/// Carries out a scenario's actions on an engine of its own. With a network that is the server, and each client has
/// another interpreter.
class Interpreter final : public RunView {
 public:
  /// All three must outlive it.
  /// One that only constructs plays the editor in which a level was made, and has no network.
  Interpreter(const Model& model, const RunOptions& options, Budget& budget, bool only_constructs = false);
  /// For a client, which keeps it.
  Interpreter(Interpreter& server, Machine& client);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter() override;

  /// Gives each event to the sink until the run is over.
  void AddSink(TraceSink& sink);
  /// Makes the pools, runs the steps and quits. Fills in the result's figures.
  void Play(const std::vector<PoolSpec>& pools, RunResult& result);

  [[nodiscard]] Engine& GetEngine() override { return engine_; }
  [[nodiscard]] Raw<Object> Find(std::string_view path) override;
  [[nodiscard]] std::vector<std::string> GetNames() const override { return memory_.names.All(); }
  [[nodiscard]] std::optional<PoolStats> GetPoolStats(std::string_view class_name) const override;

  /// Runs the object's function inside the event Call. It raises `invalid-value` if there is no such function.
  void CallFunction(Object& self, const std::string& name, const Given& given);

  /// Those of every machine, in the order of their frames.
  [[nodiscard]] std::vector<Finding> ListFindings(Severity severity) const;

  // For the scripted classes.

  /// Runs the hook as `type` has it: its own actions, or else the nearest ancestor's.
  void RunHook(const HookCall& call, const ClassSpec& type);
  [[nodiscard]] const Model& GetModel() const { return model_; }
  /// For the constructor and the destructor, which C++ calls and the dispatcher does not.
  void RunUnroutedHook(Object& self, Event hook, const ClassSpec& type);
  /// For a plain object that ticks, which has no such function in C++.
  void RunTickHook(Object& self, float delta_seconds, const ClassSpec& type);
  /// What this would throw is thrown after the step instead.
  void RunDestructorHook(Object& self, const ClassSpec& type) noexcept;
  /// For an actor that has had a life, as its next begins.
  void NoteReuse(Actor& actor);
  /// For an object whose references the engine has just filled in.
  void NoteReferences(Object& holder) { memory_.fates.NoteTargets(holder); }
  [[nodiscard]] std::vector<detail::RemoteFunction> ListRemoteFunctions(const ClassSpec& type);
  void RequireRoomForObjects(std::size_t count);
  [[nodiscard]] const Class& ClassOf(ClassId type) const { return *memory_.classes[type]; }
  /// A time from the range. It depends only on the seed, the range, the frame and who has drawn it how often in that
  /// frame, so neither a pool nor a shuffled order changes it.
  [[nodiscard]] double Draw(const Seconds& range, const Object* who);

 private:
  /// What a list of actions runs with.
  struct Context {
    Object* self = nullptr;  ///< Null in `steps`, where the world can change from one action to the next.
    Given given{};
    float delta = 0;
    const HookCall* call = nullptr;
    const ClassSpec* hook_class = nullptr;  ///< Whose list this is. `super` clears it, so as to run only once.
    const std::string* function = nullptr;  ///< Set in place of `call`, if the list is a function's.
    const std::string* skip_super_place = nullptr;
    const std::string* return_place = nullptr;       ///< Once this is set, no more of the list runs.
    std::shared_ptr<detail::Inspector> inspector{};  ///< Lasts through a run of actions that change nothing.
  };
  /// A Context that waits for a timer or a signal.
  struct Closure {
    Raw<Object> self;
    Given given;
    float delta;
    const std::string* place;
    bool is_of_steps = false;  ///< Then `self` only says how long it lasts, and its actions run as in `steps`.
  };
  struct RunningTimer;

  /// Turns the engine's limits and a lack of memory into the end of the run, with the place. Left alone, they would
  /// become `hook-threw` inside a hook, and the run would go on.
  template <class Work>
  void StopAtLimits(const Work& work);
  void SetUpClasses();
  void Prepare();
  void EndStep();
  void RunActions(const Actions& actions, Context& context);
  void RunAction(const Action& action, Context& context);
  void RunClosure(const Actions& body, const Closure& closure);
  void RunSuper(Context& context);
  /// In a scenario that stands for a game's C++, a call of Super is traced like any other.
  void CallSuper(Context& context, bool is_written);
  void RunFrames(std::uint64_t count);
  void Quit();
  void ThrowIfDestructorFailed();

  [[nodiscard]] detail::Dispatcher& GetDispatcher() const { return detail::DispatcherOf(engine_.GetHeap()); }
  [[nodiscard]] Object* SelfOf(const Context& context) const;
  [[nodiscard]] Paths PathsOf(const Context& context) {
    return {engine_.GetHeap(), memory_, SelfOf(context), context.given};
  }
  /// The playing world, or null with a diagnostic.
  [[nodiscard]] World* RequireWorld();
  /// The world of the object whose hook runs, or else the playing one. Says why a spawn fails if there is neither.
  [[nodiscard]] World* RequireWorldToSpawnIn(const Context& context, const Class& type);
  /// Who a timer or a binding belongs to, or null with a diagnostic.
  [[nodiscard]] Object* RequireOwner(const Context& context) {
    return context.self != nullptr ? context.self : RequireWorld();
  }

  // flow_actions.cpp
  void Do(const act::Command& command, Context& context);
  void Do(const act::OnLevel& request, Context& context);
  void Do(const act::Tick& tick, Context& context);
  void Do(const act::Wait& wait, Context& context);
  void Do(const act::Find& find, Context& context);
  void Do(const act::ForEach& loop, Context& context);
  void Do(const act::ForEachIn& loop, Context& context);
  void Do(const act::Repeat& loop, Context& context);
  void Do(const act::If& branch, Context& context);
  void Do(const act::Check& check, Context& context);
  void Do(const act::Print& print, Context& context);
  /// The actors that fit, of `self`'s world or else the playing one, in the order of a query (rule B9).
  [[nodiscard]] std::vector<Weak<Actor>> FindActors(ClassId type, const std::string& tag, const Context& context) const;
  // call_actions.cpp
  void Do(const act::Call& call, Context& context);
  void Do(const act::Switch& action, Context& context);
  /// Runs the version of `type`, or else of its nearest ancestor that has one.
  void RunFunction(std::optional<ClassId> type, const std::string& name, Object& self, const Given& given);
  /// Whether a call of that name may start. If calls are nested too deeply, it raises `runaway`.
  [[nodiscard]] bool MayCall(const Object& self, std::string_view name);
  /// Nothing if the object's class is not one of the scenario's own.
  [[nodiscard]] std::optional<ClassId> FindOwnClass(const Object& object) const;
  // saved_levels.cpp
  /// The level as a game loads it, which for one that is written in YAML is as the editor would have saved it.
  [[nodiscard]] const LevelDescription& SavedLevel(LevelId level);
  [[nodiscard]] bool HasConstruction(LevelId level) const;
  [[nodiscard]] bool RunsActionsOf(Event hook) const;
  // object_actions.cpp
  void Do(const act::FindComponent& find, Context& context);
  void Do(const act::Spawn& spawn, Context& context);
  void Do(const act::New& create, Context& context);
  void Do(const act::AddComponent& add, Context& context);
  void Do(const act::Destroy& destroy, Context& context);
  void Do(const act::OnObject& action, Context& context);
  void Do(const act::OnPair& action, Context& context);
  void Do(const act::OnPool& action, Context& context);
  void Do(const act::Assign& assign, Context& context);
  void Do(const act::ChangeList& change, Context& context);
  void Do(const act::Dilate& dilate, Context& context);
  void Do(const act::SetLifespan& lifespan, Context& context);
  void Do(const act::Tag& tag, Context& context);
  void Do(const act::Move& move, Context& context);
  [[nodiscard]] std::optional<SpawnOptions> OptionsFor(const act::Spawn& spawn, const Paths& paths) const;
  void DestroyNow(Object& object);
  // callback_actions.cpp
  void Do(const act::Timer& timer, Context& context);
  void Do(const act::NextTick& next, Context& context);
  void Do(const act::Delay& delay, Context& context);
  void Do(const act::OnTimer& action, Context& context);
  void Do(const act::Bind& bind, Context& context);
  void Do(const act::Broadcast& broadcast, Context& context);
  void SetRandomTimer(const act::Timer& timer, const Closure& closure, const std::shared_ptr<RunningTimer>& running);
  void ClearNamedTimer(Object& owner, const std::string& name);
  void BindToWorlds(const act::Bind& bind, Event signal, const Context& context);
  void BindToGame(const act::Bind& bind, Event signal, Game& game, const Context& context);
  /// The object that the path leads to, if it has that delegate. Otherwise null, with a diagnostic.
  [[nodiscard]] Object* AimAtDelegate(const Path& source, const std::string& name, const Context& context);
  // network_actions.cpp
  void SetUpNetwork(NetworkOptions options);
  void Do(const act::RunOn& action, Context& context);
  void Do(const act::Connect& action, Context& context);
  void Do(const act::Disconnect& action, Context& context);
  void Do(const act::SetRelevant& action, Context& context);
  /// Whether that client has connected yet. If not, it raises a diagnostic.
  [[nodiscard]] bool RequireClient(std::size_t number);
  [[nodiscard]] HeapStats SumHeapStats();
  // game_actions.cpp
  void SetUpGame(const GameSpec& spec, Game& game);
  void Do(const act::OnGame& action, Context& context);
  void Do(const act::OnPlayer& action, Context& context);
  void Do(const act::Possess& possess, Context& context);
  void Do(const act::DependOn& dependency, Context& context) const;
  void Do(const act::Keep& keep, Context& context);
  void Do(const act::Edit& edit, Context& context);
  void Travel(const LevelDescription& level, const Context& context);
  /// The game instance that plays where `self` is, or null with a diagnostic.
  [[nodiscard]] GameInstance* RequireGameInstance(const Context& context);
  [[nodiscard]] GameModeBase* RequireGameMode(const Context& context);

  const Model& model_;
  const RunOptions& options_;
  Budget& budget_;
  mutable Memory memory_;
  std::vector<TraceSink*> sinks_;
  Delegates delegates_;
  std::map<const Class*, ClassId> own_classes_;
  std::vector<std::string_view> calls_;  // The names of those under way.
  PerLife<std::shared_ptr<RunningTimer>> named_timers_;
  // The connections to the worlds' delegates, by signal and identity. Signals2 is too slow to compile to name here.
  std::map<Event, std::multimap<const void*, std::shared_ptr<void>>> bindings_of_steps_;
  std::map<std::uint64_t, std::uint64_t> draws_;  // In this frame, by range and drawer.
  std::uint64_t draws_frame_ = 0;
  const std::string* place_ = nullptr;    // Of the action that started last.
  const act::Spawn* spawning_ = nullptr;  // The innermost that is under way.
  std::set<const Class*> reset_by_hand_;
  std::size_t nested_lists_ = 0;
  std::exception_ptr destructor_failure_;
  RunResult* result_ = nullptr;                                      // Until the figures have been taken.
  std::map<LevelId, std::optional<LevelDescription>> saved_levels_;  // Nothing for one that loads as it is written.
  bool only_constructs_ = false;
  bool closed_ = false;
  const std::vector<PoolSpec>* pool_specs_ = nullptr;
  Interpreter* server_ = this;
  std::vector<Interpreter*> clients_;
  Game* game_ = nullptr;
  std::optional<Game> own_game_;
  std::optional<Network> network_;
  // Last, because the engine's end runs hooks, which use the rest.
  std::unique_ptr<Engine> own_engine_;  // Null on a client.
  Engine& engine_;
  std::map<ClassId, std::unique_ptr<Pool>> pools_;
};

}  // namespace actorlife::scenario
