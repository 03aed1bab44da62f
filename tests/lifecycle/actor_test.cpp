#include <actorlife/lifecycle/signals.hpp>

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/ostream_sink.h>

#include <sstream>

#include "lifecycle/probes.hpp"

namespace actorlife::lifecycle_test {
namespace {

template <class Actors>
Strings NamesOf(const Actors& actors) {
  Strings names;
  for (const auto& actor : actors) names.push_back(actor->GetName());
  return names;
}

TEST(Spawn, PlacesTheActorBeforeItRegistersAndExposedValuesBeforeConstruction) {
  Stage stage;
  const Ref<Probe> owner = stage.Spawn("Owner");
  const auto report = [](Playable& self) {
    const auto& probe = static_cast<Probe&>(self);
    self.Print(probe.GetOwner()->GetName() + ' ' + self.GetProperty("Transform.Location.X").ToString() + ' ' +
               std::to_string(probe.gold));
  };
  On("A", Event::PreRegisterAllComponents, report);
  On("A", Event::OnConstruction, report);
  const Ref<Probe> actor = stage.GetWorld().SpawnActor<Probe>(
      {.name = "A", .transform = Transform{.location = {5, 0, 0}}, .owner = owner, .values = {{"Gold", 50}}});
  EXPECT_TRUE(actor->HasBegunPlay());
  EXPECT_THAT(stage.Take({Event::Print}), ElementsAre("A.Print(Owner 5 0)", "A.Print(Owner 5 50)"));

  EXPECT_FALSE(stage.GetWorld().SpawnActor<Probe>({.values = {{"Steps", Value::List{}}}}));
  EXPECT_THAT(stage.Raised(DiagnosticCode::InvalidValue), HasSubstr("not declared with expose_on_spawn"));
}

TEST(Spawn, ANumberedNameIsTakenLikeAnyOther) {
  Stage stage;
  const Ref<Probe> first = stage.Spawn({});
  EXPECT_EQ(stage.GetWorld().FindActor("Probe_0"), first);
  first->Destroy();
  EXPECT_FALSE(stage.GetWorld().FindActor("Probe_0"));
  EXPECT_FALSE(stage.Spawn("Probe_0"));
  EXPECT_THAT(stage.Raised(DiagnosticCode::NameInUse), HasSubstr("keeps that name until it is collected"));
  stage.engine.CollectGarbage();
  EXPECT_TRUE(stage.Spawn("Probe_0"));
}

TEST(Spawn, ThoseMadeWhileTheWorldStartsBeginInSpawnOrder) {
  Stage stage;
  On("Placed", Event::PostInitializeComponents, [](Playable& self) {
    const Ref<Probe> first = self.GetWorld()->SpawnActorDeferred<Probe>({.name = "First"});
    self.GetWorld()->SpawnActor<Actor>({.name = "Second"});
    first->FinishSpawning();
    first->FinishSpawning();
  });
  stage.engine.OpenLevel(LevelOf("Hall", {"Placed"}));
  EXPECT_THAT(stage.Take({Event::BeginPlay}),
              ElementsAre("Placed.BeginPlay", "Placed.Part.BeginPlay", "Placed.Last.BeginPlay", "First.BeginPlay",
                          "First.Part.BeginPlay", "First.Last.BeginPlay", "Second.BeginPlay"));
}

TEST(Components, OneAddedEarlyCatchesUpOnlyAsFarAsItsActor) {
  Stage stage;
  On("A", Event::OnConstruction, [](Playable& self) {
    static_cast<Actor&>(self).AddComponent<ActorComponent>("New");
    self.Print("added");
  });
  stage.Spawn("A");
  Strings lines = stage.Take({Event::OnComponentCreated, Event::OnRegister, Event::BeginPlay, Event::Print});
  std::erase_if(lines,
                [](const std::string& line) { return line.starts_with("A.Part") || line.starts_with("A.Last"); });
  EXPECT_THAT(lines, ElementsAre("A.New.OnComponentCreated", "A.New.OnRegister", "A.Print(added)", "A.BeginPlay",
                                 "A.New.BeginPlay"));
}

TEST(Components, OneDestroyedAloneEndsAsItsActorWouldAndSkipsNoSibling) {
  Stage stage;
  On("A.Part", Event::BeginPlay, [](Playable& self) { self.Destroy(); });
  const Ref<Probe> actor = stage.Spawn("A");
  EXPECT_THAT(
      stage.Take({Event::BeginPlay, Event::EndPlay, Event::UninitializeComponent, Event::OnUnregister,
                  Event::OnComponentDestroyed, Event::PendingKill}),
      ElementsAre("A.BeginPlay", "A.Part.BeginPlay", "A.Part.EndPlay(Destroyed)", "A.Part.UninitializeComponent",
                  "A.Part.OnUnregister", "A.Part.OnComponentDestroyed", "A.Part.PendingKill", "A.Last.BeginPlay"));
  EXPECT_THAT(NamesOf(actor->GetComponents()), ElementsAre("Last"));
  EXPECT_FALSE(actor->AddComponent<Part>("Last"));
  EXPECT_THAT(stage.Raised(DiagnosticCode::NameInUse), HasSubstr("already has a component called Last"));
}

TEST(Components, OneIsRegisteredFromOnRegisterUntilOnUnregister) {
  Stage stage;
  std::vector<bool> registered;
  for (const Event event :
       {Event::OnComponentCreated, Event::OnRegister, Event::UninitializeComponent, Event::OnUnregister}) {
    On("A.Part", event, [&](Playable& self) { registered.push_back(static_cast<Part&>(self).IsRegistered()); });
  }
  stage.Spawn("A")->Destroy();
  EXPECT_THAT(registered, ElementsAre(false, true, true, false));
}

class Forgetful : public Probe {
  ACTORLIFE_CLASS(Forgetful, Probe);

