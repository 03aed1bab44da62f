#include "report/diff.hpp"

#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/running.hpp"
#include "scenario/model/machines.hpp"

#include <fmt/format.h>
#include <actorlife/trace/pattern.hpp>
#include <actorlife/trace/unreal_names.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace actorlife::cli {
namespace {

struct DiffRequest {
  std::string first{};
  std::optional<std::string> second{};
  std::array<Variation, 2> sides{};
  std::vector<std::uint64_t> seeds{};  ///< Each plain --seed. Two are one for each side.
  std::vector<std::string> patterns{};
  std::vector<std::string> ignored{};
  std::vector<std::string> machines{};  ///< Each --machine. Two are one for each side.
  RunFlags run{};
  TraceFlags trace{};
};

/// Gives each side its own flags, and the plain ones where they make the comparison that the user must mean.
std::array<Variation, 2> ShareOutFlags(const DiffRequest& request, const Input& first, const Input& second) {
  if (request.seeds.size() > 2) throw Error("--seed may be given once, or once for each side.");
  std::array<Variation, 2> sides = request.sides;
  Variation plain = request.run.variation;
  if (request.seeds.size() == 1) plain.seed = request.seeds.front();
  for (std::size_t side = 0; request.seeds.size() == 2 && side < 2; ++side) {
    if (!sides.at(side).seed) sides.at(side).seed = request.seeds[side];
  }

  const auto apply = [&](Variation& side) {
    side = {side.pie || plain.pie, side.no_pools || plain.no_pools, side.seed ? side.seed : plain.seed, side.game};
  };
  const bool may_be_twins = &first == &second && request.machines.size() < 2;
  const bool twins = may_be_twins && sides[0] == sides[1];
  if (!twins && !first.IsRecording()) apply(sides[0]);
  // With two recordings this is a mistake, which RecordSide reports.
  if (!second.IsRecording() || first.IsRecording()) apply(sides[1]);
  // With --pie, say, the question is how the same game differs in the editor.
  const bool is_the_only_difference = may_be_twins && sides[0] == sides[1];
  const auto set_up = [&](Variation& side) {
    side.game |= plain.game;
    side.clients = plain.clients;
    side.dedicated = plain.dedicated;
  };
  if (!is_the_only_difference && !first.IsRecording()) set_up(sides[0]);
  if (!second.IsRecording() || first.IsRecording()) set_up(sides[1]);
  return sides;
}

/// As traces spell them, for A and for B.
std::array<std::string, 2> ReadMachines(const std::vector<std::string>& names) {
  if (names.size() > 2) throw Error("--machine may be given once, or once for each side.");
  const auto spell = [](const std::string& name) {
    const std::optional<std::size_t> machine = scenario::ParseMachine(name);
    if (!machine)
      throw Error(fmt::format("--machine takes Server or a client such as 'Client 1', and not '{}'.", name));
    return *machine == 0 ? std::string(detail::kServerName) : detail::ClientName(*machine);
  };
  if (names.empty()) return {};
  return {spell(names.front()), spell(names.back())};
}

std::vector<Event> FindIgnoredEvents(const std::vector<std::string>& names) {
  std::vector<Event> events;
  for (const std::string& name : names) {
    const std::optional<Event> event = FindEvent(name);
    if (!event)
      throw Error(fmt::format("--ignore takes the name of an event, and '{}' is none.{}", name, SuggestEvent(name)));
    events.push_back(*event);
  }
  return events;
}

/// Turns inputs into traces. It reads one that is given twice only once, since it may be a pipe.
class SideRecorder {
 public:
  explicit SideRecorder(const DiffRequest& request) : request_(request) {}

  void RecordSide(Input& input, const Variation& variation, report::DiffSide& side) {
    side.name = input.GetName() + SpellFlags(variation) + (side.machine.empty() ? "" : " on " + side.machine);
    if (!input.IsRecording()) return RunInto(side.trace, input, variation);
    if (variation != Variation{}) {
      throw InputError({input.GetName()}, std::string(Describe(input.GetKind())) + " is not run, so it cannot take" +
                                              SpellFlags(variation) + ".");
    }
    if (&input == last_input_) {
      for (std::size_t index = 0; index < last_trace_->Size(); ++index) side.trace.OnEvent(last_trace_->At(index));
    } else if (input.GetKind() == InputKind::Log) {
      if (const auto refusal = input.ReadLog(side.trace, request_.patterns).refusal) throw InputError(*refusal);
    } else {
      input.ReadSavedTrace(side.trace);
    }
    last_input_ = &input;
    last_trace_ = &side.trace;
  }

  [[nodiscard]] const std::vector<std::string>& GetWarnings() const { return warnings_; }

