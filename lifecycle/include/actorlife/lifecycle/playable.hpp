#pragma once

#include <actorlife/gc/object.hpp>
#include <actorlife/lifecycle/timer.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace actorlife {

class Actor;
class Engine;
class World;

namespace detail {
class EngineCore;
struct PlayableExtras;
struct Internals;
}  // namespace detail

enum class EndPlayReason : std::uint8_t { Destroyed, LevelTransition, EndPlayInEditor, RemovedFromWorld, Quit };
[[nodiscard]] std::string_view ToString(EndPlayReason reason);

/// The parts of a frame, in order. Timers fire between the last two (rule T1).
enum class TickGroup : std::uint8_t { PrePhysics, DuringPhysics, PostPhysics, PostUpdateWork };
void Describe(EnumBuilder<TickGroup>& names);

struct TickSettings {
  double interval = 0;  ///< Seconds between ticks; zero is every frame.
  TickGroup group = TickGroup::PrePhysics;
  bool can_ever_tick = false;
  bool enabled = true;
  bool when_paused = false;
  bool start_enabled = true;  ///< Whether Super::BeginPlay switches the tick on.
  bool is_unasked = false;    ///< Whether it can tick only because one of the engine's own classes does.

  static void Describe(StructBuilder<TickSettings>& fields);
};

namespace detail {

/// Whether BeginPlay and EndPlay are owed, which an ending must know whatever stage it interrupted.
enum class PlayPhase : std::uint8_t {
  NotBegun,
  Starting,  // Inside Super::BeginPlay, while an actor's components begin.
  Started,
  TicksOnly,  // A component whose BeginPlay left out Super (rule E9).
  Stranded,   // A component that stays in play, with no tick, since its actor's ending left out Super (rule E9).
  Stopping,   // Inside EndPlay.
  Stopped,
};

/// Set on an object while it has a Tick whose Super has something to do. It is in the header, which a Tick
/// reads anyway.
inline constexpr ObjectFlag kBaseTickHasWork = kHostFlag;

/// A replicated property whose value has changed.
struct RepNotify {
  const Property& property;

  friend std::string_view ToString(const RepNotify& notify) { return notify.property.GetName(); }
};

/// What the engine keeps in each actor and component, beside its declared properties.
struct PlayState {
  static constexpr std::uint32_t kNone = UINT32_MAX;

  EngineCore* engine = nullptr;
  Actor* actor = nullptr;                    // Itself, or its owner.
  std::unique_ptr<PlayableExtras> extras{};  // What few objects need, made on first use.
  std::uint64_t order = 0;                   // An actor's place in level and spawn order; a component's in its actor.
  std::uint32_t tick_index = kNone;          // Its place in its tick list.
  std::uint32_t last_turn = 0;               // The frame of its last turn to tick, while it is in no list.
  std::uint32_t first_timer = kNone;
  TickGroup listed_group = TickGroup::PrePhysics;
  PlayPhase phase = PlayPhase::NotBegun;
  bool destroy_requested = false;     // Destroy was called where it has to wait (rule E5).
  bool is_left_unregistered = false;  // A component that the game keeps out of the world (rule B10).

  [[nodiscard]] bool IsInPlay() const {
    return phase == PlayPhase::Starting || phase == PlayPhase::Started || phase == PlayPhase::Stranded;
  }
  [[nodiscard]] bool MayTick() const { return phase >= PlayPhase::Starting && phase <= PlayPhase::TicksOnly; }
};

}  // namespace detail

/// What actors and components share: they begin play, tick, own timers and end play.
class Playable : public Object {
  ACTORLIFE_CLASS(Playable, Object);

  explicit Playable(ObjectInitializer& init);
  template <class Never = void>
  Playable() : Super() {}  // Leads to Object's advice on constructors.

  [[nodiscard]] Engine& GetEngine() const;
  /// Null for a default object, for an idle pooled actor, and after BeginDestroy.
  [[nodiscard]] Ref<World> GetWorld() const;
  /// True from Super::BeginPlay until EndPlay starts.
  [[nodiscard]] bool HasBegunPlay() const { return play_.IsInPlay(); }

  // Ticking (rules T2 to T4). These may be called at any time; nothing ticks twice in one frame.

  /// An object ticks only if it asks to, usually in its constructor. The framework's pawns and controllers have asked.
  void SetCanEverTick(bool can_tick);
  /// Switching the tick off does nothing until Super::BeginPlay has registered it. See SetStartWithTickEnabled.
  void SetTickEnabled(bool enabled);
  /// Whether the tick is on when play begins. Call it from the constructor.
  void SetStartWithTickEnabled(bool enabled);
  void SetTickGroup(TickGroup group);
  void SetTickInterval(double seconds);
  void SetTickableWhenPaused(bool when_paused);
  [[nodiscard]] const TickSettings& GetTickSettings() const { return tick_; }

  /// Makes this tick after `prerequisite`, in a later group if it must. Refuses a cycle with `tick-cycle`.
  bool AddTickPrerequisite(Playable& prerequisite);
  void RemoveTickPrerequisite(Playable& prerequisite);

  /// Sets a timer that ends with this life. See TimerManager, which also clears timers.
  TimerHandle SetTimer(double seconds, std::function<void()> callback, const TimerOptions& options = {});

 protected:
  ~Playable() override;

  /// For the constructors of the engine's own classes. Such a tick is left out of a text trace, unless a subclass has
  /// a Tick or asks for it (rule F9).
  void TickUnlessToldNotTo() { tick_.can_ever_tick = tick_.is_unasked = true; }

  /// Runs when play starts. Call `Super`, which does the work (rule B7), so code before that call runs before an
  /// actor's components have begun. Anything may be called; Destroy on itself waits until this returns (rule E5).
  virtual void BeginPlay() = 0;
  /// Runs at most once a frame while in play. Anything may be called. `Super` runs ReceiveTick, and resumes Delays.
  virtual void Tick(float delta_seconds) {
    if (HeaderOf(*this).Has(detail::kBaseTickHasWork)) RunBaseTick(delta_seconds);
  }
  /// Runs when play ends, if it began. Call `Super`. A spawn fails if the world is ending (rule E8).
  virtual void EndPlay(EndPlayReason reason) = 0;

  // A Blueprint's events. Each runs inside the `Super` of the C++ hook (rule K1), so C++ code before `Super` runs
  // before the event, and a hook that leaves out `Super` loses it. An event is called and traced only for a class that
  // overrides it, and anything may be called from one.

  /// Runs last in Super::BeginPlay, when an actor's components have begun.
  virtual void ReceiveBeginPlay() {}
  /// Runs in Super::Tick. A class that overrides it ticks without asking.
  virtual void ReceiveTick(float /*delta_seconds*/) {}
  /// Runs first in Super::EndPlay, while an actor's components are still in play.
  virtual void ReceiveEndPlay(EndPlayReason /*reason*/) {}

 private:
  friend struct detail::Internals;

  static void Describe(ClassBuilder<Playable>& properties);
  void RunBaseTick(float delta_seconds);
  /// Leads to the function that Describe gave to ReplicatedUsing.
  void OnRep(const detail::RepNotify& notify) {
    if (const auto& on_rep = RecordOf(notify.property).on_rep) on_rep(*this);
  }

  TickSettings tick_;
  detail::PlayState play_;
};

template <>
inline constexpr bool detail::kIsBuiltIn<Playable> = true;

}  // namespace actorlife
