// A pool works out once which bytes and references a reset restores. The plan must cover each declared value exactly,
// and fit each actor that it is used for.

#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

#include "pool_fixture.hpp"

namespace actorlife::test {
namespace {

/// Its declared values make runs of many lengths, with a byte that must survive after each.
class Ruler : public Actor {
  ACTORLIFE_CLASS(Ruler, Actor);

  template <std::size_t kLength>
  using Run = std::array<std::uint8_t, kLength>;

  static void Describe(ClassBuilder<Ruler>& c) {
    c.Property("Last", &Ruler::last);  // Out of its order in memory.
    c.Property("One", &Ruler::one);
    c.Property("Seven", &Ruler::seven);
    c.Property("Sixteen", &Ruler::sixteen);
    c.Property("Beside", &Ruler::beside);
    c.Property("Kept", &Ruler::kept, {.keep_on_reuse = true});
  }

  Run<1> one{1};
  std::uint8_t after_one = 0;
  Run<7> seven{1, 2, 3, 4, 5, 6, 7};
  std::uint8_t after_seven = 0;
  Run<16> sixteen{9, 8, 7, 6};
  Run<21> beside{5, 4, 3};
  std::uint8_t kept = 0;
  Run<35> last{2, 4, 6};
  std::uint8_t after_last = 0;
};

/// One that is called Long has a second motor, before the one that they all have.
class Tandem : public Actor {
  ACTORLIFE_CLASS(Tandem, Actor);

  explicit Tandem(ObjectInitializer& init) : Super(init) {
    if (GetName() == "Long") CreateDefaultSubobject<Motor>("Front");
    rear = CreateDefaultSubobject<Motor>("Rear");
    rear->speed = 5;
  }

  static void Describe(ClassBuilder<Tandem>& c) {
    c.Property("Rear", &Tandem::rear);
    c.Property("Spare", &Tandem::spare);
  }

  Ref<Motor> rear;
  Ref<Motor> spare;
};

using ResetPlanTest = PoolTest;

TEST_F(ResetPlanTest, RestoresEveryDeclaredByteAndNoOther) {
  ActorPool<Ruler> pool(engine());
  Ruler& ruler = *pool.Acquire();
  const auto declared = [&] { return std::tuple(ruler.one, ruler.seven, ruler.sixteen, ruler.beside, ruler.last); };
  const auto fresh = declared();
  [](auto&... runs) { (runs.fill(0xFF), ...); }(ruler.one, ruler.seven, ruler.sixteen, ruler.beside, ruler.last);
  ruler.after_one = ruler.after_seven = ruler.kept = ruler.after_last = 42;
  ruler.Destroy();

  ASSERT_EQ(pool.Acquire().Get(), &ruler);
  EXPECT_EQ(declared(), fresh);
  EXPECT_THAT((std::array{ruler.after_one, ruler.after_seven, ruler.kept, ruler.after_last}), testing::Each(42));
}

TEST_F(ResetPlanTest, ActorsThatWereBuiltFromDifferentPartsEachGetTheirOwn) {
  ActorPool<Tandem> pool(engine(), {.order = ReuseOrder::Fifo});
  const std::array<Tandem*, 2> tandems = {pool.Acquire({.name = "Short"}).Get(), pool.Acquire({.name = "Long"}).Get()};
  for (Tandem* tandem : tandems) {
    for (const Ref<ActorComponent>& motor : tandem->GetComponents()) motor->SetProperty("Speed", 99);
    tandem->rear = nullptr;
    tandem->Destroy();
  }

  for (const Tandem* tandem : tandems) {
    ASSERT_EQ(pool.Acquire().Get(), tandem);
    EXPECT_EQ(tandem->rear, tandem->FindComponent<Motor>("Rear"));
    EXPECT_EQ(tandem->rear->speed, 5);
    EXPECT_EQ(tandem->rear->GetOwner(), tandem);
  }
  EXPECT_EQ(tandems[1]->FindComponent<Motor>("Front")->speed, 0);
}

TEST_F(ResetPlanTest, AReferenceThatWasMovedToAnotherPartFollowsItWhileIdleAndIsThenReset) {
  ActorPool<Tandem> pool(engine());
  Tandem& tandem = *pool.Acquire({.name = "Long"});
  const Motor* front = tandem.FindComponent<Motor>("Front").Get();
  const Motor* rear = tandem.rear.Get();
  tandem.spare = std::exchange(tandem.rear, tandem.FindComponent<Motor>("Front"));
  tandem.Destroy();
  EXPECT_EQ(tandem.rear.Get(), front);
  EXPECT_EQ(tandem.spare.Get(), rear);

  pool.Acquire();
  EXPECT_EQ(tandem.rear.Get(), rear);
  EXPECT_FALSE(tandem.spare);
}

}  // namespace
}  // namespace actorlife::test
