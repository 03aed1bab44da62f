// A scenario's class is an ordinary Class that derives from Scripted<Base>, where Base is the engine's class that it
// extends. That only passes each hook on to its actions: the order of the hooks is the engine's alone.

#include "scenario/run/scripted_classes.hpp"

#include "scenario/run/interpreter.hpp"

#include <actorlife/framework.hpp>
#include <actorlife/lifecycle/blueprint.hpp>
#include <actorlife/lifecycle/child_actor_component.hpp>
#include <actorlife/lifecycle/tickable_game_object.hpp>
#include <actorlife/lifecycle/user_widget.hpp>

#include <any>
#include <array>

namespace actorlife::scenario {
namespace {

struct Script {
  Interpreter* interpreter;
  const ClassSpec* type;
};

void ApplyTickSettings(Playable& object, const TickSettings& tick) {
  if (!tick.is_unasked) object.SetCanEverTick(tick.can_ever_tick);
  object.SetStartWithTickEnabled(tick.enabled);
  object.SetTickGroup(tick.group);
  object.SetTickInterval(tick.interval);
  object.SetTickableWhenPaused(tick.when_paused);
}

/// The reader has made sure that the object is of the class that spawns such a thing.
void SetSpawnedClass(Object& object, Spawned what, const Class* type) {
  const auto mode = [&]() -> GameModeBase& { return static_cast<GameModeBase&>(object); };
  switch (what) {
    case Spawned::Child: return static_cast<ChildActorComponent&>(object).SetChildActorClass(type);
    case Spawned::AiController: return static_cast<Pawn&>(object).SetAIControllerClass(type);
    case Spawned::Pawn: return mode().SetDefaultPawnClass(type);
    case Spawned::Controller: return mode().SetPlayerControllerClass(type);
    case Spawned::PlayerState: return mode().SetPlayerStateClass(type);
    case Spawned::Hud: return mode().SetHUDClass(type);
    case Spawned::Session: return mode().SetGameSessionClass(type);
    case Spawned::GameState: return mode().SetGameStateClass(type);
  }
}

template <class Base>
class Scripted final : public Base {
  ACTORLIFE_CLASS(Scripted, Base);

  explicit Scripted(ObjectInitializer& init) : Base(init), script_(std::any_cast<Script>(this->GetClass().GetData())) {
    script_.interpreter->RequireRoomForObjects(0);
    SetDefaults(*script_.type);
    script_.interpreter->RunUnroutedHook(*this, Event::Constructor, *script_.type);
  }
  ~Scripted() override { script_.interpreter->RunDestructorHook(*this, *script_.type); }

  void InterceptHook(const detail::HookCall& call) {
    // Not in the constructor, which a pooled actor runs only for its first life.
    if (call.hook == Event::PostLoad || call.hook == Event::PostActorCreated) DrawLifeSpan();
    if (call.hook == Event::PostLoad || call.hook == Event::OnConstruction) script_.interpreter->NoteReferences(*this);
    if constexpr (std::derived_from<Base, Actor>) {
      has_lived_ |= call.hook == Event::Recycle;
      if (call.hook == Event::Reuse && has_lived_) script_.interpreter->NoteReuse(*this);
    }
    script_.interpreter->RunHook(call, *script_.type);
    if (call.hook == Event::IsReadyForFinishDestroy) call.answer = times_asked_++ >= script_.type->not_ready;
    if (call.hook == Event::ShouldCreateSubsystem) call.answer = script_.type->create;
  }
  [[nodiscard]] bool HasHook(Event hook) const { return script_.interpreter->GetModel().HasHook(*script_.type, hook); }

 private:
  void SetDefaults(const ClassSpec& spec) {
    if constexpr (std::derived_from<Base, Playable>) ApplyTickSettings(*this, spec.tick);
    if constexpr (Base::kKind == ObjectKind::Object && !std::derived_from<Base, TickableWorldSubsystem>) {
      if (spec.tick.can_ever_tick) listing_ = detail::ListAsTickable({this, TickAsPlainObject});
    }
    if constexpr (std::derived_from<Base, AIController>) this->SetWantsPlayerState(spec.wants_player_state);
    if constexpr (std::derived_from<Base, ActorComponent>) {
      this->SetAutoActivate(spec.auto_activate);
      this->SetWantsInitializeComponent(spec.wants_initialize);
    }
    SetActorDefaults(spec);
    if constexpr (std::derived_from<Base, GameModeBase>) this->SetUseSeamlessTravel(spec.seamless);
    if constexpr (std::derived_from<Base, GameMode>) this->SetDelayedStart(spec.delayed_start);
    if constexpr (std::derived_from<Base, Pawn>) {
      this->SetAutoPossessAI(spec.auto_possess_ai);
      this->SetAutoPossessPlayer(spec.auto_possess_player);
    }
    for (const auto& [what, type] : spec.spawns)
      SetSpawnedClass(*this, what, type ? &script_.interpreter->ClassOf(*type) : nullptr);
  }

