// The warnings that the engine raises. Every other test's Stage fails on a warning that it did not expect.

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>
#include <actorlife/pooling.hpp>

#include <sstream>

#include "lifecycle/probes.hpp"

namespace actorlife::lifecycle_test {
namespace {

class NeverBegins : public Actor {
  ACTORLIFE_CLASS(NeverBegins, Actor);
  void BeginPlay() override {}
};

class Hoarder : public Actor {
  ACTORLIFE_CLASS(Hoarder, Actor);
  explicit Hoarder(ObjectInitializer& init) : Super(init), key(GetHeap().New<Object>()) {}
  static void Describe(ClassBuilder<Hoarder>& properties) { properties.Property("Key", &Hoarder::key); }

  Ref<Object> key;
};

namespace ui {
class Hatch : public Actor {
  ACTORLIFE_CLASS(Hatch, Actor);
};
}  // namespace ui

class Hatch : public Actor {
  ACTORLIFE_CLASS(Hatch, Actor);
};

struct Mistake {
  WarningCode code;
  std::string subject;
  std::string remedy;
  std::function<void(Stage&)> make;
};

void PrintTo(const Mistake& mistake, std::ostream* stream) { *stream << ToString(mistake.code); }

void DestroyAnActorThatNeverBegan(Stage& stage) {
  stage.allowed.push_back(DiagnosticCode::MissingSuper);
  stage.GetWorld().SpawnActor<NeverBegins>({.name = "A"})->Destroy();
}

void SpawnFromAConstructor(Stage& stage) {
  On("A", Event::Constructor, [&](Playable&) { EXPECT_TRUE(stage.Spawn("B")); });
  stage.Spawn("A");
}

void CallAListenerInAHiddenLevel(Stage& stage) {
  Signal<> alarm;
  stage.engine.StreamIn(LevelOf("Cell", {"A"}));
  Bind(alarm, *stage.GetWorld().FindActor("A"), [] {});
  stage.engine.HideLevel("Cell");
  alarm();
  alarm();
}

void SwitchOffATickBeforeBeginPlay(Stage& stage) {
  const Ref<Probe> actor = stage.GetWorld().SpawnActorDeferred<Probe>({.name = "A"});
  actor->SetActorTickEnabled(false);
  actor->FinishSpawning();
}

void NeverRelease(Stage& stage) {
  const ActorPool<Probe> pool(stage.engine);
  for (int count = 0; count < 10; ++count) stage.Spawn("");
  stage.engine.OpenWorld("Cave");
}

void ShareADefaultObjectsKey(Stage& stage) {
  const ActorPool<Hoarder> pool(stage.engine);
  for (const char* name : {"A", "B", "C"}) stage.GetWorld().SpawnActor<Hoarder>({.name = name})->Destroy();
}

void LoadAnAmbiguousClass(Stage& stage) {
  stage.GetWorld().SpawnActor<ui::Hatch>();
  stage.GetWorld().SpawnActor<Hatch>();
  LevelDescription level("Hall");
  level.Place("Hatch", "A");
  EXPECT_TRUE(stage.engine.OpenLevel(level)->FindActor<ui::Hatch>("A"));
}

std::vector<Mistake> AllMistakes() {
  using enum FindingCode;
  return {
      {ZeroTimer, "A", "SetTimerForNextTick", [](Stage& stage) { stage.Spawn("A")->SetTimer(0, [] {}); }},
      {RunsWhileHidden, "A", "End them in EndPlay", CallAListenerInAHiddenLevel},
      {TickDisabledTooEarly, "A", "after Super", SwitchOffATickBeforeBeginPlay},
      {DestroyNeverBegun, "A", "Super::BeginPlay", DestroyAnActorThatNeverBegan},
      {SpawnInConstruction, "A", "Spawn from BeginPlay", SpawnFromAConstructor},
      {DilationOutOfRange, "Stage", "pause", [](Stage& stage) { stage.GetWorld().SetTimeDilation(0); }},
      {NeverReleased, "Pool__Probe", "lifespan", NeverRelease},
      {SharedDefaultObject, "B", "default subobject", ShareADefaultObjectsKey},
      {AmbiguousClass, "Engine", "RegisterClass", LoadAnAmbiguousClass},
      {NeverRegistered, "A.Fan", "RegisterComponent",
       [](Stage& stage) {
         const Ref<Probe> actor = stage.Spawn("A");
         actor->AddComponent<Part>("Fan", {.auto_register = false});
         actor->Destroy();
       }},
      {SpawnFailed, "A", "Test what a spawn returns",
       [](Stage& stage) { EXPECT_FALSE(stage.GetWorld().SpawnActor<Probe>({.name = "A", .blocked = true})); }},
      {NullClass, "Engine", "holds no class",
       [](Stage& stage) { EXPECT_FALSE(stage.GetWorld().SpawnActor(TSubclassOf<Probe>())); }},
  };
}

using EachWarning = testing::TestWithParam<Mistake>;

TEST_P(EachWarning, ArrivesOnceAsDataInTheTraceAndThroughSpdlog) {
  const Mistake& mistake = GetParam();
  std::ostringstream log;
  const auto logger = std::make_shared<spdlog::logger>("game", std::make_shared<spdlog::sinks::ostream_sink_st>(log));
  logger->set_pattern("%l %v");
  logger->set_level(spdlog::level::warn);
  LogSink sink(logger);
  Stage stage;
  stage.engine.AddSink(sink);
  stage.GetWorld();
  stage.engine.RunFrames(3);

  mistake.make(stage);
  ASSERT_THAT(stage.Warned(mistake.code), ElementsAre(mistake.subject));
  EXPECT_THAT(stage.engine.GetWarnings().at(0).message, HasSubstr(mistake.remedy));
  const std::string event = "Warning(" + std::string(ToString(mistake.code)) + ')';
  EXPECT_THAT(stage.Take({Event::Warning}, true), ElementsAre(mistake.subject + '.' + event + "@3"));
  EXPECT_EQ(stage.engine.GetWarnings().at(0).frame, 3U);

  const std::string text = '\n' + log.str();
  const std::size_t start = text.find("\nwarning ");
  ASSERT_NE(start, std::string::npos) << text;
  EXPECT_THAT(text.substr(start), testing::AllOf(HasSubstr(event), HasSubstr(mistake.remedy)));
}

INSTANTIATE_TEST_SUITE_P(, EachWarning, testing::ValuesIn(AllMistakes()));

TEST(Warnings, EachCodeIsTestedHereUnlessOnlyAScenarioOrAGameRaisesIt) {
  Strings tested = {"dangling-test",      "stale-read",           "ignored-travel", "renamed-in-travel",
                    "seamless-in-editor", "names-differ-in-case", "no-authority",   "no-owning-connection"};
  for (const Mistake& mistake : AllMistakes()) tested.emplace_back(ToString(mistake.code));
  for (const std::string_view name : detail::AllFindingCodeNames()) {
    if (SeverityOf(FindFindingCode(name).value()) != Severity::Warning) continue;
    EXPECT_THAT(tested, testing::Contains(name));
  }
  for (const std::string& name : tested) EXPECT_EQ(ToString(FindFindingCode(name).value()), name);
}

TEST(Warnings, AreKeptWithNoSinkUpToAThousandOfEachCode) {
  Engine engine;
  const Ref<World> world = engine.OpenWorld("Hall");
  for (int count = 0; count < 1001; ++count) world->SetTimeDilation(21);
  world->SpawnActor<Actor>()->SetTimer(0, [] {});
  EXPECT_EQ(engine.GetWarnings().size(), 1001U);
  EXPECT_EQ(engine.GetWarnings().back().code, WarningCode::ZeroTimer);
  EXPECT_THAT(engine.GetDiagnostics(), IsEmpty());
}

TEST(Warnings, ClampADilationAndAllowTheEndsOfItsRange) {
  Stage stage;
  World& world = stage.GetWorld();
  world.SetTimeDilation(0.0001);
  world.SetTimeDilation(20);
  stage.Spawn("A")->SetCustomTimeDilation(50);
  EXPECT_THAT(stage.engine.GetWarnings(), IsEmpty());
  world.SetTimeDilation(20.5);
  EXPECT_EQ(world.GetTimeDilation(), 20);
  EXPECT_EQ(stage.Warned(WarningCode::DilationOutOfRange).size(), 1U);
}

TEST(RootedGarbage, OfEveryKindIsADiagnostic) {
  Stage stage;
  const Ref<Object> plain = stage.engine.GetHeap().New<Object>({.name = "Plain"});
  plain->AddToRoot();
  plain->MarkAsGarbage();
  const Ref<Probe> actor = stage.Spawn("A");
  actor->part->AddToRoot();
  actor->Destroy();
  stage.GetWorld().AddToRoot();
  stage.engine.OpenWorld("Cave");
  EXPECT_THAT(stage.Take({Event::Diagnostic}),
              ElementsAre("Plain.Diagnostic(rooted-garbage)", "A.Part.Diagnostic(rooted-garbage)",
                          "Stage.Diagnostic(rooted-garbage)"));
  EXPECT_THAT(stage.Raised(DiagnosticCode::RootedGarbage), HasSubstr("RemoveFromRoot"));
}

TEST(RootedGarbage, PassesOverRootsThatEndAtQuitAreRemovedInTimeOrAreHeldByARoot) {
  Stage stage;
  const Root<Probe> held = stage.Spawn("Held");
  held->Destroy();
  On("Tidy", Event::EndPlay, [](Playable& self) { self.RemoveFromRoot(); });
  const Ref<Probe> tidy = stage.Spawn("Tidy");
  tidy->AddToRoot();
  tidy->Destroy();
  stage.Spawn("Last")->AddToRoot();
  stage.engine.Quit();
  EXPECT_THAT(stage.engine.GetDiagnostics(), IsEmpty());
}

TEST(Warnings, PassOverAClassNameThatIsRegisteredOrNeverLookedUp) {
  Stage stage;
  stage.GetWorld().SpawnActor<ui::Hatch>();
  stage.GetWorld().SpawnActor<Hatch>();
  stage.engine.RegisterClass<Hatch>();
  EXPECT_EQ(stage.engine.GetHeap().FindClass("Hatch"), &stage.engine.GetHeap().GetClass<Hatch>());
  EXPECT_THAT(stage.engine.GetWarnings(), IsEmpty());
}

}  // namespace
}  // namespace actorlife::lifecycle_test
