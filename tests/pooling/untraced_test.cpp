// With no trace, an actor that overrides no hook is reused and recycled the short way, which must still refuse, drop
// and count what the long way does. tests/lifecycle/short_lives_test.cpp compares the two at random, and these are the
// cases that it does not reach.

#include <functional>
#include <memory>

#include "pool_fixture.hpp"

namespace actorlife::test {
namespace {

class Lantern : public Actor {
  ACTORLIFE_CLASS(Lantern, Actor);
  explicit Lantern(ObjectInitializer& init) : Super(init), wick(CreateDefaultSubobject<Object>("Wick")) {}
  static void Describe(ClassBuilder<Lantern>& c) { c.Property("Wick", &Lantern::wick); }

  Ref<Object> wick;
};

class Mourner : public Object {
  ACTORLIFE_CLASS(Mourner, Object);

  std::function<void()> on_begin_destroy = [] {};

 protected:
  void BeginDestroy() override {
    on_begin_destroy();
    Super::BeginDestroy();
  }
};

class UntracedPool : public testing::Test {
 public:
  Engine engine;
  World& world = *engine.OpenWorld("Range");
  ActorPool<Lantern> pool{engine, {.prewarm = 1, .max_idle = 1}};
};

TEST_F(UntracedPool, KeepsNoMoreIdleActorsThanItMay) {
  const Ref<Lantern> first = pool.Acquire();
  const Ref<Lantern> second = pool.Acquire();
  first->Destroy();
  second->Destroy();
  EXPECT_EQ(pool.Stats(), (PoolStats{.created = 2, .reused = 1, .idle = 1, .peak = 2, .overflowed = 1}));
  EXPECT_TRUE(first.WasRecycled());
  EXPECT_EQ(second.Status(), ReferenceStatus::PendingKill);
}

TEST_F(UntracedPool, DropsAPlainSubobjectsTimer) {
  const Ref<Lantern> lantern = pool.Acquire();
  const auto captured = std::make_shared<int>();
  engine.GetTimerManager().SetTimer(*lantern->wick, 1, [captured] {});
  ASSERT_EQ(captured.use_count(), 2);
  lantern->Destroy();
  EXPECT_EQ(captured.use_count(), 1);
}

TEST_F(UntracedPool, GivesNothingToADestroyCallback) {
  engine.GetHeap().New<Mourner>()->on_begin_destroy = [&] { EXPECT_FALSE(pool.Acquire()); };
  engine.CollectGarbage();
  ASSERT_EQ(engine.GetDiagnostics().size(), 1U);
  EXPECT_EQ(engine.GetDiagnostics().front().code, FindingCode::CreateDuringGc);
}

TEST_F(UntracedPool, DoesNotServeAnotherEnginesClass) {
  Engine other;
  other.OpenWorld("Range");
  const Class& foreign = other.GetHeap().GetClass<Lantern>();
  ASSERT_EQ(LayoutOf(foreign).index, LayoutOf(engine.GetHeap().GetClass<Lantern>()).index);
  EXPECT_THAT(ErrorOf([&] { world.SpawnActor(foreign); }), testing::HasSubstr("belongs to another heap"));
}

}  // namespace
}  // namespace actorlife::test
