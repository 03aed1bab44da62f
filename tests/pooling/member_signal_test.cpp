#include <actorlife/lifecycle/signals.hpp>
#include <actorlife/pooling.hpp>
#include <actorlife/test.hpp>

namespace actorlife {
namespace {

class Fletching : public ActorComponent {
  ACTORLIFE_CLASS(Fletching, ActorComponent);
  Signal<> bent;
};

class SignalDart : public Actor {
  ACTORLIFE_CLASS(SignalDart, Actor);
  explicit SignalDart(ObjectInitializer& init) : Super(init) { CreateDefaultSubobject<Fletching>("Fletching"); }
  Signal<> landed;
};

class DartThrower : public Actor {
  ACTORLIFE_CLASS(DartThrower, Actor);
  void Count() { ++calls; }
  int calls = 0;
};

using MemberSignals = test::WorldTest;

TEST_F(MemberSignals, LoseTheirListenersWithTheLife) {
  const ActorPool<SignalDart> pool(engine());
  const Ref<DartThrower> thrower = world().SpawnActor<DartThrower>();
  Signal<> elsewhere;
  Bind(elsewhere, *thrower, &DartThrower::Count);
  for (int life = 0; life < 3; ++life) {
    const Ref<SignalDart> dart = world().SpawnActor<SignalDart>();
    Bind(dart->landed, *thrower, &DartThrower::Count);
    Bind(dart->FindComponent<Fletching>()->bent, *thrower, &DartThrower::Count);
    dart->landed();
    dart->FindComponent<Fletching>()->bent();
    dart->Destroy();
  }
  EXPECT_EQ(pool.Stats().reused, 2U);
  EXPECT_EQ(thrower->calls, 6);
  elsewhere();
  EXPECT_EQ(thrower->calls, 7);
}

TEST_F(MemberSignals, TakeAFunctionOnceButAnyNumberOfLambdas) {
  const Ref<DartThrower> thrower = world().SpawnActor<DartThrower>();
  Signal<> bell;
  for (int round = 0; round < 2; ++round) Bind(bell, *thrower, [&] { thrower->Count(); });
  Bind(bell, *thrower, &DartThrower::Count).disconnect();
  Bind(bell, *thrower, &DartThrower::Count);
  EXPECT_TRUE(engine().GetDiagnostics().empty());

  ExpectDiagnostic(FindingCode::DuplicateBinding);
  Bind(bell, *thrower, &DartThrower::Count);
  bell();
  EXPECT_EQ(thrower->calls, 4);
}

}  // namespace
}  // namespace actorlife
