#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

namespace actorlife::bench {

/// Runs one round of a workload, and gives the seconds that its measured part took.
using Round = std::function<double()>;

double SecondsFor(const std::function<void()>& work);
double Percentile(std::vector<double> values, double fraction);
/// The process's resident memory, after handing free pages back to the system.
double ResidentBytes();

/// Fails the whole program unless the work was really done.
void Require(bool condition, const char* what);

/// Runs `actorlife` with its output thrown away, and requires that exit status. Only a build with the tools has this.
void RunCommand(std::vector<std::string> arguments, int status = 0);

/// Saves an input for the command, and gives its path. The file lasts until the program ends.
std::string SaveInput(const std::string& text);

/// Runs the rounds in turn, over and over, so that a change in the machine's speed falls on all of them alike.
/// Gives the median seconds of each.
std::vector<double> Interleave(benchmark::State& state, const std::vector<Round>& rounds);

/// For a workload that takes its own samples.
void RunOnce(benchmark::State& state, const std::function<void()>& work);

struct Target {
  enum class Kind { None, AtLeast, AtMost };

  Kind kind = Kind::None;
  double bound = 0;
};
inline Target AtLeast(double bound) { return {Target::Kind::AtLeast, bound}; }
inline Target AtMost(double bound) { return {Target::Kind::AtMost, bound}; }

/// Such as "4.50x faster (55 ms against 250 ms) [target >= 4: met]".
std::string Outcome(double figure, const std::string& meaning, Target target = {});
/// " (55 ms against 250 ms)"
std::string Against(double seconds, double baseline_seconds);

/// Registers a benchmark that is measured over this many rounds.
template <class Function>
void Add(const std::string& name, int rounds, const Function& function) {
  benchmark::RegisterBenchmark(name.c_str(), function)
      ->Iterations(rounds)
      ->UseManualTime()
      ->Unit(benchmark::kMillisecond);
}

void AddCollectorBenchmarks();
void AddMarkingBenchmarks();
void AddPageBenchmarks();
void AddShapeBenchmarks();
void AddActorBenchmarks();
void AddScalingBenchmarks();
void AddNetworkBenchmarks();
void AddSourceBenchmarks();

}  // namespace actorlife::bench
