// What the page and the state events cost: against plain JSON Lines of the same run, and with ten times the work.

#include <spdlog/fmt/fmt.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure.hpp"

namespace actorlife::bench {

#ifdef ACTORLIFE_PROGRAM
namespace {

std::string SaveSpawns(std::size_t actors) {
  return SaveInput(fmt::format("steps: [repeat: {{times: {}, do: [spawn: Actor]}}]\n", actors));
}

Round RunWith(const std::string& scenario, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"run", scenario});
  return [arguments = std::move(arguments)] { return SecondsFor([&] { RunCommand(arguments); }); };
}

void AddOutput(const std::string& name, std::size_t actors, const std::vector<std::string>& flags) {
  Add(fmt::format("{}/{}", name, actors), 5, [=](benchmark::State& state) {
    const std::string large = SaveSpawns(actors);
    const std::string small = SaveSpawns(actors / 10);
    const std::vector<double> seconds =
        Interleave(state, {RunWith(large, flags), RunWith(large, {"--format=jsonl"}), RunWith(small, flags)});
    state.SetLabel(Outcome(seconds[0] / seconds[1], "x JSON Lines" + Against(seconds[0], seconds[1]), AtMost(10)) +
                   ", " + Outcome(seconds[0] / seconds[2], "x a tenth of the actors", AtMost(15)));
  });
}

}  // namespace
#endif

void AddPageBenchmarks() {
#ifdef ACTORLIFE_PROGRAM
  for (const std::size_t actors : {300U, 10'000U}) {
    AddOutput("page", actors, {"--format=html"});
    AddOutput("state", actors, {"--format=jsonl", "--state"});
  }
#endif
}

}  // namespace actorlife::bench
