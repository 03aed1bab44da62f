#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/game_source.hpp"
#include "cli/result_file.hpp"
#include "cli/running.hpp"
#include "cli/samples.hpp"
#include "cli/trace_output.hpp"
#include "cli/watch.hpp"
#include "report/detail/terminal.hpp"
#include "report/stored_trace.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

namespace actorlife::cli {
namespace {

struct RunRequest {
  std::optional<std::string> input{};
  std::vector<std::string> more_source{};  ///< Only C++ can come in several paths.
  unreal_source::ImportOptions import{};
  bool watch = false;
  bool no_quit = false;
  std::string result{};
  RunFlags run{};
  TraceFlags trace{};
};

/// The text goes under the trace, where a terminal leaves it in view.
std::string Postscript(const scenario::Scenario& scenario, const scenario::RunResult& result) {
  constexpr std::size_t kProseWidth = 100;
  std::vector<std::string> lines;
  if (const std::size_t count = scenario.CountExpectations(); count != 0 && result.Passed()) {
    lines.push_back(detail::CountOf(count, "expectation") + " met.");
  }
  if (const std::string& about = scenario.GetAbout(); !about.empty()) {
    lines.emplace_back();
    for (std::string& line : report::WrapText(about, kProseWidth)) lines.push_back(std::move(line));
  }
  return detail::Join(lines, "\n");
}

ExitStatus ShowSavedTrace(Input& input, const RunRequest& request, const Console& console) {
  RunFlags running = request.run;
  running.strict = false;
  if (const std::string flags = SpellFlags(running) + (request.no_quit ? " --no-quit" : ""); !flags.empty()) {
    throw InputError({input.GetName()}, "a saved trace is shown and not run, so it cannot take" + flags + ".");
  }
  TraceOutput output(request.trace, console, input.GetName());
  report::StoredTrace trace;  // Read whole, so that a bad line prints nothing.
  input.ReadSavedTrace(trace);
  for (std::size_t index = 0; index < trace.Size(); ++index) output.OnEvent(trace.At(index));
  output.Finish();
  return request.run.strict && output.FailOnWarnings() ? ExitStatus::Failed : ExitStatus::Ok;
}

/// Passes events on until it is closed.
class Shutter final : public TraceSink {
 public:
  explicit Shutter(TraceSink& sink) : sink_(&sink) {}
  void OnEvent(const TraceEvent& event) override {
    if (sink_ != nullptr) sink_->OnEvent(event);
  }
  void Close() { sink_ = nullptr; }

