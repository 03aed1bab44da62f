#include "lifecycle/probes.hpp"

namespace actorlife::lifecycle_test {
namespace {

Strings TicksOfOneFrame(Stage& stage) {
  stage.Take({});
  stage.engine.RunFrames(1);
  Strings names = stage.Take({Event::Tick});
  for (std::string& name : names) name.resize(name.size() - std::string_view(".Tick").size());
  return names;
}

TEST(Ticking, KeepsSpawnOrderThroughEnablingAndGroupChanges) {
  Stage stage;
  const Ref<Probe> first = stage.Spawn("A");
  stage.Spawn("B");
  first->SetTickEnabled(false);
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("B"));
  first->part->SetCanEverTick(true);
  first->part->SetTickGroup(TickGroup::PrePhysics);
  first->SetTickEnabled(true);
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("A", "A.Part", "B"));

  On("B", Event::Tick, [&](Playable& /*self*/) { first->SetTickGroup(TickGroup::PostPhysics); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("A", "A.Part", "B"));
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("A.Part", "B", "A"));
}

TEST(Ticking, ATickWaitsForItsPrerequisiteEvenOneThatIsDestroyed) {
  Stage stage;
  const std::array actors = {stage.Spawn("A"), stage.Spawn("B"), stage.Spawn("C"), stage.Spawn("D")};
  actors[0]->AddTickPrerequisite(*actors[1]);
  actors[1]->AddTickPrerequisite(*actors[2]);
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("C", "B", "A", "D"));
  EXPECT_FALSE(actors[2]->AddTickPrerequisite(*actors[0]));
  EXPECT_THAT(stage.Raised(DiagnosticCode::TickCycle), HasSubstr("C after A after B after C"));

  actors[2]->SetTickGroup(TickGroup::PostUpdateWork);
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("D", "C", "B", "A"));
  actors[0]->RemoveTickPrerequisite(*actors[1]);
  On("D", Event::Tick, [&](Playable& /*self*/) { actors[2]->Destroy(); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("A", "D", "B"));
}

