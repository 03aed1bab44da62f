#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/running.hpp"
#include "cli/trace_output.hpp"
#include "sizing/print.hpp"

#include <actorlife/base/text.hpp>

namespace actorlife::cli {
namespace {

struct SizeRequest {
  std::string input{};
  std::string class_name{};
  double miss_rate = 0;
  std::uint64_t seeds = 5;
  std::vector<std::size_t> sizes{};
  std::string format{};
  std::string output{};
  RunFlags run{};
};

std::string ChooseClass(const scenario::Scenario& scenario, const Input& input) {
  const std::vector<std::string> classes = scenario.GetActorClasses();
  std::vector<std::string> pooled;
  for (const std::string& name : classes) {
    if (scenario::FindPool(scenario, name)) pooled.push_back(name);
  }
  if (pooled.size() == 1) return pooled.front();
  throw InputError({input.GetName()}, "say which class to size, with --class: " +
                                          detail::Join(pooled.empty() ? classes : pooled, ", ") + ".");
}

ExitStatus Execute(const SizeRequest& request, const Console& console) {
  RefuseToReplace(request.input, request.output);
  Input input(request.input, console, request.run.max_file_size);
  const scenario::Scenario scenario = input.ReadScenario();
  Output output(request.output, console);
  Progress progress(console);
  const sizing::Sweep sweep = sizing::SweepSizes(
      scenario, {.class_name = request.class_name.empty() ? ChooseClass(scenario, input) : request.class_name,
                 .miss_rate = request.miss_rate,
                 .seeds = request.seeds,
                 .sizes = request.sizes,
                 .run = ToRunOptions(request.run),
                 .on_progress = [&](std::string_view text) { progress.Show(text); }});
  progress.Erase();
  sizing::Print(sweep, ChooseFormat(request.format, request.output, sizing::FormatNames()), output.Stream());
  output.Commit();

  Warn(console, sweep.warnings);
  if (sweep.diagnostics.empty()) return ExitStatus::Ok;
  for (const std::string& failure : DescribeFailures({.unexpected_diagnostics = sweep.diagnostics})) {
    Say(console.err, failure);
  }
  return ExitStatus::Failed;
}

}  // namespace

CommandDefinition DefineSize() {
  CommandBuilder command("size", "Compare pool sizes for a scenario, and recommend one",
                         "  actorlife size pool-size --class Spark\n"
                         "  actorlife size pool-size --class Spark --miss-rate 1% --format csv");
  auto& request = command.Executes<SizeRequest>(Execute);
  command.Text("INPUT", "", request.input, "A sample's name, a scenario (.yaml), or - for standard input")
      .Required()
      .OfferInputs();
  command.Text("--class", "NAME", request.class_name, "The actor class; may be left out if just one has a pool");
  command.Value("--miss-rate", "SHARE", "The share of spawns that may find the pool empty, as 0.01 or 1% (0)",
                [&request](const std::string& text) { request.miss_rate = ParseShare("--miss-rate", text); });
  command.Count("--seeds", request.seeds, 1, "How many random seeds to run, from random_seed up, if it has ranges (5)");
  command.Value("--sizes", "N,N", "The sizes to show, in place of a spread around the peak",
                [&request](const std::string& text) {
                  for (const std::string& size : SplitAtCommas(text)) {
                    request.sizes.push_back(ParseCount("--sizes", size, 1, SIZE_MAX));
                  }
                });
  command.Format(request.format, sizing::FormatNames());
  command.Output(request.output);
  command.Running(request.run);
  return command.Finish();
}

}  // namespace actorlife::cli
