// An untraced run takes a short way through the stretches of a life in which no hook is overridden. It must make the
// calls that the traced run makes, and leave every actor and component as that does.

#include <gtest/gtest.h>
#include <actorlife/lifecycle.hpp>
#include <actorlife/lifecycle/blueprint.hpp>
#include <actorlife/lifecycle/signals.hpp>
#include <actorlife/pooling.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace actorlife {
namespace {

struct Fairground {
  Random dice;
  std::vector<std::string> notes{};
  std::vector<const Class*> classes{};
  std::vector<Weak<Actor>> actors{};
};

Fairground*& TheFairground() {
  static Fairground* fairground = nullptr;
  return fairground;
}

bool OneIn(std::uint64_t chances) { return TheFairground()->dice.Below(chances) == 0; }

void Jot(const Object& object, const std::string& what) {
  TheFairground()->notes.push_back(object.GetPathName() + ' ' + what);
}

void JotState(const Actor& actor) {
  Jot(actor, testing::PrintToString(std::tuple(actor.HasBegunPlay(), actor.GetLifeSpan(), IsValid(&actor))));
  Jot(actor, testing::PrintToString(std::tuple(actor.GetActorLocation().x, actor.GetProperty("Owner").ToString(),
                                               actor.GetTags(), actor.HasAuthority())));
  for (const Ref<ActorComponent>& part : actor.GetComponents()) {
    Jot(*part, testing::PrintToString(std::tuple(part->IsRegistered(), part->IsActive(), part->HasBegunPlay())));
  }
}

void SpawnARide(World& world, Actor* owner = nullptr);

/// If the pool reused the actor while its callback was running, this would note the next life's name.
void MakeWayForAnother(Actor& actor) {
  World& world = *actor.GetWorld();
  actor.Destroy();
  world.SpawnActor(actor.GetClass());
  Jot(actor, "has made way");
}

void SetUpAtRandom(Playable& object) {
  object.SetCanEverTick(OneIn(2));
  object.SetStartWithTickEnabled(!OneIn(4));
  if (auto* actor = Cast<Actor>(&object); actor != nullptr && OneIn(4)) actor->SetInitialLifeSpan(0.04);
  if (auto* part = Cast<ActorComponent>(&object)) {
    part->SetAutoActivate(OneIn(2));
    part->SetWantsInitializeComponent(!OneIn(4));
  }
  if (OneIn(40) && !object.IsDefaultObject()) object.Destroy();
}

class Seat : public ActorComponent {
  ACTORLIFE_CLASS(Seat, ActorComponent);
  explicit Seat(ObjectInitializer& init) : Super(init) { SetUpAtRandom(*this); }
  void Tick(float /*delta_seconds*/) override { Jot(*this, "Tick"); }
};

class Ride : public Actor {
  ACTORLIFE_CLASS(Ride, Actor);
  explicit Ride(ObjectInitializer& init) : Super(init) {
    CreateDefaultSubobject<Seat>("Front");
    SetUpAtRandom(*this);
  }
  void Tick(float /*delta_seconds*/) override { OneIn(8) ? MakeWayForAnother(*this) : Jot(*this, "Tick"); }
};

class LitRide : public Ride {
  ACTORLIFE_CLASS(LitRide, Ride);
  explicit LitRide(ObjectInitializer& init) : Super(init), lamp(CreateDefaultSubobject<Object>("Lamp")) {}
  static void Describe(ClassBuilder<LitRide>& properties) { properties.Property("Lamp", &LitRide::lamp); }

