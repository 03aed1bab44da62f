// A user's tests of a networked game, with the names that release 2.0 added for them.

#include <actorlife/network.hpp>
#include <actorlife/test.hpp>
#include <actorlife/test/with_network.hpp>
#include <actorlife/test/with_pool.hpp>

#include <string>

namespace {

namespace al = actorlife;

class Bell : public al::Pawn {
  ACTORLIFE_CLASS(Bell, al::Pawn);

  static void Describe(al::ClassBuilder<Bell>& c) {
    c.Replicated("Pitch", &Bell::pitch);
    c.ReplicatedUsing("Rings", &Bell::rings, &Bell::OnRep_Rings);
    c.Server("ServerRing", &Bell::ServerRing);
    c.Client("ClientThank", &Bell::ClientThank);
    c.NetMulticast("MulticastSound", &Bell::MulticastSound);
  }

  void ServerRing(int times) {
    rings += times;
    pitch = 440;
    al::CallRemote(*this, &Bell::ClientThank);
    al::CallRemote(*this, &Bell::MulticastSound);
  }
  void ClientThank() { Print("thanks"); }
  void MulticastSound() { Print("dong"); }
  void OnRep_Rings() { Print(std::to_string(rings) + " at " + std::to_string(pitch)); }

  int pitch = 0;
  int rings = 0;
};

class Belfry : public al::GameModeBase {
  ACTORLIFE_CLASS(Belfry, al::GameModeBase);

  explicit Belfry(al::ObjectInitializer& init) : Super(init) { SetDefaultPawnClass<Bell>(); }
};

class Bells : public al::test::WorldTest {
 protected:
  Bells()
      : WorldTest(al::test::WithNetwork({.dedicated = true, .clients = 1, .lag = 1, .jitter = 3},
                                        [](al::Machine& machine) { machine.GetGame().SetGameMode<Belfry>(); })) {}

  void RingFromTheClient() {
    engine().RunFrames(12);
    const al::World& world = *network().GetClient(1).GetEngine().GetWorld();
    al::CallRemote(*al::Cast<Bell>(al::GetPlayerController(world)->GetPawn()), &Bell::ServerRing, 2);
    engine().RunFrames(8);
  }
};

TEST_F(Bells, MatchTheirGoldenTrace) {
  RingFromTheClient();
  engine().Quit();
  EXPECT_THAT(trace(), al::test::MatchesGolden(STORED_FOLDER "/golden/bells.golden"));
}

TEST_F(Bells, RingInEveryOrder) {
  ForEachOrder(5, [&] {
    RingFromTheClient();
    EXPECT_THAT(trace(), al::test::InOrder("Server:*.Call(ServerRing)", "Client 1:*.Print(2 at 440)"));
  });
}

TEST_F(Bells, ComeAndGoWithTheirClients) {
  const std::size_t late = network().Connect();
  engine().RunFrames(12);
  EXPECT_EQ(network().CountClients(), 2U);
  EXPECT_EQ(network().GetServer().GetName(), "Server");
  network().SetRelevant(*network().GetPlayerController(1)->GetPawn(), late, false);
  engine().RunFor(5.5);
  EXPECT_THAT(trace(), al::test::Count("Client 2:Bell_*.EndPlay", 1));
  network().Disconnect(late);
  engine().RunFrames(3);
  EXPECT_FALSE(network().GetPlayerController(late));
}

class Clapper : public al::Actor {
  ACTORLIFE_CLASS(Clapper, al::Actor);
};

class Clappers : public al::test::WorldTest {
 protected:
  Clappers() : WorldTest(al::test::WithPool<Clapper>({.prewarm = 1})) {}
};

TEST_F(Clappers, ComeFromTheFixturesPool) {
  world().SpawnActor<Clapper>({.name = "C"});
  EXPECT_EQ(pool<Clapper>().Stats().reused, 1U);
  EXPECT_THAT(trace(), al::test::InOrder("C.Reuse", "C.BeginPlay"));
}

}  // namespace
