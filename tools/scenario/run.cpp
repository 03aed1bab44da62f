#include "scenario/run.hpp"

#include "scenario/model/machines.hpp"
#include "scenario/run/evidence.hpp"
#include "scenario/run/interpreter.hpp"
#include "scenario/run/origin_stamp.hpp"
#include "scenario/run/possibilities.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/gc/host/heap_core.hpp>

#include <algorithm>
#include <set>

namespace actorlife::scenario {
namespace {

ClassId FindPoolableClass(const Scenario& scenario, const std::string& name) {
  const auto& classes = scenario.GetModel().classes;
  // From the end, so that the scenario's own class wins over a built-in one.
  for (ClassId type = classes.size(); type-- > 0;) {
    if (classes[type].name == name && classes[type].kind == ObjectKind::Actor && classes[type].is_known) return type;
  }
  throw InputError({scenario.GetModel().file},
                   detail::Printable(fmt::format("there is no actor class '{}' to pool.{}", name,
                                                 detail::DidYouMean(name, scenario.GetActorClasses()))));
}

std::vector<PoolSpec> PoolsFor(const Scenario& scenario, const RunOptions& options) {
  std::vector<PoolSpec> pools = options.no_pools ? std::vector<PoolSpec>() : scenario.GetModel().pools;
  for (const auto& [name, replacement] : options.pools) {
    const ClassId type = FindPoolableClass(scenario, name);
    std::erase_if(pools, [&](const PoolSpec& pool) { return pool.type == type; });
    if (replacement) pools.push_back({type, *replacement});
  }
  return pools;
}

void CheckLevels(const Model& model, Engine& engine, std::vector<std::string>& warnings) {
  for (const LevelDescription& level : model.levels) {
    const auto warn = [&](std::string_view cause) {
      warnings.push_back(detail::Printable(fmt::format("level {}: {}", level.GetName(), cause)));
    };
    if (const std::vector<std::string> unknown = engine.CheckLevel(level).unknown_classes; !unknown.empty()) {
      warn(
          fmt::format("these classes are not known, so they load with no behaviour: {}. A scenario's class of the same "
                      "name gives them some.",
                      detail::Join(unknown, ", ")));
    }
    for (const std::string& warning : level.GetWarnings()) warn(warning);
    if (const std::size_t count = level.GetExternalReferenceCount(); count != 0) {
      warn(fmt::format("{} to objects outside the file will load as null.", detail::CountOf(count, "reference")));
    }
  }
}

std::vector<FailedExpectation> JudgeExpectations(const Model& model, const Trace& trace) {
  std::vector<FailedExpectation> failures;
  const std::vector<Verdict> verdicts = detail::JudgeAll(model.expectations, trace, PossibilitiesOf(model, trace));
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    if (verdicts[index].Holds()) continue;
    failures.push_back({model.expectation_positions[index], ToString(model.expectations[index]),
                        verdicts[index].message, index, verdicts[index].seq});
  }
  return failures;
}

void FailOnWarnings(const Model& model, RunResult& result) {
  const auto fail = [&](std::string_view which, std::string_view message) {
    const SourcePosition whole_file{model.file};
    result.failures.push_back(
        {whole_file, "strict", fmt::format("A strict run allows no warning, but got {}: {}", which, message)});
  };
  for (const std::string& warning : result.warnings) fail("this one", warning);
  std::set<FindingCode> reported;
  for (const Finding& warning : detail::UnexpectedAmong(result.raised_warnings, model.expectations)) {
    if (reported.insert(warning.code).second) fail(ToString(warning.code), detail::Printable(warning.message));
  }
}

}  // namespace

RunResult Run(const Scenario& scenario, const RunOptions& options) {
  const Model& model = scenario.GetModel();
  if (!model.origins.empty() && !options.sinks.empty() && !options.before_action) {
    OriginStamp stamp(model, options.sinks);
    RunOptions stamped = options;
    stamped.sinks = {&stamp};
    stamped.before_action = [&](const Action& action) { stamp.BeforeAction(action); };
    return Run(scenario, stamped);
  }
  const bool judges = options.judge && !model.expectations.empty();
  CheckMachines(model, judges);
  const std::vector<PoolSpec> pools = PoolsFor(scenario, options);
  RunResult result{.warnings = model.warnings};
  Budget budget(options.limits, model.file);
  Evidence evidence(model.expectations, budget);
  Interpreter interpreter(model, options, budget);
  Engine& engine = interpreter.GetEngine();
  CheckLevels(model, engine, result.warnings);

  if (options.judge || !options.sinks.empty()) interpreter.AddSink(budget);
  if (judges) interpreter.AddSink(evidence);
  for (TraceSink* sink : options.sinks) interpreter.AddSink(*sink);
  engine.GetHeap().TraceState(options.trace_state);
  CoreOf(engine.GetHeap()).tracer.TraceChoices(options.trace_choices);
  interpreter.Play(pools, result);

  if (judges) result.failures = JudgeExpectations(model, evidence.GetTrace());
  result.unexpected_diagnostics =
      detail::UnexpectedAmong(interpreter.ListFindings(Severity::Diagnostic), model.expectations);
  result.raised_warnings = interpreter.ListFindings(Severity::Warning);
  if (options.strict || model.strict) FailOnWarnings(model, result);
  return result;
}

std::vector<std::string> Check(const Scenario& scenario) {
  const Model& model = scenario.GetModel();
  CheckMachines(model, true);
  const RunOptions options;
  Budget budget(options.limits, model.file);
  Interpreter interpreter(model, options, budget);
  std::vector<std::string> warnings = model.warnings;
  CheckLevels(model, interpreter.GetEngine(), warnings);
  return warnings;
}

std::optional<PoolOptions> FindPool(const Scenario& scenario, std::string_view class_name) {
  const Model& model = scenario.GetModel();
  for (const PoolSpec& pool : model.pools) {
    if (model.classes[pool.type].name == class_name) return pool.options;
  }
  return std::nullopt;
}

}  // namespace actorlife::scenario
