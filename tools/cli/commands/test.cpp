#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/file_kind.hpp"
#include "cli/folders.hpp"
#include "cli/junit.hpp"
#include "cli/marking.hpp"
#include "cli/output.hpp"
#include "cli/running.hpp"
#include "report/detail/terminal.hpp"
#include "scenario/model/model.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>
#include <chrono>

namespace actorlife::cli {
namespace {

struct TestRequest {
  std::vector<std::string> paths{};
  std::string junit{};
  bool per_expectation = false;
  std::optional<std::string> key{};
  bool require_expect = false;
  RunFlags run{};
};

void RecordVerdict(const scenario::RunResult& result, TestOutcome& outcome, const Console& console) {
  Warn(console, result.warnings);
  if (!result.Passed()) {
    outcome.status = ExitStatus::Failed;
    outcome.message = detail::Join(DescribeFailures(result), "\n");
  } else if (outcome.expectations.empty()) {
    outcome.message = "It has no 'expect', so only diagnostics were checked.";
  }
  if (const std::string note = NoteWarnings(result); result.Passed() && !note.empty()) {
    outcome.message += (outcome.message.empty() ? "" : " ") + note;
  }
}

void JudgeByItself(Input& input, const TestRequest& request, TestOutcome& outcome, const Console& console) {
  const scenario::Scenario scenario = input.ReadScenario();
  outcome.title = scenario.GetTitle();
  for (const Expectation& expectation : scenario.GetModel().expectations) {
    outcome.expectations.push_back({.text = ToString(expectation)});
  }
  scenario::RunResult result = RunSeeded(scenario, request.run, ToRunOptions(request.run));
  if (request.require_expect && outcome.expectations.empty()) {
    const SourcePosition file{outcome.name};
    result.failures.push_back({file, "expect", "It expects nothing, and --require-expect asks for an 'expect'."});
  }
  RecordVerdict(result, outcome, console);
  for (const scenario::FailedExpectation& failure : result.failures) {
    if (failure.index) outcome.expectations.at(*failure.index).failure = failure.message;
  }
  std::erase_if(result.failures, [](const scenario::FailedExpectation& failure) { return failure.index.has_value(); });
  outcome.other_failures = detail::Join(DescribeFailures(result), "\n");
}

void RecordMarks(const Marks& marks, TestOutcome& outcome, const Console& console) {
  outcome.title = marks.title;
  RecordVerdict(marks.result, outcome, console);
  if (marks.seed)
    outcome.message.insert(0, fmt::format("It fails only in another order, such as --seed {}.\n", *marks.seed));
  bool meets_a_goal = false;
  for (std::size_t index = 0; index < marks.goals.size(); ++index) {
    outcome.expectations.at(index).failure = marks.goals[index].failure;
    meets_a_goal = meets_a_goal || marks.goals[index].failure.empty();
  }
  outcome.other_failures = marks.clean_run.failure;
  // Otherwise an exercise that is handed in untouched would earn this mark.
  if (!meets_a_goal && outcome.other_failures.empty()) outcome.other_failures = "It earns none of the other marks.";
}

TestOutcome TestOne(const FoundInput& found, const std::optional<scenario::MarkingKey>& key, const TestRequest& request,
                    const Console& console) {
  const auto start = std::chrono::steady_clock::now();
  TestOutcome outcome{.name = found.name};
  // A file that cannot be read loses every mark of the key's.
  if (key) {
    for (const std::string& goal : key->goals) outcome.expectations.push_back({.text = goal});
  }
  if (!found.passed_over.empty()) {
    outcome.is_passed_over = true;
    outcome.message = found.passed_over;
    return outcome;
  }
  try {
    if (!found.fault.empty()) throw InputError({found.name}, found.fault);
    Input input(found.name, console, request.run.max_file_size);
    if (key) {
      RecordMarks(MarkAnswer(input, *key, request.run), outcome, console);
    } else {
      JudgeByItself(input, request, outcome, console);
    }
  } catch (const Error& error) {
    outcome.status = ExitStatus::Refused;
    outcome.message = DescribeError(error);
  }
  outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return outcome;
}

std::optional<scenario::MarkingKey> ReadKey(const TestRequest& request) {
  if (!request.key) return std::nullopt;
  if (request.key->empty()) throw Error("--expect was given an empty name.");
  RefuseToReplace(*request.key, request.junit);
  scenario::LoadOptions options;
  options.max_file_size = request.run.max_file_size.value_or(options.max_file_size);
  return scenario::LoadKey(PathOf(*request.key), options);
}

void PrintOutcome(const TestOutcome& outcome, std::ostream& stream, bool colour) {
  constexpr std::array<std::string_view, 3> kVerdicts = {"pass  ", "FAIL  ", "ERROR "};
  const report::Style style = outcome.status == ExitStatus::Ok ? report::Style::Green : report::Style::Alarm;
  const std::string_view verdict = kVerdicts.at(static_cast<std::size_t>(outcome.status));
  stream << (outcome.is_passed_over ? "skip  " : report::Styled(verdict, style, colour))
         << detail::Printable(outcome.name) << '\n';
  if (!outcome.message.empty()) Say(stream, outcome.message, "      ");
  stream.flush();
}

ExitStatus Execute(const TestRequest& request, const Console& console) {
  RequireSeedToShuffle(request.run);
  if (request.per_expectation && request.junit.empty()) throw Error("--per-expectation needs --junit FILE.");
  const std::optional<scenario::MarkingKey> key = ReadKey(request);
  std::vector<FoundInput> inputs = ExpandFolders(request.paths, request.key.value_or(""));
  // The last run's report may lie among the answers.
  std::erase_if(inputs, [&](const FoundInput& input) {
    return !input.passed_over.empty() && IsSameFile(input.name, request.junit);
  });
  for (const FoundInput& input : inputs) RefuseToReplace(input.name, request.junit);
  std::optional<Output> junit;
  if (!request.junit.empty()) junit.emplace(request.junit, console);
  const bool xml_takes_the_output = junit && junit->IsStandardOutput();
  std::ostream& stream = xml_takes_the_output ? console.err : console.out;

  std::vector<TestOutcome> outcomes;
  ExitStatus worst = ExitStatus::Ok;
  for (const FoundInput& input : inputs) {
    outcomes.push_back(TestOne(input, key, request, console));
    PrintOutcome(outcomes.back(), stream, console.colour && !xml_takes_the_output);
    worst = std::max(worst, outcomes.back().status);
  }

  const auto count = [&](ExitStatus status) { return std::to_string(CountOutcomes(outcomes, status)); };
  const std::size_t skipped = CountPassedOver(outcomes);
  Say(stream, fmt::format("\n{} passed, {} failed{}{}", count(ExitStatus::Ok), count(ExitStatus::Failed),
                          worst == ExitStatus::Refused ? ", " + count(worst) + " could not be run" : "",
                          skipped == 0 ? "" : fmt::format(", {} passed over", skipped)));
  if (junit) {
    WriteJUnit(outcomes, junit->Stream(), request.per_expectation);
    junit->Commit();
  }
  return worst;
}

}  // namespace

CommandDefinition DefineTest() {
  CommandBuilder command("test", "Run scenarios, and report on their expectations",
                         "  actorlife test door.yaml\n"
                         "  actorlife test scenarios --junit results.xml\n"
                         "  actorlife test answers --expect key.yaml     mark a class's answers");
  auto& request = command.Executes<TestRequest>(Execute);
  command.Texts("PATH", "", request.paths, "Scenarios, samples, or folders to search for .yaml files")
      .Required()
      .Repeated()
      .OfferInputs();
  const auto read_key = [&request](const std::string& text) {
    if (request.key) throw Error("--expect takes one key. Put all the expectations in one file.");
    request.key = text;
  };
  command.Value("--expect", "KEY", "Judge each by this file's expectations, in place of its own", read_key)
      .OfferFiles();
  command.Flag("--require-expect", request.require_expect, "Fail a scenario that has no expectations");
  command.OutputFile("--junit", request.junit, "Also write the results as JUnit XML");
  command.Flag("--per-expectation", request.per_expectation, "In that XML, make each expectation a case, with times");
  command.NoPools(request.run.variation);
  command.Seed(request.run.variation);
  command.ShuffleComponents(request.run);
  command.Strict(request.run.strict);
  command.Running(request.run);
  return command.Finish();
}

}  // namespace actorlife::cli
