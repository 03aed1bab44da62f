#include <gtest/gtest.h>
#include <actorlife/gc.hpp>
#include <actorlife/trace/trace.hpp>

#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace actorlife::gc_test {
namespace {

class Junction : public Object {
  ACTORLIFE_CLASS(Junction, Object);
  static void Describe(ClassBuilder<Junction>& c) { c.Property("Ways", &Junction::ways); }

  std::vector<Ref<Junction>> ways;
  std::size_t looks = 0;

 protected:
  void AddReferencedObjects(ReferenceVisitor& /*visitor*/) override { ++looks; }
};

/// What the state events have said so far.
class KeeperReplay final : public TraceSink {
 public:
  void OnEvent(const TraceEvent& event) override {
    if (event.event == Event::SetStatus) ids_[event.object] = event.id;
    if (event.event == Event::SetKeeper) keepers_[event.id] = {event.target, event.detail};
  }

  std::vector<std::string> PathTo(const Object& object) {
    std::vector<std::string> path;
    for (std::uint64_t id = ids_[object.GetName()]; !keepers_[id].second.empty(); id = keepers_[id].first) {
      path.insert(path.begin(), keepers_[id].second);
    }
    return path;
  }

 private:
  std::map<std::string, std::uint64_t> ids_;
  std::map<std::uint64_t, std::pair<std::uint64_t, std::string>> keepers_;
};

TEST(StateEvents, KeepUpWithWhyAsReferencesAndRootsChangeAtRandom) {
  KeeperReplay replay;
  Heap heap;
  heap.AddSink(replay);
  heap.TraceState(true);
  std::vector<Ref<Junction>> junctions(14);
  for (Ref<Junction>& junction : junctions) junction = heap.New<Junction>();
  std::mt19937 random(7);
  const auto any = [&] { return junctions[random() % junctions.size()]; };
  for (int round = 0; round < 200; ++round) {
    for (auto changes = random() % 4; changes-- != 0;) any()->ways = {any(), any()};
    any()->ways.clear();
    if (round % 10 == 0) any()->AddToRoot();
    any()->RemoveFromRoot();
    heap.Inspect(any(), "any");
    for (const Ref<Junction>& junction : junctions) {
      std::vector<std::string> answer;
      const RetentionPath path = heap.WhyAlive(*junction).value_or(RetentionPath());
      answer.reserve(path.steps.size());
      for (const RetentionPath::Step& step : path.steps) answer.push_back(step.via);
      ASSERT_EQ(replay.PathTo(*junction), answer) << junction->GetName() << " in round " << round;
    }
  }
}

TEST(StateEvents, TakeNoMoreLooksAtEachObjectInALargerHeap) {
  const auto count_looks = [](std::size_t size) {
    KeeperReplay replay;
    Heap heap;
    heap.AddSink(replay);
    heap.TraceState(true);
    std::vector<Ref<Junction>> chain(size);
    for (std::size_t index = 0; index < size; ++index) {
      chain[index] = heap.New<Junction>();
      if (index != 0) chain[index]->ways = {chain[index - 1]};
    }
    std::size_t looks = 0;
    for (const Ref<Junction>& junction : chain) looks += junction->looks;
    return looks;
  };
  EXPECT_LE(count_looks(2000), 11 * count_looks(200));
}

TEST(StateEvents, SayThatAReferenceIsNullOnlyOnceMarkingHasClearedIt) {
  TraceRecorder recorder;
  Heap heap;
  heap.AddSink(recorder);
  heap.TraceState(true);
  const Ref<Junction> holder = heap.New<Junction>();
  holder->AddToRoot();
  holder->ways = {heap.New<Junction>()};
  holder->ways[0]->MarkAsGarbage();
  heap.Collect();

  std::vector<std::string> said;
  for (const TraceEvent& event : recorder.GetTrace()) {
    if (event.detail == "Ways[0]" && event.object == holder->GetName()) {
      said.push_back(std::string(ToString(event.event)) + (event.target == 0 ? " to null" : ""));
    }
  }
  EXPECT_EQ(said, (std::vector<std::string>{"SetReference", "ClearReference", "SetReference to null"}));
}

}  // namespace
}  // namespace actorlife::gc_test