 private:
  void RunInto(TraceSink& trace, Input& input, const Variation& variation) {
    if (std::exchange(last_input_, &input) != &input || !scenario_) scenario_ = input.ReadScenario();
    RunFlags flags = request_.run;
    flags.variation = variation;
    scenario::RunOptions options = ToRunOptions(flags);
    options.sinks = {&trace};
    options.judge = false;
    for (const std::string& warning : RunSeeded(Vary(*scenario_, input, variation), flags, options).warnings) {
      if (std::find(warnings_.begin(), warnings_.end(), warning) == warnings_.end()) warnings_.push_back(warning);
    }
  }

  const DiffRequest& request_;
  const Input* last_input_ = nullptr;
  const report::StoredTrace* last_trace_ = nullptr;
  std::optional<scenario::Scenario> scenario_;
  std::vector<std::string> warnings_;
};

ExitStatus Execute(const DiffRequest& request, const Console& console) {
  const std::string second_name = request.second.value_or(request.first);
  for (const std::string& name : {request.first, second_name}) RefuseToReplace(name, request.trace.output);
  const std::vector<Event> ignored = FindIgnoredEvents(request.ignored);
  // A log that needs a pattern may look like nothing else.
  const InputKind in_doubt = request.patterns.empty() ? InputKind::Scenario : InputKind::Log;
  Input first(request.first, console, request.run.max_file_size, in_doubt);
  std::optional<Input> other;
  Input& second =
      second_name == request.first ? first : other.emplace(second_name, console, request.run.max_file_size, in_doubt);
  const std::array<Variation, 2> variations = ShareOutFlags(request, first, second);
  const std::array<std::string, 2> machines = ReadMachines(request.machines);
  if (!request.second && variations[0] == variations[1] && machines[0] == machines[1]) {
    throw Error(
        "diff needs a second input, or a flag that changes the second run: --game, --pie, --no-pools or --seed.");
  }

  Output output(request.trace.output, console);
  std::array<report::DiffSide, 2> sides;
  sides[0].machine = machines[0];
  sides[1].machine = machines[1];
  SideRecorder recorder(request);
  recorder.RecordSide(first, variations[0], sides[0]);
  recorder.RecordSide(second, variations[1], sides[1]);
  const bool differ = report::WriteDiff(
      sides[0], sides[1], output.Stream(),
      {.colour = output.HasColour(), .all = request.trace.all, .only = request.trace.only, .ignored = ignored});
  output.Commit();
  Warn(console, recorder.GetWarnings());
  return differ ? ExitStatus::Failed : ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineDiff() {
  CommandBuilder command("diff", "Show where two runs part",
                         "  actorlife diff Hall.t3d --pie                loaded, against played in the editor\n"
                         "  actorlife diff pooling --no-pools            pooled, against unpooled\n"
                         "  actorlife diff door.yaml --seed 1 --seed 2   one order, against another\n"
                         "  actorlife diff editor.log packaged.log\n\n"
                         "When A and B are the same, --pie, --no-pools and --seed change B alone. Otherwise they\n"
                         "apply to each side that is run. --game, --clients and --dedicated apply to both, unless\n"
                         "nothing else would differ.");
  auto& request = command.Executes<DiffRequest>(Execute);
  command.Text("A", "", request.first, "Anything that `run` or `log` takes").Required().OfferInputs();
  command.Text("B", "", request.second, "The same; A again, if left out");
  command.Output(request.trace.output);
  command.Selection(request.trace);
  command.Value("--ignore", "EVENT",
                "Leave out these kinds of event, such as Warning,DropTimer, but not what they enclose",
                [&request](const std::string& text) {
                  for (const std::string& name : SplitAtCommas(text)) request.ignored.push_back(name);
                });
  command.Value("--machine", "NAME", "Compare only that machine, such as 'Client 1'; twice, for A and then B",
                [&request](const std::string& text) { request.machines.push_back(text); });
  command.Patterns(request.patterns);
  command.Game(request.run.variation);
  command.Network(request.run.variation);
  command.Pie(request.run.variation);
  command.NoPools(request.run.variation);
  command.Value("--seed", "N", "Shuffle the orders that Unreal does not promise; twice, for A and then B",
                [&request](const std::string& text) { request.seeds.push_back(ParseCount("--seed", text, 0)); });
  command.Running(request.run);
  command.StartGroup("For one side");
  for (const auto& [prefix, side] :
       {std::pair{"--a", &request.sides.front()}, std::pair{"--b", &request.sides.back()}}) {
    const std::string alone = side == &request.sides.front() ? " for A alone" : " for B alone";
    command.Flag(std::string(prefix) + "-game", side->game, "--game" + alone);
    command.Flag(std::string(prefix) + "-pie", side->pie, "--pie" + alone);
    command.Flag(std::string(prefix) + "-no-pools", side->no_pools, "--no-pools" + alone);
    command.Count(std::string(prefix) + "-seed", side->seed, 0, "--seed" + alone);
  }
  return command.Finish();
}

}  // namespace actorlife::cli
