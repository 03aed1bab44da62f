#include <actorlife/lifecycle.hpp>
#include <actorlife/trace/expectation.hpp>

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace actorlife {
namespace {

class Fuse : public ActorComponent {
  ACTORLIFE_CLASS(Fuse, ActorComponent);
};

class Ledger : public Object {
  ACTORLIFE_CLASS(Ledger, Object);
};

class Mine : public Actor {
  ACTORLIFE_CLASS(Mine, Actor);

  explicit Mine(ObjectInitializer& init) : Super(init), fuse(CreateDefaultSubobject<Fuse>("Fuse")) {}

  Ref<Fuse> fuse;

  void BeginPlay() override {
    Actor::BeginPlay();
    SetTimer(0.01, [this] { Print("bang"); });
    fuse->SetTimer(0.01, [] {});
  }
};

/// A run of five frames. The placed mine has a label, and B is spawned in two halves and then destroyed.
class DeadPattern : public testing::Test {
 protected:
  DeadPattern() {
    Engine engine;
    engine.AddSink(recorder_);
    LevelDescription level("Hall");
    level.Place<Mine>("Mine_7").label = "Front";
    engine.OpenLevel(level);
    World& world = *engine.GetWorld();
    const Ref<Mine> mine = world.SpawnActorDeferred<Mine>({.name = "B"});
    mine->FinishSpawning();
    world.SpawnActor<Actor>({.name = "Quiet"});
    world.SpawnActor<Actor>({.name = "Brief"})->SetLifeSpan(0.01);
    static_cast<void>(engine.GetHeap().New<Ledger>());
    engine.RunFrames(5);
    mine->Destroy();
    engine.Quit();
  }

  [[nodiscard]] Verdict Never(std::string_view pattern) const {
    return Judge(expect::Never{Pattern(pattern)}, recorder_.GetTrace());
  }

  TraceRecorder recorder_;
};

TEST_F(DeadPattern, AnOperationMatchesItsSubjectAsWellAsItsWorld) {
  for (const char* text : {"B.Timer", "B.SpawnActor", "B.SpawnActor(Mine)", "B.FinishSpawningActor", "B.DestroyActor",
                           "Hall/B.DestroyActor@5", "B.Fuse.Timer", "Front.Timer", "Front.Fuse.Timer", "Mine_*.Timer",
                           "Timer(Front)", "Hall.Timer(B)", "SpawnActor(Mine)", "Q*.SpawnActor"}) {
    EXPECT_TRUE(Judge(expect::Count{Pattern(text), 1}, recorder_.GetTrace()).Holds()) << text;
    EXPECT_EQ(Never(text).outcome, Verdict::Outcome::Fails) << text;
  }
  EXPECT_TRUE(
      Judge(expect::Exactly{{Pattern("B.SpawnActor"), Pattern("Quiet.SpawnActor")}}, recorder_.GetTrace()).Holds());
}

TEST_F(DeadPattern, WhatCouldHaveHappenedAndDidNotIsAPass) {
  for (const char* text : {"Quiet.Timer",
                           "Front.SpawnActor",
                           "Front.DestroyActor",
                           "B.Listener",
                           "B.PostLoad",
                           "Timer(Quiet)",
                           "SpawnActor(Rocket)",
                           "Print(fizzle)",
                           "B.Tick@5",
                           "*.*.Tick",
                           "*.Tick",
                           "B.EndPlay(Quit)",
                           "Quiet.LifeSpanExpired",
                           "Warning",
                           "CollectGarbage(stress)",
                           "B.Inspect(dangling)",
                           "LoadMap(Hall2)",
                           "LoadMap(Hill)",
                           "Print(bong)",
                           "B.Fuse.Activate(called)"}) {
    EXPECT_TRUE(Never(text).Holds()) << Never(text).message;
  }
}

TEST_F(DeadPattern, WhatCouldNotHaveMatchedIsNeverAPass) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases = {
      {"B.OnRegister", "B is an actor. Did you mean 'B.*.OnRegister'?"},
      {"*.OnRegister", "* picks no component"},
      {"B.Fuse.Destroyed", "is a component"},
      {"*.*.OnEndPlay", "picks only components"},
      {"B.Fuse.DestroyActor", "is a component"},
      {"Ledger_0.BeginPlay", "is a plain object"},
      {"Hall.BeginPlay", "is a part of the engine"},
      {"B.CollectGarbage", "is an actor"},
      {"B.PoolExhausted", "is an actor"},
      {"Hall/CollectGarbage", "belongs to no world"},
      {"Hall.CollectGarbage", "belongs to no world"},
      {"Hall/Ledger_0.Destructor", "Ledger_0 is in no world"},
      {"B.Destroyed(Destroyed)", "Destroyed has no detail"},
      {"BeginPlay(B)", "BeginPlay has no detail"},
      {"B.EndPlay(LifeSpanExpired)", "but only Destroyed"},
      {"B.EndPlay()", "but only Destroyed"},
      {"EndWorld(Hall)", "but only LevelTransition"},
      {"EndWorld(Destroyed)", "but only LevelTransition"},
      {"PostLoadMap(Hal)", "Did you mean 'Hall'?"},
      {"SpawnActor(Mien)", "Did you mean 'Mine'?"},
      {"SpawnActor(AMine)", "Did you mean 'Mine'?"},
      {"SpawnActor(Mine_C)", "Did you mean 'Mine'?"},
      {"SpawnActor(/Game/Traps/Mine.Mine_C)", "Did you mean 'Mine'?"},
      {"StreamIn(/Game/Maps/Hall)", "Did you mean 'Hall'?"},
      {"StreamIn(HALL)", "Did you mean 'Hall'?"},
      {"Print(bnag)", "Did you mean 'bang'?"},
      {"PossessedBy(Quite)", "Did you mean 'Quiet'?"},
      {"PossessedBy(Front)", "is a label. Did you mean 'Mine_7'?"},
      {"ReceiveEndPlay(Expired)", "but only Destroyed"},
      {"StartPlay(Hall)", "StartPlay has no detail"},
      {"Ledger_0.PossessedBy", "is a plain object"},
      {"B.Initialize", "is an actor"},
      {"ShouldCreateSubsystem", "only a default object"},
      {"ReceiveTick@0", "frame 0 is for setting up"},
      {"CollectGarbage(manual)", "never has the detail"},
      {"DestroyActor(Mine)", "none is called 'Mine'"},
      {"Timer(b)", "none is called 'b'"},
      {"SpawnActor(B)", "Did you mean 'B.SpawnActor'?"},
      {"SpawnActor(mine)", "Did you mean 'Mine'?"},
      {"Print(Bang)", "Did you mean 'bang'?"},
      {"Print(\"bang\")", "Did you mean 'bang'?"},
      {"Print(ba*)", "as 'bang' would"},
      {"Print()", "leave out the parentheses"},
      {"B.Inspect(Destroyed)", "but only valid, pending_kill"},
      {"b.Tick", "No object in the trace is called 'b'"},
      {"B.Tick@6", "the run ended in frame 5"},
      {"Tick@0", "frame 0 is for setting up"},
      {"B.Reach", "does not trace state"},
  };
  for (const auto& [text, cause] : cases) {
    const Verdict verdict = Judge(expect::Count{Pattern(text), 0}, recorder_.GetTrace());
    EXPECT_EQ(verdict.outcome, Verdict::Outcome::Misspelt) << text;
    EXPECT_THAT(verdict.message, testing::HasSubstr(std::string(cause))) << text;
  }
}

TEST_F(DeadPattern, ALevelMustBeOneThatTheRunCouldOpen) {
  const std::vector<Expectation> claims = {expect::Never{Pattern("StreamIn(Cave)")},
                                           expect::Never{Pattern("StreamIn(Cav)")}};
  const std::vector<Verdict> verdicts = detail::JudgeAll(claims, recorder_.GetTrace(), {.worlds = {"Cave"}});
  EXPECT_TRUE(verdicts[0].Holds());
  EXPECT_THAT(verdicts[1].message, testing::EndsWith("Did you mean 'Cave'?"));
}

TEST_F(DeadPattern, NothingComesBeforeItself) {
  const expect::Before claim{Pattern("B.BeginPlay"), Pattern("B.BeginPlay")};
  EXPECT_EQ(Judge(claim, recorder_.GetTrace()).outcome, Verdict::Outcome::Misspelt);
}

TEST(DeadExpectation, AMisspeltCauseOfACollectionIsRefused) { EXPECT_THROW(Pattern("CollectGarbage(shutdwn)"), Error); }

TEST(DeadExpectation, LaterFramesMayComeUntilTheWholeRunHasQuit) {
  const auto judge_after = [](TraceEvent shutdown) {
    shutdown.event = Event::Shutdown;
    return Judge(expect::Never{Pattern("Tick@9")}, Trace{shutdown}).outcome;
  };
  EXPECT_EQ(judge_after({.kind = ObjectKind::Object, .object = "GameInstance_0"}), Verdict::Outcome::Holds);
  EXPECT_EQ(judge_after({.object = "Engine", .side = "Client 1"}), Verdict::Outcome::Holds);
  EXPECT_EQ(judge_after({.object = "Engine", .side = "Server"}), Verdict::Outcome::Misspelt);
}

TEST(DeadExpectation, TheObjectsThatAreOfferedLeaveOutOnlyRealDefaultObjects) {
  const Trace trace = {{.object = "Default__Mine", .subject = EventSubject::DefaultObject}, {.object = "Default__B"}};
  EXPECT_THAT(Judge(expect::Never{Pattern("Zed.Tick")}, trace).message, testing::EndsWith("It has Default__B."));
}

TEST(DeadExpectation, AnEmptyTraceProvesNothing) {
  EXPECT_EQ(Judge(expect::Never{Pattern("Tick")}, {}).outcome, Verdict::Outcome::Misspelt);
  EXPECT_EQ(Judge(expect::Diagnostics{}, {}).outcome, Verdict::Outcome::Misspelt);
}

TEST(DeadExpectation, ADefaultObjectsWarningIsNotOverlooked) {
  const Trace trace = {{.event = Event::Warning,
                        .object = "Default__Mine",
                        .detail = "spawn-in-construction",
                        .subject = EventSubject::DefaultObject}};
  EXPECT_THAT(Judge(expect::Never{Pattern("Warning")}, trace).message, testing::HasSubstr("raised by Default__Mine"));
  EXPECT_TRUE(Judge(expect::Never{Pattern("Warning(zero-timer)")}, trace).Holds());
  EXPECT_FALSE(Judge(expect::Warnings{}, trace).Holds());
  EXPECT_TRUE(Judge(expect::Warnings{{WarningCode::SpawnInConstruction}}, trace).Holds());
  EXPECT_THROW(Pattern("Warning(zero-timr)"), Error);
}

}  // namespace
}  // namespace actorlife
