// What a network adds to the time that exploring a game takes.

#include <actorlife/network.hpp>
#include <actorlife/trace/exploration.hpp>

#include <spdlog/fmt/fmt.h>

#include <optional>
#include <sstream>

#include "bench/measure.hpp"

namespace actorlife::bench {
namespace {

constexpr int kCrates = 20;
constexpr std::uint64_t kSeeds = 50;

class NetCrate : public Actor {
  ACTORLIFE_CLASS(NetCrate, Actor);
  explicit NetCrate(ObjectInitializer& init) : Super(init) { SetReplicates(true); }
  static void Describe(ClassBuilder<NetCrate>& c) { c.Replicated("Health", &NetCrate::health); }

  int health = 100;
};

/// Ten frames to join, and then a second of play in which a value changes in every frame, and a shot is fired in every
/// tenth. It is traced, as a run is that has expectations to judge.
void PlayWithTwoPlayers(Ordering& ordering, bool has_network, TraceRecorder& recorder) {
  recorder.Clear();
  Engine engine({.ordering = &ordering});
  engine.AddSink(recorder);
  std::optional<Network> network;
  std::optional<Game> game;
  if (has_network) {
    network.emplace(engine, NetworkOptions{.clients = 2});
  } else {
    game.emplace(engine);
  }
  LevelDescription level("Yard");
  for (int index = 0; index < kCrates; ++index) level.Place<NetCrate>("Crate" + std::to_string(index));
  const Ref<World> world = engine.OpenLevel(level);
  for (int player = 0; player < 2 && !has_network; ++player) GetGameInstance(*world)->AddRemotePlayer();
  engine.RunFrames(10);
  for (int frame = 0; frame < 60; ++frame) {
    --world->FindActor<NetCrate>("Crate" + std::to_string(frame % kCrates))->health;
    if (frame % 10 == 0) world->SpawnActor<NetCrate>()->SetLifeSpan(0.1);
    engine.RunFrames(1);
  }
  Require(GetPlayerControllers(*world).size() == 3, "both players joined");
  engine.Quit();
}

Round ExploreRound(bool has_network) {
  return [has_network] {
    TraceRecorder recorder;  // One for all the orders, as in the fixture's ForEachOrder.
    const auto trial = [&](Ordering& ordering) -> std::optional<std::string> {
      PlayWithTwoPlayers(ordering, has_network, recorder);
      return std::nullopt;
    };
    return SecondsFor(
        [&] { Require(ExploreOrders(trial, {.orders = kSeeds}).seeds_passed == kSeeds, "every seed ran"); });
  };
}

void CompareRounds(benchmark::State& state, const Round& with_clients, const Round& with_remote_players) {
  const std::vector<double> seconds = Interleave(state, {with_clients, with_remote_players});
  state.SetLabel(Outcome(seconds[0] / seconds[1],
                         "x as long as with two remote players" + Against(seconds[0], seconds[1]), AtMost(4)));
}

void ExploreInCpp(benchmark::State& state) { CompareRounds(state, ExploreRound(true), ExploreRound(false)); }

#ifdef ACTORLIFE_PROGRAM
/// The same game as a scenario.
std::string SaveCrateGame(bool has_network) {
  std::ostringstream file;
  file << (has_network ? "network: {clients: 2}\n" : "game: {}\n")
       << "classes:\n"
          "  Crate: {replicates: true, properties: {health: 100}, replicated: [health]}\n"
          "  Shot: {extends: Crate, lifespan: 0.1}\n"
          "expect: [order: [Crate0.BeginPlay, Crate0.EndPlay]]\n"
          "levels:\n  Yard:\n";
  for (int index = 0; index < kCrates; ++index) file << fmt::format("    - {{name: Crate{}, class: Crate}}\n", index);
  file << "steps: [open: Yard, " << (has_network ? "" : "join: remote, join: remote, ") << "tick: 10";
  for (int frame = 0; frame < 60; ++frame) {
    file << fmt::format(", set: {{Crate{}.health: {}}}", frame % kCrates, frame)
         << (frame % 10 == 0 ? ", spawn: Shot" : "") << ", tick: 1";
  }
  file << "]\n";
  return SaveInput(file.str());
}

void ExploreWithTheCommand(benchmark::State& state) {
  const auto round_of = [](const std::string& scenario) -> Round {
    return [scenario] { return SecondsFor([&] { RunCommand({"explore", scenario, "--jobs=1"}); }); };
  };
  CompareRounds(state, round_of(SaveCrateGame(true)), round_of(SaveCrateGame(false)));
}
#endif

}  // namespace

void AddNetworkBenchmarks() {
  Add("explore/two_clients", 7, ExploreInCpp);
#ifdef ACTORLIFE_PROGRAM
  Add("explore/command", 5, ExploreWithTheCommand);
#endif
}

}  // namespace actorlife::bench