TEST(Ticking, AnActorSpawnedByATimerTicksBeforeTheLastGroup) {
  Stage stage;
  const Ref<Probe> last = stage.Spawn("Last");
  last->SetTickGroup(TickGroup::PostUpdateWork);
  last->SetTimer(0.001, [&] { stage.Spawn("New"); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("New", "Last"));
}

TEST(Ticking, ANewActorThatMovesToAGroupStillToComeTicksThere) {
  Stage stage;
  const Ref<Probe> last = stage.Spawn("Last");
  last->SetTickGroup(TickGroup::PostUpdateWork);
  last->SetTimer(0.001, [&] { stage.Spawn("New")->SetTickGroup(TickGroup::PostUpdateWork); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("Last", "New"));
}

TEST(Ticking, AWaitingTickThatMovesToAGroupStillToComeTicksThere) {
  Stage stage;
  const std::array actors = {stage.Spawn("Waits"), stage.Spawn("Leads"), stage.Spawn("Later")};
  actors[0]->AddTickPrerequisite(*actors[1]);
  actors[2]->SetTickGroup(TickGroup::PostPhysics);
  On("Leads", Event::Tick, [&](Playable& /*self*/) { actors[0]->SetTickGroup(TickGroup::PostUpdateWork); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("Leads", "Later", "Waits"));
}

TEST(Ticking, AnActorSpawnedByTheLastDelayOfAFrameTicksInThatFrame) {
  Stage stage;
  const Ref<Probe> last = stage.Spawn("Last");
  last->SetTickGroup(TickGroup::PostUpdateWork);
  // A probe's Tick leaves out Super, so its Delay resumes after the last group.
  stage.engine.GetTimerManager().Delay(*last, "Wait", 0.001, [&] { stage.Spawn("New"); });
  EXPECT_THAT(TicksOfOneFrame(stage), ElementsAre("Last", "New"));
}

// With no sink attached, plain ticks take a shorter path.
TEST(Ticking, IsTheSameWithAndWithoutATrace) {
  const auto run = [](bool traced) {
    TraceRecorder recorder;
    Engine engine;
    if (traced) engine.AddSink(recorder);
    const Ref<World> world = engine.OpenWorld("W");
    Strings order;
    Random random(3);
    for (int index = 0; index < 400; ++index) {
      On("Probe_" + std::to_string(index), Event::Tick, [&](Playable& self) {
        order.push_back(self.GetName());
        const std::vector<Weak<Probe>> all = world->GetActorsOfClass<Probe>();
        Probe& other = *all[random.Below(all.size())];
        switch (random.Below(12)) {
          case 0: return other.Destroy();
          case 1: return void(world->SpawnActor<Probe>());
          case 2: return other.SetTickEnabled(random.Below(4) != 0);
          case 3: return other.SetTickGroup(static_cast<TickGroup>(random.Below(4)));
          case 4: return void(self.AddTickPrerequisite(other));
          case 5: throw std::runtime_error("on purpose");
          default: return;
        }
      });
    }
    for (int count = 0; count < 30; ++count) world->SpawnActor<Probe>();
    engine.RunFrames(20);
    Script::Actions().clear();
    return order;
  };
  const Strings traced = run(true);
  EXPECT_GT(traced.size(), 300U);
  EXPECT_EQ(run(false), traced);
}

TEST(Time, DeltasFollowTheFrameTheWorldAndTheActor) {
  Stage stage({.fps = 10});
  const Ref<Probe> actor = stage.Spawn("A");
  actor->part->SetCanEverTick(true);
  actor->part->SetTickInterval(0.5);
  actor->SetCustomTimeDilation(3);
  stage.GetWorld().SetTimeDilation(2);
  stage.engine.RunFrames(1);
  EXPECT_FLOAT_EQ(actor->part->last_delta, 0.6F) << "the first Tick does not wait for the interval";
  stage.engine.RunFrames(3);
  EXPECT_FLOAT_EQ(actor->last_delta, 0.6F);
  EXPECT_FLOAT_EQ(actor->part->last_delta, 1.8F);

  stage.engine.RunFrame(0.25);
  stage.GetWorld().SetPaused(true);
  stage.engine.RunFrames(5);
  EXPECT_FLOAT_EQ(actor->last_delta, 1.5F);
  EXPECT_DOUBLE_EQ(stage.engine.GetRealTime(), 1.15);
  EXPECT_DOUBLE_EQ(stage.engine.GetGameTime(), 1.3);
}

TEST(Time, NoFrameRateDriftsAndAFloatIsNotLate) {
  for (const double fps : {11.0, 60.0, 144.0}) {
    Engine engine({.fps = fps});
    engine.RunFor(3);
    EXPECT_EQ(engine.GetFrame(), 3 * fps);
    EXPECT_EQ(engine.GetRealTime(), 3);
  }
  const Engine engine;
  EXPECT_EQ(engine.CountFrames(0.1F), 6U);
  EXPECT_EQ(engine.CountFrames(1.0F / 60), 1U);
  EXPECT_EQ(engine.CountFrames(0.1001), 7U);
  EXPECT_THROW(Engine({.fps = 0}), Error);
  EXPECT_THROW(static_cast<void>(engine.CountFrames(-1)), Error);
}

TEST(Timers, HandlesClearAndReportAndNeverNameALaterTimer) {
  Stage stage({.fps = 10});
  const Ref<Probe> actor = stage.Spawn("A");
  TimerManager timers = stage.engine.GetTimerManager();
  const TimerHandle cleared = actor->SetTimer(0.2, [&] { actor->Print("cleared"); });
  timers.ClearTimer(cleared);
  const TimerHandle once = actor->SetTimer(0.5, [&] { actor->Print("once"); });
  timers.ClearTimer(cleared);
  TimerHandle repeating;
  repeating = actor->SetTimer(0.1,
                              [&] {
                                actor->Print("again");
                                if (stage.engine.GetFrame() == 2) timers.ClearTimer(repeating);
                              },
                              {.repeat = true});
  stage.engine.RunFrames(3);
  EXPECT_DOUBLE_EQ(timers.GetTimerRemaining(once), 0.2);
  stage.engine.RunFrames(3);
  EXPECT_FALSE(timers.IsTimerActive(once));
  EXPECT_THAT(stage.Take({Event::Print}, true), ElementsAre("A.Print(again)@1", "A.Print(again)@2", "A.Print(once)@5"));
  EXPECT_FALSE(timers.IsTimerActive(actor->SetTimer(0, [] {}, {.repeat = true})));
  EXPECT_THAT(stage.Warned(WarningCode::ZeroTimer), ElementsAre("A"));
}

TEST(Timers, ManyFireByDueTimeAndThenInTheOrderSet) {
  Engine engine;
  const Ref<World> world = engine.OpenWorld("W");
  TimerManager timers = engine.GetTimerManager();
  Random random(5);
  std::vector<std::pair<std::uint64_t, int>> wanted;
  std::vector<std::pair<std::uint64_t, int>> fired;
  std::vector<TimerHandle> to_clear;
  for (int index = 0; index < 500; ++index) {
    const std::pair key(1 + random.Below(40), index);
    const TimerHandle handle =
        timers.SetTimer(*world, static_cast<double>(key.first) / 100, [&, key] { fired.push_back(key); });
    random.Below(3) == 0 ? to_clear.push_back(handle) : wanted.push_back(key);
  }
  for (const TimerHandle handle : to_clear) timers.ClearTimer(handle);
  engine.RunFor(1);
  std::sort(wanted.begin(), wanted.end());
  EXPECT_EQ(fired, wanted);
}

TEST(Timers, ThoseOfAPlainObjectOrAWorldEndWithIt) {
  Stage stage;
  TimerManager timers = stage.engine.GetTimerManager();
  const Root<Object> helper = stage.engine.GetHeap().New<Object>();
  const TimerHandle of_helper = timers.SetTimer(*helper, 1, [] { FAIL(); });
  const TimerHandle of_world = timers.SetTimer(stage.GetWorld(), 1, [] { FAIL(); });
  helper->Destroy();
  EXPECT_FALSE(timers.IsTimerActive(of_helper));
  EXPECT_TRUE(timers.IsTimerActive(of_world));
  stage.engine.OpenWorld("Next");
  stage.engine.RunFor(1);
}

TEST(LifeSpan, CanBeChangedAndStoppedInPlay) {
  Stage stage({.fps = 10});
  const Ref<Probe> shortened = stage.Spawn("A");
  const Ref<Probe> spared = stage.Spawn("B");
  shortened->SetLifeSpan(5);
  spared->SetLifeSpan(0.3);
  stage.engine.RunFrames(2);
  EXPECT_DOUBLE_EQ(shortened->GetLifeSpan(), 4.8);
  shortened->SetLifeSpan(0.2);
  spared->SetLifeSpan(0);
  stage.engine.RunFor(6);
  EXPECT_THAT(stage.Take({Event::Destroyed}, true), ElementsAre("A.Destroyed@4"));
}

}  // namespace
}  // namespace actorlife::lifecycle_test
