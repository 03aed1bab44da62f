#pragma once

#include <actorlife/gc/heap.hpp>
#include <actorlife/lifecycle/level_description.hpp>
#include <actorlife/lifecycle/timer.hpp>
#include <actorlife/lifecycle/world.hpp>
#include <actorlife/trace/ordering.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace actorlife {

struct WorldSignal;

struct EngineOptions {
  double fps = 60;
  /// Seconds of game time between collections; zero is never (rule G4).
  double gc_interval = 61.1;
  /// Whether streaming a level out collects at once (rule E4).
  bool gc_after_stream_out = true;
  /// Spreads each collection's purge over frames, this much in each. A world's end still purges at once.
  std::optional<PurgeBudget> incremental_purge{};
  /// Decides the orders that Unreal does not promise (rule B9). It must outlive the engine.
  Ordering* ordering = nullptr;
  HeapOptions heap{};
  /// Whether `ordering` also decides the order of each actor's components.
  bool shuffle_components = false;
  /// If not zero, a streamed level is shown over frames, each of which takes this many actors through one phase.
  std::size_t show_budget = 0;
  /// Spreads each collection's marking over frames, this much at the end of each (rule G8). A world's end still
  /// collects at once.
  std::optional<MarkBudget> incremental_mark{};
};

/// What loading a level will find.
struct LevelReport {
  /// Classes that nobody registered, in order of appearance. They load as plain actors, components and objects.
  std::vector<std::string> unknown_classes{};
};

/// Owns a heap, a clock and the worlds. Engines share nothing, so each may run on a thread of its own.
///
/// From a callback, a call that changes level, streams, collects or quits is queued until the running frame or engine
/// call is over (rule G4). One queued by a spawn or a Destroy made outside any frame waits for the next engine call.
class Engine {
 public:
  /// Where a streamed level is (rule S5). One that is hidden is Loaded.
  enum class LevelState : std::uint8_t { Unloaded, Loaded, Showing, Visible };

  explicit Engine(const EngineOptions& options = {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  /// Quits, if that has not happened yet.
  ~Engine();

  /// Lets levels name the class, by default with its C++ name. Unreal's path and `_C` are left out of `name`.
  template <class T>
  void RegisterClass(std::string_view name = T::StaticClassName()) {
    heap_.RegisterClass(heap_.GetClass<T>(), name);
  }
  /// Throws an InputError if the level could not load, and changes nothing. Every call that takes a level does this.
  LevelReport CheckLevel(const LevelDescription& level);

  /// Ends the playing world, if any (rule E3), then loads and plays the level (rule B2). During Play in Editor, the
  /// new world is a play world too.
  /// Gives the world now playing, or null if the call was queued or the engine has quit.
  Ref<World> OpenLevel(const LevelDescription& level);
  /// Opens an empty level.
  Ref<World> OpenWorld(std::string name);
  /// Plays a copy of the level's editor world, which is loaded unless the editor has it open (rule B3).
  Ref<World> PlayInEditor(const LevelDescription& level);
  /// Loads the level's editor world without playing it, and gives it; or null if the call was queued.
  /// The editor's last world ends first (rule K6).
  Ref<World> OpenInEditor(const LevelDescription& level);
  /// Ends the playing world. Does nothing outside Play in Editor.
  void StopPlayInEditor();
  /// Loads a level into the playing world and shows it (rule E4). Does nothing if it is there already, or no world is
  /// playing.
  void StreamIn(const LevelDescription& level);
  /// Hides the level if need be, and unloads it. Does nothing unless a level of that name is loaded.
  void StreamOut(std::string_view level_name);
  /// The first half of StreamIn: the level's actors are built and get PostLoad, but no query finds them (rule S5).
  void LoadLevel(const LevelDescription& level);
  /// The second half. Does nothing unless the level is loaded.
  void ShowLevel(std::string_view level_name);
  /// The level's actors end play, and keep their values until it is shown again or streamed out.
  void HideLevel(std::string_view level_name);
  [[nodiscard]] LevelState GetLevelState(std::string_view level_name) const;
  /// Ends every world and destroys every object. Later calls that would run anything do nothing.
  void Quit();
  [[nodiscard]] bool HasQuit() const;

  /// The world now playing or being brought up, or null.
  [[nodiscard]] Ref<World> GetWorld() const;

  /// Runs frames (rule T1). RunFor and RunFrame are like it: they throw an Error from a callback, and stop early if the
  /// engine quits. A frame that would take the clock past 100 years throws a LimitError.
  void RunFrames(std::uint64_t count);
  /// Runs as many frames as cover `seconds`.
  void RunFor(double seconds);
  /// Runs one frame of any length.
  void RunFrame(double seconds);
  /// How many frames RunFor would run.
  [[nodiscard]] std::uint64_t CountFrames(double seconds) const;

  [[nodiscard]] std::uint64_t GetFrame() const;
  /// Seconds since the engine started, as the trace shows them.
  [[nodiscard]] double GetRealTime() const;
  /// The seconds that timers count: dilated, and not passing while paused.
  [[nodiscard]] double GetGameTime() const;

  void CollectGarbage();
  /// Ends a step that was made outside any frame: carries out what is queued and, in stress mode, collects.
  void ReachSafePoint();

  [[nodiscard]] Heap& GetHeap() { return heap_; }
  [[nodiscard]] const Heap& GetHeap() const { return heap_; }
  [[nodiscard]] TimerManager GetTimerManager() const;

  // The delegates of every world (rule S8). Include <actorlife/lifecycle/signals.hpp> to use them.

  /// Raised after the last PostInitializeComponents of a world's load, before any login or BeginPlay.
  WorldSignal& OnWorldInitializedActors();
  /// Raised as a world starts to end, before its actors' EndPlay. Nothing can be spawned.
  WorldSignal& OnWorldBeginTearDown();
  /// Raised after its actors' EndPlay, and before its subsystems' Deinitialize.
  WorldSignal& OnWorldCleanup();

  /// The sink may die before or after the engine.
  void AddSink(TraceSink& sink) { heap_.AddSink(sink); }
  void RemoveSink(TraceSink& sink) { heap_.RemoveSink(sink); }
  [[nodiscard]] const std::vector<Diagnostic>& GetDiagnostics() const { return heap_.GetDiagnostics(); }
  [[nodiscard]] const std::vector<Warning>& GetWarnings() const { return heap_.GetWarnings(); }

  friend detail::EngineCore& CoreOf(const Engine& engine) { return *engine.core_; }

 private:
  Heap heap_;
  std::unique_ptr<detail::EngineCore> core_;
};

}  // namespace actorlife
