#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/result_file.hpp"
#include "cli/running.hpp"
#include "explain/choices.hpp"
#include "scenario/model/model.hpp"
#include "scenario/open_conditions.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/trace/exploration.hpp>

#include <algorithm>
#include <mutex>

namespace actorlife::cli {
namespace {

struct ExploreRequest {
  std::string input{};
  std::uint64_t orders = 100;
  std::uint64_t first_seed = 1;
  unsigned jobs = 0;
  bool explain = false;
  std::string result{};
  RunFlags run{};
};

/// Without the excerpts of the trace, which would name actors that are not to blame.
std::string SummariseFailures(const scenario::RunResult& result) {
  std::vector<std::string> lines = DescribeFailures(result);
  for (std::string& line : lines) line = line.substr(0, line.find('\n'));
  return detail::Join(lines, "\n");
}

/// `all_warnings` gets one warning of each code that a passing order raised.
Exploration ExploreScenario(const scenario::Scenario& scenario, const ExploreRequest& request, const Console& console,
                            scenario::RunResult& all_warnings) {
  std::once_flag warned;
  std::mutex mutex;
  const auto trial = [&](Ordering& ordering) -> std::optional<std::string> {
    scenario::RunOptions options = ToRunOptions(request.run);
    options.ordering = &ordering;
    const scenario::RunResult result = scenario::Run(scenario, options);
    std::call_once(warned, [&] { Warn(console, result.warnings); });
    if (!result.Passed()) return SummariseFailures(result);
    const std::scoped_lock lock(mutex);
    std::vector<Finding>& kept = all_warnings.raised_warnings;
    for (const Finding& warning : result.raised_warnings) {
      const auto is_alike = [&](const Finding& other) { return other.code == warning.code; };
      if (std::none_of(kept.begin(), kept.end(), is_alike)) kept.push_back(warning);
    }
    return std::nullopt;
  };
  Progress progress(console);
  const auto on_progress = [&](std::uint64_t passed) {
    progress.Show(fmt::format("{} of {} orders pass", passed, request.orders));
  };
  return ExploreOrders(trial, {.orders = request.orders,
                               .first_seed = request.first_seed,
                               .threads = request.jobs,
                               .on_progress = on_progress});
}

/// Traces a run that is known to end, its choices included.
void Replay(const scenario::Scenario& scenario, const RunFlags& flags, TraceSink& sink) {
  scenario::RunOptions options = ToRunOptions(flags);
  options.sinks = {&sink};
  options.trace_choices = true;
  options.judge = false;
  options.limits.max_events = UINT64_MAX;
  RunSeeded(scenario, flags, options);
}

/// Finds what the editor calls the two objects of a dependence.
class LabelFinder final : public TraceSink {
 public:
  explicit LabelFinder(const OrderDependence& named) : named_(named), labelled_(named) {}

  void OnEvent(const TraceEvent& event) override {
    if (event.label.empty()) return;
    if (event.object == named_.earlier) labelled_.earlier = event.label;
    if (event.object == named_.later) labelled_.later = event.label;
  }

  [[nodiscard]] const OrderDependence& GetLabelled() const { return labelled_; }

