// Shapes of work whose cost could grow with the square, each as a scenario that the command runs at two sizes.

#include <spdlog/fmt/fmt.h>

#include <cmath>

#include "bench/measure.hpp"

namespace actorlife::bench {

#ifdef ACTORLIFE_PROGRAM
namespace {

/// `line` for each number below `count`, which stands in for each `#`.
std::string Each(std::size_t count, const std::string& line) {
  std::string text;
  for (std::size_t number = 0; number < count; ++number) {
    for (const char letter : line) text += letter == '#' ? std::to_string(number) : std::string(1, letter);
    text += '\n';
  }
  return text;
}

/// A ticking class with a reference, two actors of it, and then these steps.
std::string WithTwoActors(const std::string& steps) {
  return "classes: {A: {tick: true, refs: {p: strong}}}\nsteps:\n- spawn: {class: A, name: M}\n- spawn: {class: A, "
         "name: X}\n- set: {M.p: X}\n" +
         steps;
}

std::string Repeat(std::size_t times, const std::string& actions) {
  return fmt::format("- repeat: {{times: {}, do: [{}]}}\n", times, actions);
}

/// A log of `lines` lines, in which each actor begins and then ends play. `stride` scatters their order.
std::string LogOfActors(std::size_t lines, std::size_t stride) {
  const std::size_t actors = lines / 2;
  std::string text;
  for (std::size_t line = 0; line < 2 * actors; ++line) {
    text += fmt::format("[2030.01.01-10.00.00:000][ 10]LogTemp: Warning: BP_Crate_C_{} {}\n", line * stride % actors,
                        line < actors ? "BeginPlay" : "EndPlay");
  }
  return text;
}

/// Gives the text of a file with that much work in it.
using Input = std::function<std::string(std::size_t)>;

/// `size` is the larger of the two. `command` comes before the files, and `options` after them.
void AddShape(const std::string& name, std::size_t size, const std::vector<Input>& inputs, const std::string& command,
              const std::vector<std::string>& options = {}) {
  Add("shape/" + name, 5, [=](benchmark::State& state) {
    const auto round_for = [&](std::size_t count) -> Round {
      std::vector<std::string> arguments = {command};
      for (const Input& input : inputs) arguments.push_back(SaveInput(input(count)));
      arguments.insert(arguments.end(), options.begin(), options.end());
      return [arguments] { return SecondsFor([&] { RunCommand(arguments, arguments.front() == "diff" ? 1 : 0); }); };
    };
    // The third is what the command costs with no work, which would otherwise flatter the ratio.
    const std::vector<double> seconds = Interleave(state, {round_for(size), round_for(size / 10), round_for(2)});
    state.SetLabel(Outcome((seconds[0] - seconds[2]) / (seconds[1] - seconds[2]),
                           "x the time" + Against(seconds[0], seconds[1]), AtMost(15)));
  });
}

void AddShape(const std::string& name, std::size_t size, const Input& scenario) {
  AddShape(name, size, {scenario}, "run");
}

void AddShapesOfPlayers() {
  AddShape("join-local", 10'000, [](std::size_t count) {
    return "game: {subsystems: [L]}\nclasses: {L: {extends: LocalPlayerSubsystem}}\nsteps:\n" +
           Repeat(count, "join: local") + "- tick: 1";
  });
  AddShape("join-leave", 20'000, [](std::size_t count) {
    return "game: {}\nsteps:\n" + Repeat(count, "join: remote") +
           "- for_each: {class: PlayerController, do: [leave: it]}";
  });
  AddShape("join-travel", 20'000, [](std::size_t count) {
    return "game: {mode: M}\nclasses: {M: {extends: GameModeBase, seamless: true}}\nlevels: {A: [], B: []}\n"
           "steps:\n- open: A\n" +
           Repeat(count, "join: remote") + "- travel: B\n- tick: 6";
  });
}

void AddShapesOfLevels() {
  const auto stream_in = [](std::size_t count) {
    return "levels:\n" + Each(count, "  L#: [{name: A#, class: Actor}]") + "steps:\n" + Each(count, "- stream_in: L#");
  };
  AddShape("levels", 10'000, stream_in);
  AddShape("levels-over-frames", 20'000, [=](std::size_t count) {
    return "settings: {show_budget: 1}\n" + stream_in(count) + fmt::format("- tick: {}\n", 3 * count) +
           Each(count, "- hide_level: L#");
  });
}

