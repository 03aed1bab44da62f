#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "bench/measure.hpp"

namespace {

/// Prints each benchmark's findings in place of its raw times.
class FindingsReporter final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      GetOutputStream() << fmt::format("{:<25} {}", run.run_name.function_name, run.report_label) << std::endl;
    }
  }
};

}  // namespace

int main(int argc, char** argv) {
  namespace bench = actorlife::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  bench::AddScalingBenchmarks();
  bench::AddNetworkBenchmarks();
  bench::AddSourceBenchmarks();
  bench::AddShapeBenchmarks();
  bench::AddPageBenchmarks();
  bench::AddActorBenchmarks();
  bench::AddCollectorBenchmarks();
  bench::AddMarkingBenchmarks();
  try {
    FindingsReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
  } catch (const std::exception& error) {
    std::cerr << "a benchmark did not do its work: " << error.what() << '\n';
    return 1;
  }
}
