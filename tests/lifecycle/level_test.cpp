#include <actorlife/lifecycle/level_text.hpp>

#include <set>

#include "lifecycle/probes.hpp"

namespace actorlife::lifecycle_test {
namespace {

constexpr std::string_view kExport = R"(Begin Map Name=/Game/Maps/Hall
Begin Level
Begin Actor Class=/Game/BP_Probe.BP_Probe_C Name=BP_Probe_C_1
  Begin Object Class=/Script/Game.MoverComponent Name="Part"
  End Object
  Begin Object Name="Part"
    Speed=2.500000
    RelativeLocation=(X=1.000000,Y=2.000000,Z=3.000000)
  End Object
  Gold=7
  Steps(1)=20
  Steps.RemoveIndex(0)
  Friend=Lamp'"Lamp_2"'
  Grudges=((Lamp_2, 4))
  NotDeclared=(A=1)
  Tags(0)="door"
  RootComponent="Part"
  ActorLabel="Front Door"
End Actor
Begin Actor Class=/Script/Game.Lamp Name=Lamp_2
  Begin Object Class=/Script/Game.Bulb Name="Bulb_0"
  End Object
  Bulbs(0)=Bulb'"Bulb_0"'
  Transform=somethingelse
End Actor
End Level
End Map
)";

void ExpectTheExportsValues(Stage& stage) {
  const Ref<Probe> door = stage.GetWorld().FindActor<Probe>("Front Door");
  const Ref<Actor> lamp = stage.GetWorld().FindActor("Lamp_2");
  EXPECT_EQ(door->gold, 7);
  EXPECT_THAT(door->steps, ElementsAre(20, 3));
  EXPECT_EQ(door->part->speed, 2.5F);
  EXPECT_EQ(door->part->GetOwner(), door);
  EXPECT_EQ(door->GetComponents().size(), 2U);
  EXPECT_EQ(door->GetActorLocation(), (Vector{1, 2, 3}));
  EXPECT_EQ(door->companion, lamp);
  EXPECT_EQ(door->grudges[lamp], 4);
  EXPECT_EQ(stage.GetWorld().GetActorsWithTag("door").at(0), door);
  EXPECT_EQ(lamp->GetClass().GetName(), "Lamp");

  stage.Take({});
  stage.engine.CollectGarbage();
  EXPECT_THAT(stage.Take({Event::BeginDestroy}), ElementsAre());
}

TEST(Loading, ARegisteredClassGetsItsValuesAndAnUnknownOneKeepsItsReferences) {
  const LevelDescription hall = ParseLevel(kExport, "hall.t3d");
  for (const auto start : {&Engine::OpenLevel, &Engine::PlayInEditor}) {
    Stage stage;
    stage.engine.RegisterClass<Probe>("BP_Probe");
    (stage.engine.*start)(hall);
    ExpectTheExportsValues(stage);
    const Trace& trace = stage.recorder.GetTrace();
    const auto unknown = std::find_if(trace.begin(), trace.end(),
                                      [](const TraceEvent& event) { return event.event == Event::UnknownClasses; });
    ASSERT_NE(unknown, trace.end());
    EXPECT_THAT(unknown->message, testing::EndsWith(": Lamp, Bulb"));
  }
  EXPECT_THAT(Engine().CheckLevel(hall).unknown_classes, ElementsAre("BP_Probe", "MoverComponent", "Lamp", "Bulb"));
}

enum class Key : std::uint8_t { Brass, Iron, None };
void Describe(EnumBuilder<Key>& names) {
  names.Name("Brass", Key::Brass);
  names.Name("Iron", Key::Iron);
  names.Name("None", Key::None);
}

class KeyRack : public Actor {
  ACTORLIFE_CLASS(KeyRack, Actor);
  static void Describe(ClassBuilder<KeyRack>& properties) { properties.Property("Keys", &KeyRack::keys); }