void AddShapesOfCalls() {
  const std::string classes =
      "classes:\n  A: {delegates: [OnHit], functions: {Hit: []}}\n  Menu: {extends: UserWidget}\n"
      "  Ear: {hooks: {BeginPlay: [bind: {to: X.OnHit, do: [print: hit]}]}}\n"
      "steps:\n- spawn: {class: A, name: X}\n";
  AddShape("calls", 20'000,
           [=](std::size_t count) { return classes + Repeat(count, "call: {who: X, function: Hit}"); });
  AddShape("delegates", 10'000, [=](std::size_t count) {
    return classes + Repeat(count, "spawn: Ear") + "- broadcast: X.OnHit\n- for_each: {class: Ear, do: [destroy: it]}";
  });
  AddShape("widgets", 10'000, [=](std::size_t count) {
    return classes + Each(count, "- create_widget: {class: Menu, name: W#}\n- add_to_viewport: W#") + "- tick: 2\n" +
           Each(count, "- remove_from_parent: W#");
  });
}

void AddShapesOfNetworks() {
  // Each client has a copy of every player's pawn and player state, so the work is the square of the clients.
  AddShape("clients", 16'000, [](std::size_t pairs) {
    return fmt::format("network: {{clients: {}}}\nsteps: [tick: 20]", std::lround(std::sqrt(pairs)));
  });
  AddShape("copies", 10'000, [](std::size_t count) {
    return "network: {clients: 1}\nclasses: {A: {replicates: true}}\nsteps:\n- tick: 10\n" + Repeat(count, "spawn: A") +
           "- tick: 3\n- for_each: {class: A, do: [destroy: it]}\n- tick: 3";
  });
}

void AddShapesOfDiffs() {
  const Input hall = [](std::size_t count) {
    return "levels:\n  Hall:\n" + Each(count, "  - {name: A#, class: Actor}") + "steps: [open: Hall]";
  };
  AddShape("diff", 5000, {hall}, "diff", {"--seed", "1"});
  AddShape("diff-logs", 200'000,
           {[](std::size_t lines) { return LogOfActors(lines + 4, 1); },
            [](std::size_t lines) { return LogOfActors(lines + 4, 7919); }},
           "diff");
}

}  // namespace

void AddShapeBenchmarks() {
  AddShape("expectations", 4000, [](std::size_t count) {
    return WithTwoActors(Repeat(count, "spawn: A")) + "expect:\n" +
           Each(count, "- order: [A_#.BeginPlay, A_#.EndPlay]");
  });
  AddShape("inspect", 10'000, [](std::size_t count) {
    return WithTwoActors(Repeat(count, "spawn: A") + "- for_each: {class: A, do: [inspect: it]}");
  });
  AddShape("prerequisites", 10'000, [](std::size_t count) {
    return WithTwoActors(Repeat(count, "spawn: {class: A, into: X.p}, tick_after: {who: X, after: X.p}") + "- tick: 5");
  });
  AddShape("attachments", 10'000, [](std::size_t count) {
    return WithTwoActors(Repeat(count, "spawn: {class: A, into: X.p}, attach: {who: X.p, to: M.p}, set: {M.p: X.p}") +
                         "- tick: 2");
  });
  AddShape("tags", 20'000,
           [](std::size_t count) { return WithTwoActors(Each(count, "- add_tag: {who: X, tag: t#}")); });
  AddShape("pools", 10'000, [](std::size_t count) {
    return "classes:\n" + Each(count, "  C#: {}") + "pools:\n" + Each(count, "  C#: {prewarm: 1}") + "steps:\n" +
           Each(count, "- spawn: C#");
  });
  AddShape("components", 20'000, [](std::size_t count) {
    return WithTwoActors(Each(count, "- add_component: {to: X, class: Component, name: c#}") +
                         Each(count, "- destroy: X.c#"));
  });
  AddShape("classes", 20'000, [](std::size_t count) {
    return "classes:\n" + Each(count, "  C#: {}") + "steps:\n" + Each(count, "- spawn: C#");
  });
  AddShapesOfPlayers();
  AddShapesOfLevels();
  AddShapesOfCalls();
  AddShapesOfNetworks();
  AddShapesOfDiffs();
}
#else
void AddShapeBenchmarks() {}
#endif

}  // namespace actorlife::bench
