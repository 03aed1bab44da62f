#include "lifecycle/probes.hpp"

namespace actorlife::lifecycle_test {
namespace {

class Breeze : public TickableGameObject<Object> {
  ACTORLIFE_CLASS(Breeze, TickableGameObject<Object>);

  float seconds = 0;

 protected:
  void Tick(float delta_seconds) override { seconds += delta_seconds; }
};

class Scoreboard : public UserWidget {
  ACTORLIFE_CLASS(Scoreboard, UserWidget);

  Strings calls;

 protected:
  void NativeOnInitialized() override { calls.emplace_back("initialized"); }
  void NativeConstruct() override { calls.emplace_back("construct"); }
  void NativeTick(float /*delta_seconds*/) override { calls.emplace_back("tick"); }
  void NativeDestruct() override { calls.emplace_back("destruct"); }
};

TEST(TickableObject, TicksWithNothingTracedAndIsNotKeptByThat) {
  Engine engine;
  engine.OpenWorld("Hall");
  const Weak<Breeze> breeze = engine.GetHeap().New<Breeze>();
  engine.RunFrame(0.5);
  EXPECT_EQ(breeze->seconds, 0.5F);
  engine.CollectGarbage();
  engine.RunFrame(0.5);
  EXPECT_FALSE(breeze);
}

TEST(Widget, GetsItsHooksWithNothingTracedAndIsKeptWhileShown) {
  Engine engine;
  const Weak<Scoreboard> board = CreateWidget<Scoreboard>(*engine.OpenWorld("Hall"));
  board->AddToViewport();
  engine.CollectGarbage();
  engine.RunFrames(1);
  EXPECT_TRUE(board->IsInViewport());
  board->RemoveFromParent();
  EXPECT_THAT(board->calls, ElementsAre("initialized", "construct", "tick", "destruct"));
  engine.CollectGarbage();
  EXPECT_FALSE(board);
}

TEST(Widget, ThatIsMarkedAsGarbageLeavesTheViewportFirst) {
  Stage stage;
  const Ref<Scoreboard> board = CreateWidget<Scoreboard>(stage.GetWorld());
  board->AddToViewport();
  board->MarkAsGarbage();
  EXPECT_FALSE(IsValid(board));
  EXPECT_FALSE(board->IsInViewport());
  EXPECT_THAT(board->calls, ElementsAre("initialized", "construct", "destruct"));
}

TEST(Widget, OfAnotherClassIsRefused) {
  Engine engine;
  EXPECT_THROW(CreateWidget(*engine.OpenWorld("Hall"), engine.GetHeap().GetClass<Breeze>()), Error);
}

}  // namespace
}  // namespace actorlife::lifecycle_test
