#include <actorlife/pooling.hpp>
#include <actorlife/test.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "test_support/failures_of.hpp"

namespace actorlife::test {
namespace {

class RudeAtTheEnd : public Actor {
  ACTORLIFE_CLASS(RudeAtTheEnd, Actor);

  void EndPlay(EndPlayReason /*reason*/) override {}
};

class Plate : public Actor {
  ACTORLIFE_CLASS(Plate, Actor);

  bool ready = false;

  void BeginPlay() override {
    Super::BeginPlay();
    ready = true;
  }
};

class Gate : public Actor {
  ACTORLIFE_CLASS(Gate, Actor);

  static void Describe(ClassBuilder<Gate>& c) { c.Property("Plate", &Gate::plate); }

  Ref<Plate> plate;

  void BeginPlay() override {
    Super::BeginPlay();
    if (!plate->ready) throw std::runtime_error("the plate is not ready");
  }
};

LevelDescription HallWithLamps(int lamps) {
  LevelDescription hall("Hall");
  for (int lamp = 0; lamp < lamps; ++lamp) {
    if (lamp == lamps / 3) hall.Place<Plate>("Plate");
    if (lamp == lamps - 1) hall.Place<Gate>("Gate").Link("Plate", "Plate");
    hall.Place<Actor>("Lamp_" + std::to_string(lamp));
  }
  return hall;
}

/// A fixture that a test can make and destroy by itself. It never gets a TearDown.
struct InnerTest : WorldTest {
  using WorldTest::WorldTest;
  void TestBody() override {}
};

std::string FailureOfTest(const std::function<void(WorldTest&)>& body) {
  return FailureOf([&] {
    InnerTest test;
    body(test);
  });
}

TEST(WorldTestFixture, FailsOnADiagnosticRaisedAtTearDown) {
  EXPECT_THAT(FailureOfTest([](WorldTest& test) { test.world().SpawnActor<RudeAtTheEnd>({.name = "A"}); }),
              testing::AllOf(testing::HasSubstr("world_test_test.cpp:"),
                             testing::HasSubstr("Unexpected diagnostic missing-super: "),
                             testing::HasSubstr("A.Diagnostic(missing-super)   <-- raised here")));
}

TEST(WorldTestFixture, FailsOnAnExpectedDiagnosticThatIsAbsentOrMisspelt) {
  EXPECT_THAT(FailureOfTest([](WorldTest& test) { test.ExpectDiagnostic(DiagnosticCode::Runaway); }),
              testing::HasSubstr("Expected the diagnostic runaway, but it was not raised."));
  EXPECT_THAT(FailureOfTest([](WorldTest& test) { test.ExpectDiagnostic("mising-super"); }),
              testing::HasSubstr("Did you mean 'missing-super'?"));
}

TEST(WorldTestFixture, TakesEngineOptionsIntoEveryOrder) {
  InnerTest test({.fps = 10});
  EXPECT_EQ(test.engine().CountFrames(1), 10U);
  test.ForEachOrder(1, [&] { EXPECT_EQ(test.engine().CountFrames(1), 10U); });
}

TEST_F(WorldTest, PassesWithAnExpectedDiagnostic) {
  ExpectDiagnostic("missing-super");
  world().SpawnActor<RudeAtTheEnd>();
}

TEST_F(WorldTest, WorldIsTheOneNowPlaying) {
  EXPECT_EQ(world().GetName(), "Untitled");
  engine().OpenWorld("Cave");
  EXPECT_EQ(world().GetName(), "Cave");
  engine().Quit();
  EXPECT_THROW(static_cast<void>(world()), Error);
}

TEST_F(WorldTest, ARealTraceIsWellFormedInPlayAndAfterQuitting) {
  ActorPool<Plate> pool(engine(), {.prewarm = 1});
  engine().PlayInEditor(HallWithLamps(3));
  pool.Acquire()->Destroy();
  pool.Acquire();
  EXPECT_THAT(trace(), WellFormed());
  engine().Quit();
  EXPECT_THAT(trace(), WellFormed());
}

TEST_F(WorldTest, WellFormedLooksForNoLeakWhenOnlyAClientHasQuit) {
  world().SpawnActor<Actor>();
  Trace with_a_leaver = trace();
  with_a_leaver.push_back({.seq = trace().size(), .event = Event::Shutdown, .object = "Engine", .side = "Client 1"});
  EXPECT_THAT(with_a_leaver, WellFormed());
  with_a_leaver.back().side = "Server";
  EXPECT_THAT(with_a_leaver, testing::Not(WellFormed()));
}

TEST_F(WorldTest, WellFormedShowsAFaultAndMissesNoLeak) {
  world().SpawnActor<Actor>({.name = "A"});
  Trace twice = trace();
  TraceEvent again = *std::find_if(twice.begin(), twice.end(), [](auto& e) { return e.event == Event::BeginPlay; });
  again.seq = twice.back().seq + 1;
  twice.push_back(again);
  EXPECT_THAT(FailureOf([&] { EXPECT_THAT(twice, WellFormed()); }), testing::HasSubstr("A.BeginPlay   <-- here"));

  engine().Quit();
  Trace leaking = trace();
  std::erase_if(leaking,
                [](const TraceEvent& event) { return event.object == "A" && event.event == Event::Destructor; });
  EXPECT_THAT(leaking, testing::Not(WellFormed()));
}

class Orders : public WorldTest {
 public:
  const ScopedVariable no_seed{"ACTORLIFE_SEED", ""};
};

TEST_F(Orders, EachRunHasAWorldOfItsOwn) {
  const World* own = &world();
  int runs = 0;
  ForEachOrder(5, [&] {
    ++runs;
    ExpectDiagnostic("missing-super");
    EXPECT_TRUE(world().SpawnActor<RudeAtTheEnd>({.name = "A"}));
    EXPECT_THAT(trace(), Count("A.BeginPlay", 1));
  });
  EXPECT_EQ(runs, 6);
  EXPECT_EQ(&world(), own);
}

TEST_F(Orders, NamesThePairAmongAThousandAndItsSeedReplays) {
  const LevelDescription hall = HallWithLamps(1000);
  const auto explore = [&] { ForEachOrder(50, [&] { engine().OpenLevel(hall); }); };
  const std::string failure = FailureOf(explore);
  const std::string finding =
      "The test fails when Gate.BeginPlay runs before Plate.BeginPlay. Replay it with ACTORLIFE_SEED=";
  ASSERT_THAT(failure, testing::HasSubstr(finding));
  EXPECT_THAT(failure, testing::HasSubstr("the plate is not ready"));

  const std::string seed = std::to_string(std::stoi(failure.substr(failure.find(finding) + finding.size())));
  const ScopedVariable replay("ACTORLIFE_SEED", seed);
  EXPECT_THAT(FailureOf(explore), testing::AllOf(testing::HasSubstr("Unexpected diagnostic hook-threw"),
                                                 testing::HasSubstr("under ACTORLIFE_SEED=" + seed)));
}

TEST_F(Orders, CatchesFatalAssertionsAndExceptions) {
  const auto body = [&] {
    world().SpawnActor<Actor>({.name = "A"});
    world().SpawnActor<Actor>({.name = "B"});
    engine().Quit();
    ASSERT_THAT(trace(), Before("A.EndPlay", "B.EndPlay"));
  };
  EXPECT_THAT(FailureOf([&] { ForEachOrder(50, body); }),
              testing::HasSubstr("The test fails when B.EndPlay runs before A.EndPlay."));
  EXPECT_THAT(FailureOf([&] { ForEachOrder(50, [] { throw Error("no luck"); }); }),
              testing::EndsWith("The test fails in the default order, before anything is shuffled.\n"
                                "The body threw an exception: no luck"));
  EXPECT_TRUE(world().HasBegunPlay());
}

TEST_F(Orders, RefusesASeedThatIsNoNumber) {
  const ScopedVariable replay("ACTORLIFE_SEED", "3x");
  EXPECT_THAT(FailureOf([&] { ForEachOrder(5, [] {}); }),
              testing::HasSubstr("ACTORLIFE_SEED must be a whole number, not '3x'."));
}

TEST(WorldTestWarnings, FailOnlyOnRequest) {
  const auto warn = [](WorldTest& test) { test.world().SpawnActor<Actor>()->SetTimer(0, [] {}); };
  InnerTest lenient;
  warn(lenient);
  EXPECT_THAT(lenient.trace(), testing::AllOf(Warnings("zero-timer"), testing::Not(Warnings())));

  InnerTest expecting;
  expecting.FailOnWarnings();
  expecting.ExpectWarning("zero-timer");
  warn(expecting);

  EXPECT_THAT(FailureOfTest([&](WorldTest& test) {
                test.FailOnWarnings();
                warn(test);
              }),
              testing::HasSubstr("Unexpected warning zero-timer"));
  EXPECT_THAT(FailureOfTest([](WorldTest& test) { test.ExpectWarning(WarningCode::ZeroTimer); }),
              testing::HasSubstr("Expected the warning zero-timer"));
}

}  // namespace
}  // namespace actorlife::test