 private:
  TraceSink* sink_;
};

scenario::Scenario ImportScenario(Input& input, const RunRequest& request, const Console& console,
                                  const scenario::LoadOptions& loading) {
  const unreal_source::Project project = input.ReadSource(request.more_source, console);
  for (const unreal_source::SourceFile& file : project.files) {
    if (loading.on_file) loading.on_file(PathOf(file.name));
  }
  return scenario::ParseScenario(unreal_source::Import(project, request.import), "<import>");
}

void RefuseWhatIsForSource(const Input& input, const RunRequest& request) {
  if (!request.more_source.empty()) {
    throw Error(fmt::format("'{}' is one argument too many. See `actorlife run --help`.", request.more_source.front()));
  }
  if (request.import.class_name.empty() && !request.import.situation && request.import.calls.empty()) return;
  throw InputError(
      {input.GetName()},
      fmt::format("this is {}, and --class, --situation and --call are for a game's C++.", Describe(input.GetKind())));
}

ExitStatus RunOnce(RunRequest request, const Console& console, const scenario::LoadOptions& loading,
                   ResultFile& result_file) {
  const std::string argument = request.input.value_or(std::string(kTour));
  RefuseToReplace(argument, request.trace.output);
  if (std::error_code ignored;
      std::filesystem::is_directory(PathOf(argument), ignored) && !IsSample(argument) && !NamesGameSource(argument)) {
    throw InputError({argument},
                     "this is a folder with no .h or .cpp file. `actorlife test` runs a folder's scenarios.");
  }
  Input input(argument, console, request.run.max_file_size);
  const bool is_source = input.GetKind() == InputKind::Source;
  if (!is_source) RefuseWhatIsForSource(input, request);
  if (is_source && !request.trace.all) request.trace.brief = true;
  if (input.GetKind() == InputKind::SavedTrace) return ShowSavedTrace(input, request, console);

  RequireSeedToShuffle(request.run);
  const scenario::Scenario scenario =
      Vary(is_source ? ImportScenario(input, request, console, loading) : input.ReadScenario(loading), input,
           request.run.variation);
  TraceOutput output(request.trace, console, scenario.GetTitle(), scenario.GetAbout());
  scenario::RunOptions options = ToRunOptions(request.run);
  Shutter shutter(output);
  options.sinks = {&shutter, &result_file};
  if (request.no_quit) {
    // The quit still runs, so that the verdict is the same as without the flag.
    options.after_step = [&](scenario::RunView& /*run*/, std::size_t step) {
      if (step == scenario.CountSteps()) shutter.Close();
    };
    if (scenario.CountSteps() == 0) options.before_quit = [&](scenario::RunView& /*run*/) { shutter.Close(); };
  }
  options.trace_state = output.NeedsState();
  options.trace_choices = output.NeedsChoices();
  const scenario::RunResult result = RunSeeded(scenario, request.run, options);
  result_file.AddVerdict(result);
  output.Finish(Postscript(scenario, result));

  Warn(console, result.warnings);
  for (const std::string& failure : DescribeFailures(result)) Say(console.err, failure);
  return result.Passed() ? ExitStatus::Ok : ExitStatus::Failed;
}

ExitStatus Execute(const RunRequest& request, const Console& console) {
  const std::string argument = request.input.value_or(std::string(kTour));
  const auto run = [&](const scenario::LoadOptions& loading) {
    ResultFile result(argument);
    return result.WriteAfter([&] { return RunOnce(request, console, loading, result); }, request.result,
                             request.trace.output, console);
  };
  return request.watch ? Watch(argument, console, run) : run({});
}

}  // namespace

CommandDefinition DefineRun() {
  CommandBuilder command("run", "Run a sample, a scenario, a level or a game's C++, and print its trace",
                         "  actorlife run                                a short tour\n"
                         "  actorlife run deferred-spawn --explain\n"
                         "  actorlife run Hall.t3d --pie --only 'BP_Door*'\n"
                         "  actorlife run Hall.t3d --game                with a game mode and a player\n"
                         "  actorlife run MyGame/Source --situation respawned\n"
                         "  actorlife run pooling -o pooling.html        a page that steps through the run\n"
                         "  actorlife run saved.jsonl --format mermaid");
  auto& request = command.Executes<RunRequest>(Execute);
  const auto read_input = [&request](const std::string& text) {
    if (request.input) return request.more_source.push_back(text);
    request.input = text;
  };
  command
      .Value("INPUT", "", "A sample, a .yaml, .t3d or saved .jsonl file, C++ files or folders, or - for standard input",
             read_input)
      .Repeated()
      .OfferInputs();
  command.Trace(request.trace);
  command.Result(request.result);
  command.Flag("--brief", request.trace.brief,
               "Show only the scenario's own hooks, functions, prints and findings, in their context");
  command.Flag("--watch", request.watch, "Run again whenever a file that it reads is saved, until Ctrl+C");
  command.Flag("--no-quit", request.no_quit,
               "Leave the quit after the last step out of the trace, though not out of the verdict");
  command.Flag("--state", request.trace.state, "Also trace changes to values and references");
  command.Game(request.run.variation);
  command.Network(request.run.variation);
  command.Pie(request.run.variation);
  command.NoPools(request.run.variation);
  command.Seed(request.run.variation);
  command.ShuffleComponents(request.run);
  command.Strict(request.run.strict);
  command.Running(request.run);
  command.StartGroup("For a game's C++");
  command.Import(request.import);
  return command.Finish();
}

}  // namespace actorlife::cli