 private:
  OrderDependence named_;
  OrderDependence labelled_;
};

/// Goes by labels, as a trace does. Two actors may share one, so the names follow.
std::string DescribeDependence(const OrderDependence& named, const scenario::Scenario& scenario,
                               const RunFlags& replay) {
  LabelFinder finder(named);
  Replay(scenario, replay, finder);
  const OrderDependence& labelled = finder.GetLabelled();
  std::vector<std::string> names;
  if (labelled.earlier != named.earlier) names.push_back(labelled.earlier + " is " + named.earlier);
  if (labelled.later != named.later) names.push_back(labelled.later + " is " + named.later);
  return "when " + ToString(labelled) + (names.empty() ? "" : " (" + detail::Join(names, ", ") + ")");
}

std::vector<std::string> ListNotVaried(const scenario::Scenario& scenario, const RunFlags& flags) {
  const scenario::Model& model = scenario.GetModel();
  std::vector<std::string> lines;
  if (!flags.shuffle_components) lines.emplace_back("the order of each actor's components (--shuffle-components)");
  lines.emplace_back("the order of timers and Delays that are due together, and of requests that wait together");
  lines.emplace_back("the frame rate, and the frame in which a level is loaded or shown");
  if (!flags.stress && !model.engine.heap.stress) lines.emplace_back("when collections come (--stress)");
  if (scenario.IsRandom()) lines.emplace_back("the scenario's random ranges (--random-seed)");
  if (!model.levels.empty()) lines.emplace_back("whether a level is opened or played in the editor (--pie)");
  if (!model.pools.empty()) lines.emplace_back("which idle actor a pool reuses, and whether it has one (--no-pools)");
  if (model.game) lines.emplace_back("the order in which players log in, start and travel");
  if (model.network) lines.emplace_back("the lag, and the order in which the clients' calls reach the server");
  return lines;
}

/// Says what would have let a dependence through.
void WarnOfWeakPass(const scenario::Scenario& scenario, const ExploreRequest& request, const Console& console) {
  constexpr std::uint64_t kEnoughSeeds = 10;
  if (scenario.CountExpectations() == 0) Warn(console, "with no 'expect', only a diagnostic could have failed.");
  for (const Expectation& expectation : scenario.GetModel().expectations) {
    const auto* expected = std::get_if<expect::Diagnostics>(&expectation);
    if (expected == nullptr || expected->codes.empty()) continue;
    Warn(console, fmt::format("'{}' also lets those pass where only an order raises them.", ToString(expectation)));
  }
  if (request.orders < kEnoughSeeds) {
    Warn(console, fmt::format("with {}, a dependence on one pair is missed once in {} tries.",
                              detail::CountOf(request.orders, "seed"), std::uint64_t{1} << request.orders));
  }
}

/// The choices of the model that the run which `replay` gives takes on trust.
std::string DescribeChoices(const scenario::Scenario& scenario, const RunFlags& replay) {
  explain::ChoiceList finder;
  Replay(scenario, replay, finder);
  return Describe(finder.List());
}

std::string SpellReplay(const ExploreRequest& request, std::optional<std::uint64_t> seed) {
  RunFlags typed = request.run;
  typed.variation.seed = seed;
  typed.shuffle_components = typed.shuffle_components && seed.has_value();
  return fmt::format("Replay it with: actorlife run {}{}", SpellArgument(request.input), SpellFlags(typed));
}

struct ConditionWarning {
  std::string message;
  std::uint64_t seed;
};

std::vector<ConditionWarning> ListOpenConditions(const scenario::Scenario& scenario, const ExploreRequest& request) {
  const ExplorationOptions seeds{.orders = request.orders, .first_seed = request.first_seed, .threads = request.jobs};
  std::vector<ConditionWarning> warnings;
  for (const scenario::OpenCondition& open : FindOpenConditions(scenario, ToRunOptions(request.run), seeds)) {
    RunFlags replay = request.run;
    replay.variation.seed = open.seed;
    const std::string message =
        fmt::format("{}: the condition '{}' depends on the order. It turns {} {}.", open.place, open.condition,
                    open.turns_true, DescribeDependence(open.dependence, scenario, replay));
    warnings.push_back({detail::Printable(message), open.seed});
  }
  return warnings;
}

ExitStatus ExploreInput(const ExploreRequest& request, const Console& console, ResultFile& result) {
  Input input(request.input, console, request.run.max_file_size);
  const scenario::Scenario scenario = Vary(input.ReadScenario(), input, request.run.variation);
  scenario::RunResult all_warnings;
  const Exploration exploration = ExploreScenario(scenario, request, console, all_warnings);

  RunFlags replay = request.run;
  replay.variation.seed = exploration.seed;
  const bool passed = exploration.outcome == Exploration::Outcome::Passed;
  const std::vector<ConditionWarning> conditions =
      passed || exploration.seed ? ListOpenConditions(scenario, request) : std::vector<ConditionWarning>();
  const bool fails_strictly = passed && !conditions.empty() && (replay.strict || scenario.GetModel().strict);
  std::string finding = ToString(exploration);
  if (exploration.dependence) finding = "fails " + DescribeDependence(*exploration.dependence, scenario, replay);
  if (fails_strictly) finding = "fails, since a strict run allows no condition that depends on the order";
  result.SetFinding(finding, fails_strictly ? conditions.front().seed : exploration.seed);
  Say(console.out, fmt::format("{} {}.", input.GetName(), finding));
  if (!passed) {
    Say(console.out, exploration.failure, "  ");
    Say(console.out, SpellReplay(request, exploration.seed));
  }
  for (const auto& [message, seed] : conditions) {
    result.AddWarning(message);
    Say(console.out, fmt::format("\nwarning: {}\n  {}", message, SpellReplay(request, seed)));
  }
  if (passed && !fails_strictly) {
    WarnOfWeakPass(scenario, request, console);
    const std::string warnings = NoteWarnings(all_warnings);
    if (!warnings.empty() && !replay.strict) Say(console.out, warnings);
    Say(console.out, "\nNot varied:");
    Say(console.out, detail::Join(ListNotVaried(scenario, request.run), "\n"), "  ");
  }
  if (request.explain) Say(console.out, "\n" + DescribeChoices(scenario, replay));
  return passed && !fails_strictly ? ExitStatus::Ok : ExitStatus::Failed;
}

ExitStatus Execute(const ExploreRequest& request, const Console& console) {
  ResultFile result(request.input);
  return result.WriteAfter([&] { return ExploreInput(request, console, result); }, request.result, {}, console);
}

}  // namespace

CommandDefinition DefineExplore() {
  CommandBuilder command("explore", "Look for code that counts on an order that Unreal does not promise",
                         "  actorlife explore editor-vs-packaged\n"
                         "  actorlife explore door.yaml --orders 1000");
  auto& request = command.Executes<ExploreRequest>(Execute);
  command.ScenarioInput(request.input);
  command.Count("--orders", request.orders, 1, "How many seeds to try (100)");
  command.Count("--first-seed", request.first_seed, 0, "The seed to start from (1)");
  command.Count<std::uint8_t>("--jobs", request.jobs, 1, "How many to try at once (one for each core)");
  command.Flag("--explain", request.explain, "Also list the choices of the model that the run rests on");
  command.Result(request.result);
  command.Game(request.run.variation);
  command.Network(request.run.variation);
  command.Pie(request.run.variation);
  command.NoPools(request.run.variation);
  command.ShuffleComponents(request.run);
  command.Strict(request.run.strict);
  command.Running(request.run);
  return command.Finish();
}

}  // namespace actorlife::cli