  std::vector<Key> keys;
};

TEST(Loading, NoneInAListOfEnumsIsThatValueAndAGapIsTheDefault) {
  Engine engine;
  engine.RegisterClass<KeyRack>("KeyRack");
  const Ref<World> world = engine.OpenLevel(
      ParseLevel("Begin Map\nBegin Level\nBegin Actor Class=KeyRack Name=Rack\nKeys(0)=None\nKeys(2)=Iron\nEnd Actor\n"
                 "End Level\nEnd Map\n",
                 "rack.t3d"));
  EXPECT_THAT(world->FindActor<KeyRack>("Rack")->keys, ElementsAre(Key::None, Key::Brass, Key::Iron));
}

TEST(Loading, ABadLevelIsRefusedBeforeTheOldWorldEnds) {
  Stage stage;
  stage.engine.RegisterClass<Probe>("BP_Probe");
  const Ref<Probe> old = stage.Spawn("Old");
  const auto refusal = [&](const std::function<void(LevelDescription&)>& spoil) -> std::string {
    LevelDescription level = LevelOf("Hall", {"Door"});
    spoil(level);
    try {
      stage.engine.OpenLevel(level);
    } catch (const InputError& error) {
      return error.what();
    }
    return "opened";
  };
  EXPECT_THAT(refusal([](auto& level) { level.Find("Door")->Set("Glod", 1); }), HasSubstr("Did you mean 'Gold'?"));
  EXPECT_THAT(refusal([](auto& level) { level.Find("Door")->Link("Friend", "Dor"); }),
              HasSubstr("Did you mean 'Door'?"));
  EXPECT_THAT(refusal([](auto& level) { level.Place("Actor", "Door"); }), HasSubstr("two actors called Door"));
  EXPECT_THAT(refusal([](auto& level) { level.Place("ActorComponent", "C"); }), HasSubstr("is not an actor class"));
  EXPECT_THAT(refusal([](auto& level) {
                std::string text(kExport);
                level = ParseLevel(text.replace(text.find("Gold=7"), 6, "Gold=x"), "hall.t3d");
              }),
              testing::StrEq("hall.t3d:10:3: cannot load BP_Probe_C_1.Gold: 'x' is not a whole number."));
  EXPECT_THAT(refusal([](auto& level) { level.Find("Door")->Set("Gold", "x").Set("Steps", 1); }),
              testing::MatchesRegex("cannot load Door.Gold: .*\ncannot load Door.Steps: .*"));
  EXPECT_TRUE(IsValid(old));
}

TEST(Loading, AValueCanReachIntoAConstructorsComponent) {
  Stage stage;
  LevelDescription level("Hall");
  level.Place<Probe>("A").Set("Part.Speed", 4).Set("Part.Sped", 5).Set("Transform.Scale.Z", 2);
  stage.engine.OpenLevel(level);
  EXPECT_EQ(stage.GetWorld().FindActor<Probe>("A")->part->speed, 4);
  EXPECT_EQ(stage.GetWorld().FindActor("A")->GetActorScale3D(), (Vector{1, 1, 2}));
  EXPECT_THAT(stage.Raised(DiagnosticCode::InvalidValue), HasSubstr("Did you mean 'Speed'?"));
}

TEST(PlayInEditor, CopiesWhatTheEditorHoldsAndReloadsAChangedLevel) {
  Stage stage;
  LevelDescription level = LevelOf("Hall", {"A"});
  On("A", Event::PostLoad, [](Playable& self) { self.Print(std::to_string(++static_cast<Probe&>(self).gold)); });
  stage.engine.PlayInEditor(level);
  stage.engine.PlayInEditor(level);
  level.Find("A")->Set("Gold", 10);
  stage.engine.PlayInEditor(level);
  EXPECT_THAT(stage.Take({Event::Print}),
              ElementsAre("A.Print(1)", "A.Print(2)", "A.Print(2)", "A.Print(11)", "A.Print(12)"));
}

TEST(Streaming, ActorsThatAreOutAreValidButNotFoundAndEndWithTheWorld) {
  Stage stage({.gc_after_stream_out = false});
  const LevelDescription cell = LevelOf("Cell", {"A"});
  stage.GetWorld();
  stage.engine.StreamIn(cell);
  stage.engine.StreamIn(cell);
  const Weak<Probe> guard = stage.GetWorld().FindActor<Probe>("A");
  stage.engine.StreamOut("Cell");
  EXPECT_TRUE(IsValid(guard));
  EXPECT_FALSE(stage.GetWorld().FindActor("A"));

  stage.engine.StreamIn(cell);
  EXPECT_TRUE(guard->part->HasBegunPlay());
  stage.engine.StreamOut("Cell");
  stage.Take({});
  stage.engine.OpenWorld("Next");
  EXPECT_THAT(stage.Take({Event::EndPlay, Event::PendingKill}), ElementsAre("A.PendingKill"));
}

TEST(Requests, ALevelThatKeepsOpeningItselfIsARunaway) {
  Stage stage;
  const LevelDescription level = LevelOf("Loop", {"A"});
  On("A", Event::BeginPlay, [&](Playable& self) { EXPECT_FALSE(self.GetEngine().OpenLevel(level)); });
  On("A", Event::Tick, [](Playable& self) { self.GetEngine().RunFrames(1); });
  stage.engine.OpenLevel(level);
  stage.engine.RunFrames(1);
  EXPECT_EQ(stage.Take({Event::LoadMap}).size(), 101U);
  EXPECT_THAT(stage.Raised(DiagnosticCode::Runaway), HasSubstr("100 generations"));
  EXPECT_THAT(stage.Raised(DiagnosticCode::HookThrew), HasSubstr("cannot be done from a callback"));
}

TEST(Requests, AnIncrementalPurgeIsSpreadOverFrames) {
  Stage stage({.gc_after_stream_out = false, .incremental_purge = PurgeBudget{.objects = 4}});
  stage.Spawn("A")->Destroy();
  stage.engine.CollectGarbage();
  stage.engine.RunFrames(4);
  EXPECT_THAT(stage.Take({Event::BeginDestroy, Event::Destructor}, true),
              ElementsAre("A.BeginDestroy@1", "A.Part.BeginDestroy@1", "A.Last.BeginDestroy@1", "A.Destructor@2",
                          "A.Part.Destructor@2", "A.Last.Destructor@3"));
}

TEST(Ordering, ASeedShufflesActorsInEachPhaseAndNeverTheirComponents) {
  std::map<Event, std::set<std::string>> first_actors;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SeededOrdering ordering(seed);
    Stage stage({.ordering = &ordering});
    stage.engine.OpenLevel(LevelOf("Hall", {"A", "B"}));
    stage.engine.RunFrames(1);
    stage.engine.Quit();

    std::set<Event> seen;
    std::set<std::pair<std::string, Event>> parts_seen;
    for (const TraceEvent& event : stage.recorder.GetTrace()) {
      if (IsAboutDefaultObject(event) || event.kind == ObjectKind::Engine) continue;
      const std::string actor = event.object.substr(0, 1);
      if (seen.insert(event.event).second) first_actors[event.event].insert(actor);
      const bool is_first_part = event.kind == ObjectKind::Component && parts_seen.emplace(actor, event.event).second;
      // A collection shuffles every object alike, and after a quit it is what calls OnComponentDestroyed.
      const bool is_collected = GetInfo(event.event).rule == "G3" || event.event == Event::OnComponentDestroyed;
      if (is_first_part && !is_collected && event.object != actor + ".Part") ADD_FAILURE() << event;
    }
  }
  EXPECT_EQ(first_actors.size(), 22U);
  for (const auto& [event, actors] : first_actors) EXPECT_EQ(actors.size(), 2U) << ToString(event);
}

TEST(Aborting, AtAnyEventFreesEverything) {
  struct Tripwire : TraceSink {
    int events_left = 0;
    void OnEvent(const TraceEvent& /*event*/) override {
      if (events_left-- == 0) throw RunAborted("stop");
    }
  };
  int events = 0;
  for (bool aborted = true; aborted; ++events) {
    const auto token = std::make_shared<int>();
    Tripwire tripwire;
    tripwire.events_left = events;
    aborted = false;
    try {
      Engine engine;
      engine.AddSink(tripwire);
      const Ref<World> world = engine.PlayInEditor(LevelOf("Hall", {"A"}));
      const Ref<Probe> actor = world->SpawnActor<Probe>();
      actor->SetTimer(9, [token] {});
      actor->AttachToActor(*world->FindActor("A"));
      engine.RunFrames(1);
      actor->Destroy();
      engine.Quit();
    } catch (const RunAborted&) {
      aborted = true;
    }
    ASSERT_EQ(token.use_count(), 1) << events;
  }
  EXPECT_GT(events, 150);
}

}  // namespace
}  // namespace actorlife::lifecycle_test