  Ref<Object> lamp;
};

void Meddle(Actor& actor) {
  const std::vector<Ref<ActorComponent>> parts = actor.GetComponents();
  switch (TheFairground()->dice.Below(16)) {
    case 0: actor.Destroy(); break;
    case 1: actor.AddComponent<Seat>(); break;
    case 2: actor.SetTimer(0.02, [&actor] { Jot(actor, "timer"); }); break;
    case 3: Bind(actor.OnDestroyed(), actor, [](Actor& ended) { JotState(ended); }); break;
    case 4:
      if (!parts.empty()) parts.back()->Destroy();
      break;
    case 5:
      if (!parts.empty()) parts.back()->UnregisterComponent();
      break;
    case 6:
      if (!parts.empty()) parts.back()->RegisterComponent();
      break;
    case 7: actor.AddComponent<Seat>("", {.auto_register = false}); break;
    case 8: actor.AddToRoot(); break;
    case 9: actor.SetTimer(0.02, [&actor] { MakeWayForAnother(actor); }); break;
    case 10:
    case 11:
      if (const auto* lit = Cast<LitRide>(&actor)) {
        actor.GetEngine().GetTimerManager().SetTimer(*lit->lamp, 0.02, [&actor] { Jot(actor, "flashes"); });
      }
      break;
    default: break;
  }
}

void OnHook(Actor* actor, const Object& self, const char* hook) {
  Jot(self, hook);
  if (actor == nullptr || !actor->GetWorld()) return;
  JotState(*actor);
  Meddle(*actor);
}

// Each class overrides one hook, so that no other keeps it off the short way.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists of parameters.
#define ACTORLIFE_RIDE(Hook, parameters, arguments)                                      \
  class Ride##Hook : public Ride {                                                       \
    ACTORLIFE_CLASS(Ride##Hook, Ride);                                                   \
    void Hook parameters override { Super::Hook arguments, OnHook(this, *this, #Hook); } \
  };
#define ACTORLIFE_SEAT(Hook, parameters, arguments)                                                            \
  class Seat##Hook : public Seat {                                                                             \
    ACTORLIFE_CLASS(Seat##Hook, Seat);                                                                         \
    void Hook parameters override { Super::Hook arguments, OnHook(GetOwner().Get(), *this, #Hook); }           \
  };                                                                                                           \
  class With##Hook : public Ride {                                                                             \
    ACTORLIFE_CLASS(With##Hook, Ride);                                                                         \
    explicit With##Hook(ObjectInitializer& init) : Super(init) { CreateDefaultSubobject<Seat##Hook>("Back"); } \
  };
// NOLINTEND(bugprone-macro-parentheses)

ACTORLIFE_RIDE(OnReuse, (), ())
ACTORLIFE_RIDE(OnRecycle, (), ())
ACTORLIFE_RIDE(PreRegisterAllComponents, (), ())
ACTORLIFE_RIDE(PostActorCreated, (), ())
ACTORLIFE_RIDE(UserConstructionScript, (), ())
ACTORLIFE_RIDE(PostInitializeComponents, (), ())
ACTORLIFE_RIDE(BeginPlay, (), ())
ACTORLIFE_RIDE(ReceiveBeginPlay, (), ())
ACTORLIFE_RIDE(Destroyed, (), ())
ACTORLIFE_RIDE(EndPlay, (EndPlayReason reason), (reason))
ACTORLIFE_RIDE(ReceiveDestroyed, (), ())
ACTORLIFE_SEAT(OnComponentCreated, (), ())
ACTORLIFE_SEAT(Activate, (), ())
ACTORLIFE_SEAT(BeginPlay, (), ())
ACTORLIFE_SEAT(ReceiveEndPlay, (EndPlayReason reason), (reason))
ACTORLIFE_SEAT(UninitializeComponent, (), ())
ACTORLIFE_SEAT(OnUnregister, (), ())
ACTORLIFE_SEAT(OnComponentDestroyed, (), ())
#undef ACTORLIFE_RIDE
#undef ACTORLIFE_SEAT

// These override no hook of a birth, so their pools take the shortest way unless something else stops them.

class TaggedRide : public Ride {
  ACTORLIFE_CLASS(TaggedRide, Ride);
  explicit TaggedRide(ObjectInitializer& init) : Super(init) {
    AddTag("Fast");
    AddTickPrerequisite(*CreateDefaultSubobject<Seat>("Back"));
  }
};

class RideWithASpare : public Ride {
  ACTORLIFE_CLASS(RideWithASpare, Ride);
  explicit RideWithASpare(ObjectInitializer& init) : Super(init) {
    AddComponent<Seat>("Spare", {.auto_register = false});
  }
};

class BlueprintRide : public Blueprint<Ride> {
  ACTORLIFE_CLASS(BlueprintRide, Blueprint<Ride>);
  explicit BlueprintRide(ObjectInitializer& init) : Super(init) { AddBlueprintComponent<Seat>("Back"); }
};

/// Spawns from the hooks in which that is refused or warned of.
class Tout : public Actor {
  ACTORLIFE_CLASS(Tout, Actor);
  explicit Tout(ObjectInitializer& init) : Super(init) { Spawn(); }
  void PostInitProperties() override { Spawn(); }
  void UserConstructionScript() override { Spawn(); }
  void EndPlay(EndPlayReason reason) override { Spawn(), Super::EndPlay(reason); }
  void BeginDestroy() override { Spawn(), Super::BeginDestroy(); }

  void Spawn() {
    if (const Ref<World> world = GetEngine().GetWorld()) Jot(*this, world->SpawnActor<Ride>() ? "spawns" : "cannot");
  }
};

template <class... Type>
std::vector<const Class*> ClassesOfRides(Heap& heap) {
  return {&heap.GetClass<Type>()...};
}

void SpawnARide(World& world, Actor* owner) {
  auto& [dice, notes, classes, actors] = *TheFairground();
  constexpr std::size_t kWithoutHooks = 5;
  const Class& type = *classes[dice.Below(OneIn(2) ? kWithoutHooks : classes.size())];
  const std::string name = OneIn(8) ? "Ride" + std::to_string(notes.size()) : "";
  SpawnOptions options{.name = name, .owner = owner, .blocked = OneIn(12)};
  if (OneIn(3)) options.transform = Transform{.location = {7, 0, 0}};
  const Ref<Actor> actor = OneIn(8) ? world.SpawnActorDeferred(type, options) : world.SpawnActor(type, options);
  if (!actor) return Jot(world, "spawns nothing");
  JotState(*actor);
  actor->FinishSpawning();
  actors.emplace_back(actor);
}

/// Spawns into a level that has not begun play.
class Showman : public Actor {
  ACTORLIFE_CLASS(Showman, Actor);
  void PostInitializeComponents() override {
    Super::PostInitializeComponents();
    for (int count = 0; count < 3; ++count) SpawnARide(*GetWorld(), this);
  }
};

LevelDescription LevelWithAShowman(std::string name) {
  LevelDescription level(std::move(name));
  level.Place<Showman>("Showman");
  return level;
}

void ChangeTheFairground(Engine& engine) {
  World& world = *engine.GetWorld();
  switch (TheFairground()->dice.Below(9)) {
    case 0: Bind(world.OnActorSpawned(), world, [](Actor& spawned) { Jot(spawned, "OnActorSpawned"); }); break;
    case 1: Bind(world.OnActorDestroyed(), world, [](Actor& ended) { Jot(ended, "OnActorDestroyed"); }); break;
    case 2:
    case 3:
    case 4: engine.OpenLevel(LevelWithAShowman("Fair")); break;
    case 5: engine.StreamOut("Tent"); break;
    default: engine.StreamIn(LevelWithAShowman("Tent")), engine.RunFrames(4); break;
  }
}

void DestroyAndLook(Actor& actor) {
  const std::vector<Ref<ActorComponent>> parts = actor.GetComponents();
  actor.Destroy();
  JotState(actor);
  Jot(actor, testing::PrintToString(std::tuple(actor.IsActorBeingDestroyed(), actor.GetWorld() != nullptr)));
  for (const Ref<ActorComponent>& part : parts) Jot(actor, IsValid(part) ? "has a valid part" : "has lost a part");
}

void TakeAStepAtTheFair(Engine& engine) {
  auto& [dice, notes, classes, actors] = *TheFairground();
  std::erase(actors, nullptr);
  const std::uint64_t step = dice.Below(52);
  if (step < 18 || actors.empty()) return SpawnARide(*engine.GetWorld());
  const Weak<Actor> actor = actors[dice.Below(actors.size())];
  if (step < 22) return SpawnARide(*engine.GetWorld(), actor.Get());
  if (step < 36) return DestroyAndLook(*actor);
  if (step < 43) return Meddle(*actor);
  if (step < 48) return engine.RunFrames(1);
  if (step < 49) return engine.CollectGarbage();
  ChangeTheFairground(engine);
}

std::vector<std::string> SpendADayAtTheFair(std::uint64_t seed, bool is_traced) {
  Fairground fair{.dice = Random(seed)};
  TheFairground() = &fair;
  TraceRecorder recorder;
  {
    Engine engine({.show_budget = 1});
    if (is_traced) engine.AddSink(recorder);
    fair.classes =
        ClassesOfRides<Ride, LitRide, TaggedRide, RideWithASpare, BlueprintRide, Tout, RideOnReuse, RideOnRecycle,
                       RidePreRegisterAllComponents, RidePostActorCreated, RideUserConstructionScript,
                       RidePostInitializeComponents, RideBeginPlay, RideReceiveBeginPlay, RideDestroyed, RideEndPlay,
                       RideReceiveDestroyed, WithOnComponentCreated, WithActivate, WithBeginPlay, WithReceiveEndPlay,
                       WithUninitializeComponent, WithOnUnregister, WithOnComponentDestroyed>(engine.GetHeap());
    std::vector<std::unique_ptr<Pool>> pools;
    for (const Class* type : fair.classes) {
      const PoolOptions options{.prewarm = OneIn(2) ? 0U : 2U,
                                .max_idle = OneIn(4) ? 2 : kUnlimited,
                                .reset = OneIn(5) ? ResetMode::Manual : ResetMode::Auto,
                                .persistent = OneIn(2)};
      if (!OneIn(3)) pools.push_back(std::make_unique<Pool>(engine, *type, options));
    }
    engine.OpenWorld("Fair");
    for (int step = 0; step < 200; ++step) TakeAStepAtTheFair(engine);
    for (const Diagnostic& raised : engine.GetDiagnostics()) fair.notes.push_back(raised.message);
    for (const Warning& raised : engine.GetWarnings()) fair.notes.push_back(raised.message);
  }
  TheFairground() = nullptr;
  return fair.notes;
}

TEST(ShortLives, MakeTheCallsThatTracedLivesDoAndEndInTheSameState) {
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    const std::vector<std::string> traced = SpendADayAtTheFair(seed, true);
    ASSERT_GT(traced.size(), 200U);
    ASSERT_EQ(SpendADayAtTheFair(seed, false), traced) << "with the seed " << seed;
  }
}

}  // namespace
}  // namespace actorlife