 protected:
  void BeginPlay() override { Super::BeginPlay(), Super::BeginPlay(); }
  void Destroyed() override {}
  void EndPlay(EndPlayReason /*reason*/) override {}
};

TEST(BaseCalls, ASecondDoesNothingAndAMissingOneLosesItsWork) {
  Stage stage;
  stage.GetWorld().SpawnActor<Forgetful>({.name = "A"})->Destroy();
  EXPECT_THAT(stage.Take({Event::Diagnostic, Event::EndPlay, Event::OnDestroyed}),
              ElementsAre("A.Diagnostic(missing-super)"));
  stage.engine.CollectGarbage();
  EXPECT_THAT(stage.Take({Event::EndPlay}), ElementsAre("A.Part.EndPlay(Destroyed)", "A.Last.EndPlay(Destroyed)"));
  EXPECT_THAT(stage.Raised(DiagnosticCode::MissingSuper), HasSubstr("Call Super::Destroyed in Forgetful"));
}

TEST(Queries, FindByClassAndTagInSpawnOrderWhileActorsComeAndGo) {
  Stage stage;
  World& world = stage.GetWorld();
  const Ref<Actor> gone = stage.Spawn("Gone");
  stage.Spawn("A")->AddTag("red");
  world.SpawnActor<Actor>({.name = "Plain"})->AddTag("red");
  stage.Spawn("B")->SetProperty("Tags", Value::List{"blue", "red", "red"});
  gone->AddTag("red");
  gone->Destroy();
  EXPECT_THAT(NamesOf(world.GetActorsOfClass<Probe>()), ElementsAre("A", "B"));
  EXPECT_THAT(NamesOf(world.GetActorsWithTag("red")), ElementsAre("A", "Plain", "B"));
  world.FindActor("A")->RemoveTag("red");
  EXPECT_THAT(NamesOf(world.GetActorsWithTag("red")), ElementsAre("Plain", "B"));

  Strings visited;
  world.ForEachActor([&](Actor& actor) {
    visited.push_back(actor.GetName());
    if (const Ref<Actor> plain = world.FindActor("Plain")) plain->Destroy();
    stage.Spawn({});
  });
  EXPECT_THAT(visited, ElementsAre("A", "B"));
}

void ExpectNear(Vector found, Vector wanted) {
  const Vector error = found - wanted;
  EXPECT_LT(std::abs(error.x) + std::abs(error.y) + std::abs(error.z), 1e-3)
      << found.x << ' ' << found.y << ' ' << found.z;
}

TEST(Attachment, AChildFollowsItsParentAndStaysWhenThatEnds) {
  Stage stage;
  const Ref<Probe> parent = stage.Spawn("Parent");
  const Ref<Probe> child = stage.Spawn("Child");
  parent->SetActorLocation({10, 0, 0});
  child->SetActorLocation({12, 0, 0});
  ASSERT_TRUE(child->AttachToActor(*parent));
  EXPECT_FALSE(parent->AttachToActor(*child));
  EXPECT_THAT(NamesOf(parent->GetAttachedActors()), ElementsAre("Child"));

  parent->SetActorTransform({.location = {0, 0, 5}, .rotation = {.yaw = 90}, .scale = {2, 2, 2}});
  ExpectNear(child->GetActorLocation(), {0, 4, 5});
  parent->SetActorRotation({.pitch = 30, .yaw = 40, .roll = 50});
  child->SetActorTransform({.location = {1, 2, 3}, .rotation = {10, 20, 30}});
  parent->Destroy();

  const Rotator turned = child->GetActorRotation();
  EXPECT_FALSE(child->GetAttachParentActor());
  ExpectNear(child->GetActorLocation(), {1, 2, 3});
  ExpectNear({turned.pitch, turned.yaw, turned.roll}, {10, 20, 30});
  ExpectNear(child->GetActorScale3D(), {1, 1, 1});
}

TEST(Signals, AnOwnedBindingEndsWithItsOwnerAndAnUnownedOneIsCaught) {
  Signal<int> alarm;
  {
    Stage stage;
    const Ref<Probe> guard = stage.Spawn("Guard");
    Probe* self = guard.Get();
    Bind(alarm, *guard, [self](int level) { self->Print("owned " + std::to_string(level)); });
    for (int twice = 0; twice < 2; ++twice) {
      Bind(alarm, *guard, [self](int /*level*/) { self->Print("unowned"); }, {.lifetime = Lifetime::Unowned});
    }
    alarm(1);
    guard->Destroy();
    EXPECT_FALSE(Bind(alarm, *guard, [](int /*level*/) {}).connected());
    alarm(2);
    EXPECT_THAT(stage.Take({Event::Print, Event::Diagnostic}),
                ElementsAre("Guard.Diagnostic(duplicate-binding)", "Guard.Print(owned 1)", "Guard.Print(unowned)",
                            "Guard.Print(unowned)", "Guard.Diagnostic(callback-after-endplay)",
                            "Guard.Diagnostic(callback-after-endplay)"));
    stage.allowed = {DiagnosticCode::DuplicateBinding, DiagnosticCode::CallbackAfterEndPlay};
  }
  EXPECT_TRUE(alarm.empty());
}

TEST(Signals, AListenerThatRaisesItsOwnSignalIsARunaway) {
  Stage stage;
  Signal<> echo;
  Bind(echo, stage.GetWorld(), [&] { echo(), echo(); });
  echo();
  EXPECT_THAT(stage.Raised(DiagnosticCode::Runaway), HasSubstr("nested more than 256 deep"));
  EXPECT_TRUE(stage.Spawn("Later"));
}

TEST(LogSinkTest, WritesEventsAndDiagnosticsToTheUsersLogger) {
  std::ostringstream text;
  const auto logger = std::make_shared<spdlog::logger>("game", std::make_shared<spdlog::sinks::ostream_sink_st>(text));
  logger->set_formatter(std::make_unique<spdlog::pattern_formatter>("%l %v", spdlog::pattern_time_type::utc, "\n"));
  Stage stage;
  const Ref<Probe> actor = stage.Spawn("A");
  LogSink sink(logger);
  stage.engine.AddSink(sink);
  actor->Print("{} \x1b");
  stage.Spawn("A");
  stage.engine.RunFrames(1);
  stage.allowed = {DiagnosticCode::NameInUse};
  EXPECT_THAT(text.str(), testing::StartsWith("info [0] A.Print({} \\x1b)\nerror [0] A.Diagnostic(name-in-use): "));
  EXPECT_THAT(text.str(), testing::Not(HasSubstr("Tick")));

  sink.OnEvent({.frame = 2, .event = Event::BeginPlay, .object = "A", .side = "Client 1"});
  EXPECT_THAT(text.str(), testing::EndsWith("info [2] Client 1:A.BeginPlay\n"));
}

}  // namespace
}  // namespace actorlife::lifecycle_test