  void SetActorDefaults([[maybe_unused]] const ClassSpec& spec) {
    if constexpr (std::derived_from<Base, Actor>) {
      for (const ComponentSpec& component : spec.components) {
        const Class& type = script_.interpreter->ClassOf(component.type);
        if (component.is_blueprint) {
          detail::DeclareBlueprintComponent(*this, type, component.name);
        } else {
          this->CreateDefaultSubobject(type, component.name);
        }
      }
      if (spec.replicates) this->SetReplicates(*spec.replicates);
      for (const std::string& tag : spec.tags) this->AddTag(tag);
      if (spec.lifespan) this->SetInitialLifeSpan(spec.lifespan->max);
    }
  }

  static void TickAsPlainObject(Object& object, float delta_seconds) {
    const Script& script = static_cast<Scripted&>(object).script_;
    script.interpreter->RunTickHook(object, delta_seconds, *script.type);
  }

  void DrawLifeSpan() {
    if constexpr (std::derived_from<Base, Actor>) {
      const std::optional<Seconds>& lifespan = script_.type->lifespan;
      if (!lifespan || lifespan->min == lifespan->max) return;
      this->SetInitialLifeSpan(script_.interpreter->Draw(*lifespan, this));
    }
  }

  Script script_;
  std::shared_ptr<detail::Tickable> listing_;
  std::uint64_t times_asked_ = 0;
  bool has_lived_ = false;
};

/// The C++ class of a built-in class, and the one that a scenario's classes derive from to extend it.
struct Native {
  std::string_view name;
  const Class& (*plain)(Heap& heap);
  const Class& (*scripted)(Heap& heap);
};

template <class T>
const Class& ClassIn(Heap& heap) {
  return heap.GetClass<T>();
}

template <class... T>
constexpr std::array<Native, sizeof...(T)> ListNatives() {
  return {Native{T::StaticClassName(), ClassIn<T>, ClassIn<Scripted<T>>}...};
}

constexpr auto kNatives =
    ListNatives<Actor, ActorComponent, Object, ChildActorComponent, UserWidget, GameInstance, Subsystem,
                EngineSubsystem, GameInstanceSubsystem, LocalPlayerSubsystem, WorldSubsystem, TickableWorldSubsystem,
                GameModeBase, GameMode, GameSession, GameStateBase, GameState, Controller, PlayerController,
                AIController, PlayerState, HUD, Pawn, Character, LevelScriptActor>();

constexpr bool NativesMatchBuiltIns() {
  for (ClassId id = 0; id < kBuiltInClasses; ++id) {
    if (kNatives.at(id).name != NativeNameOf(id)) return false;
  }
  return true;
}
static_assert(NativesMatchBuiltIns(), "list the C++ classes in the order of kBuiltIns");

}  // namespace

std::vector<const Class*> DefineClasses(const Model& model, Heap& heap, Interpreter& interpreter) {
  std::vector<const Class*> classes(kBuiltInClasses);
  for (ClassId id = 0; id < kBuiltInClasses; ++id) {
    if (model.classes[id].is_known) classes[id] = &kNatives.at(id).plain(heap);
  }
  classes[kComponentClass] = &heap.DefineClass({.name = "Component", .parent = classes[kComponentClass]});
  for (ClassId id = kBuiltInClasses; id < model.classes.size(); ++id) {
    const ClassSpec& type = model.classes[id];
    const ClassId parent = type.parent.value_or(kActorClass);
    classes.push_back(
        &heap.DefineClass({.name = type.name,
                           .parent = parent < kBuiltInClasses ? &kNatives.at(parent).scripted(heap) : classes[parent],
                           .properties = type.properties,
                           .data = Script{&interpreter, &type},
                           .remote_functions = interpreter.ListRemoteFunctions(type)}));
  }
  return classes;
}

}  // namespace actorlife::scenario
