#include <actorlife/base/error.hpp>
#include <actorlife/trace/exploration.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace actorlife {
namespace {

/// Stands in for an engine: it arranges the same actors in BeginPlay and then in each frame.
struct FakeRun {
  std::size_t actors = 4;
  std::uint64_t frames = 3;
  /// The run fails if, in this frame, each pair's first actor precedes its second.
  std::uint64_t bad_frame = 0;
  std::vector<std::pair<std::size_t, std::size_t>> bad_pairs{};

  std::optional<std::string> operator()(Ordering& ordering) const {
    std::vector<std::string> names;
    names.reserve(actors);
    for (std::size_t actor = 0; actor < actors; ++actor) names.push_back("A" + std::to_string(actor));
    for (std::uint64_t frame = 0; frame <= frames; ++frame) {
      const std::vector<std::size_t> order =
          ordering.Arrange({frame == 0 ? Event::BeginPlay : Event::Tick, frame}, names);
      const auto precedes = [&](std::pair<std::size_t, std::size_t> pair) {
        return std::find(order.begin(), order.end(), pair.first) < std::find(order.begin(), order.end(), pair.second);
      };
      if (frame == bad_frame && !bad_pairs.empty() && std::all_of(bad_pairs.begin(), bad_pairs.end(), precedes)) {
        return "not ready";
      }
    }
    return std::nullopt;
  }
};

bool FailsUnder(const FakeRun& run, std::uint64_t seed) {
  SeededOrdering ordering(seed);
  return run(ordering).has_value();
}

TEST(Exploration, SaysHowMuchWasTriedWhenNothingFails) {
  std::vector<std::uint64_t> progress;
  const Exploration found =
      ExploreOrders(FakeRun{}, {.orders = 3, .on_progress = [&](std::uint64_t passed) { progress.push_back(passed); }});
  EXPECT_EQ(found.outcome, Exploration::Outcome::Passed);
  EXPECT_EQ(ToString(found),
            "passes in the default order and under 3 seeds, each shuffling 4 phases of up to 4 objects");
  EXPECT_EQ(progress, (std::vector<std::uint64_t>{1, 2, 3}));

  EXPECT_EQ(ToString(ExploreOrders([](Ordering& /*ordering*/) { return std::nullopt; })),
            "passes, but no phase had two objects, so there was nothing to shuffle");
}

TEST(Exploration, DoesNotBlameOrderForAFailureInTheDefaultOrder) {
  const Exploration found = ExploreOrders(FakeRun{.bad_pairs = {{1, 3}}});
  EXPECT_EQ(found.outcome, Exploration::Outcome::FailsInDefaultOrder);
  EXPECT_EQ(found.failure, "not ready");
  EXPECT_FALSE(found.seed);
  EXPECT_EQ(ToString(found), "fails in the default order, before anything is shuffled");
}

TEST(Exploration, NamesWhicheverPairMattersAndASeedThatReplaysIt) {
  for (std::size_t earlier = 1; earlier < 7; ++earlier) {
    for (std::size_t later = 0; later < earlier; ++later) {
      const FakeRun run{.actors = 7, .bad_pairs = {{earlier, later}}};
      const Exploration found = ExploreOrders(run);
      ASSERT_EQ(ToString(found), "fails when A" + std::to_string(earlier) + ".BeginPlay runs before A" +
                                     std::to_string(later) + ".BeginPlay");
      EXPECT_EQ(found.failure, "not ready");
      EXPECT_TRUE(FailsUnder(run, *found.seed));
    }
  }
}

TEST(Exploration, FindsOnePairAmongAThousandActorsInFewRuns) {
  const FakeRun run{.actors = 1000, .frames = 7, .bad_frame = 5, .bad_pairs = {{871, 132}}};
  std::uint64_t runs = 0;
  const Exploration found = ExploreOrders([&](Ordering& ordering) {
    ++runs;
    return run(ordering);
  });
  EXPECT_EQ(ToString(found), "fails when A871.Tick runs before A132.Tick in frame 5");
  EXPECT_LE(runs - found.seeds_passed, 30U);
}

TEST(Exploration, NamesOneOfThePairsWhenAFailureNeedsSeveral) {
  const std::string finding = ToString(ExploreOrders(FakeRun{.actors = 9, .bad_pairs = {{3, 1}, {8, 5}}}));
  EXPECT_TRUE(finding == "fails when A3.BeginPlay runs before A1.BeginPlay" ||
              finding == "fails when A8.BeginPlay runs before A5.BeginPlay")
      << finding;
}

TEST(Exploration, BlamesNoPairWhenTheTrialRemembersEarlierRuns) {
  for (const bool keeps_failing : {false, true}) {
    int runs = 0;
    const Exploration found = ExploreOrders([&](Ordering& ordering) -> std::optional<std::string> {
      FakeRun{}(ordering);
      ++runs;
      if (runs == 3 || (keeps_failing && runs > 3)) return "left over";
      return std::nullopt;
    });
    EXPECT_EQ(found.outcome, Exploration::Outcome::NotRepeatable);
    EXPECT_EQ(ToString(found), "failed under seed 2, but the same orders do not always give the same result");
  }
}

TEST(Exploration, RefusesToTryNoSeeds) {
  EXPECT_THROW(static_cast<void>(ExploreOrders(FakeRun{}, {.orders = 0})), Error);
}

TEST(Exploration, ItsDecisionsReplayTheFailure) {
  const FakeRun run{.actors = 6, .bad_frame = 2, .bad_pairs = {{4, 1}}};
  const Exploration found = ExploreOrders(run);
  ASSERT_EQ(found.decisions.size(), 3U);
  ReplayedOrdering whole(found.decisions);
  EXPECT_EQ(run(whole), "not ready");
  ReplayedOrdering all_but_the_last(std::span(found.decisions).first(2));
  EXPECT_EQ(run(all_but_the_last), std::nullopt);
}

/// Stands in for a link to a client. Gives the messages in the order they arrive, and "|" for the end of each frame.
std::vector<std::string> Deliver(Ordering& ordering, std::vector<std::string> waiting) {
  std::vector<std::string> arrived;
  for (std::uint64_t frame = 1; !waiting.empty(); ++frame) {
    waiting.emplace_back(kEndOfFrame);
    const std::vector<std::string> offered = std::exchange(waiting, {});
    std::vector<std::string>* into = &arrived;
    for (const std::size_t index :
         ordering.Arrange({.frame = frame, .kind = OrderKind::Arrivals, .subject = "Client 1"}, offered)) {
      const bool ends_frame = offered[index] == kEndOfFrame;
      into->push_back(ends_frame ? "|" : offered[index]);
      if (ends_frame) into = &waiting;
    }
  }
  return arrived;
}

TEST(Exploration, ShrinksArrivalsToOneSentence) {
  const auto finding = [](const std::string& early, const std::string& late, std::uint64_t first_seed) {
    const auto trial = [&](Ordering& ordering) -> std::optional<std::string> {
      const std::vector<std::string> arrived = Deliver(ordering, {"GameStateBase_0", "Pawn_0", "PlayerState_0"});
      if (std::find(arrived.begin(), arrived.end(), early) < std::find(arrived.begin(), arrived.end(), late)) {
        return "too early";
      }
      return std::nullopt;
    };
    return ToString(ExploreOrders(trial, {.first_seed = first_seed}));
  };
  for (std::uint64_t seed = 1; seed < 30; ++seed) {
    const std::string overtaken = finding("PlayerState_0", "GameStateBase_0", seed);
    EXPECT_TRUE(overtaken.starts_with("fails when PlayerState_0 reaches Client 1 before GameStateBase_0")) << overtaken;
    EXPECT_EQ(finding("|", "Pawn_0", seed), "fails when Pawn_0 is held back from Client 1 in frame 1");
  }
}

TEST(Exploration, ShrinksAChosenNumberToTheLeastThatFails) {
  const auto trial = [](Ordering& ordering) -> std::optional<std::string> {
    if (ordering.Choose({.kind = OrderKind::Lateness, .subject = "Door reaches Client 1"}, 9) >= 3) return "too late";
    return std::nullopt;
  };
  for (std::uint64_t seed = 1; seed < 30; ++seed) {
    EXPECT_EQ(ToString(ExploreOrders(trial, {.first_seed = seed})),
              "fails when Door reaches Client 1, late by 3 frames");
  }
}

TEST(Exploration, ThreadsFindTheLowestFailingSeed) {
  const FakeRun run{.actors = 8, .bad_pairs = {{1, 0}, {3, 2}, {5, 4}, {7, 6}}};
  for (std::uint64_t first_seed = 1; first_seed < 200; first_seed += 20) {
    std::uint64_t lowest = first_seed;
    while (!FailsUnder(run, lowest)) ++lowest;
    const Exploration found = ExploreOrders(run, {.orders = 1000, .first_seed = first_seed, .threads = 4});
    EXPECT_EQ(found.seed, lowest);
    EXPECT_EQ(found.seeds_passed, lowest - first_seed);
  }
}

TEST(Exploration, ThreadsHandAnExceptionToTheCaller) {
  const auto throws_when_shuffled = [](Ordering& ordering) -> std::optional<std::string> {
    if (FakeRun{.bad_pairs = {{3, 1}}}(ordering)) throw LimitError("too many");
    return std::nullopt;
  };
  EXPECT_THROW(static_cast<void>(ExploreOrders(throws_when_shuffled, {.threads = 0})), LimitError);
}

}  // namespace
}  // namespace actorlife
