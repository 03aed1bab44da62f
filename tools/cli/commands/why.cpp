#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/running.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

namespace actorlife::cli {
namespace {

struct WhyRequest {
  std::string input{};
  std::string object{};
  std::optional<std::uint64_t> step{};
  RunFlags run{};
};

struct WhyAnswer {
  bool found = false;
  std::string text{};  ///< What follows the object's name or, if it was not found, a suggestion.
};

/// Thrown to skip the steps after the one asked about.
class Answered : public RunAborted {
 public:
  Answered() : RunAborted("answered") {}
};

std::string DrawPath(const RetentionPath& path) {
  std::string text;
  for (const RetentionPath::Step& step : path.steps) {
    const std::string object =
        fmt::format("{} ({}{}", step.object, step.class_name, step.pending_kill ? ", PendingKill)" : ")");
    text +=
        text.empty() ? fmt::format("\n  {}, {}", object, step.via) : fmt::format("\n    -{}-> {}", step.via, object);
  }
  return text;
}

struct StreamOutWatch final : TraceSink {
  void OnEvent(const TraceEvent& event) override { has_seen_one |= event.event == Event::StreamOut; }
  bool has_seen_one = false;
};

/// The world holds a level that is streamed out until a collection starts (rule E4), so a path may be about to break.
/// Only that collection can tell what it takes. Gives the answer if it takes this object.
std::optional<std::string> CollectStreamedOutLevels(Heap& heap, const Raw<Object>& reference) {
  Object* level = reference.Get();
  while (level != nullptr && level->GetClass().GetKind() != ObjectKind::Engine) level = level->GetOuter();
  const Weak<Object> own_level = level;
  heap.Collect();
  if (reference.Get() != nullptr && heap.WhyAlive(*reference.Get())) return std::nullopt;
  return fmt::format("is still in memory, but {} is streamed out: the next collection will free it.",
                     level != nullptr && !own_level ? "its level" : "the level that keeps it");
}

WhyAnswer Ask(scenario::RunView& run, const std::string& name, bool has_streamed_out) {
  const Raw<Object> reference = run.Find(name);
  if (reference.WasRecycled()) return {true, "has been recycled: that life is over, and its pool holds the memory."};
  if (reference.Status() == ReferenceStatus::Dangling) return {true, "has already been collected."};
  const Object* object = reference.Get();
  if (object == nullptr) return {false, detail::DidYouMean(name, run.GetNames())};

  const bool pending_kill = reference.Status() == ReferenceStatus::PendingKill;
  Heap& heap = run.GetEngine().GetHeap();
  if (has_streamed_out && heap.WhyAlive(*object)) {
    if (const std::optional<std::string> fate = CollectStreamedOutLevels(heap, reference)) return {true, *fate};
  }
  if (const std::optional<RetentionPath> path = heap.WhyAlive(*object)) {
    return {true,
            (pending_kill ? "is PendingKill, but a root still leads to it:" : "is alive, since a root leads to it:") +
                DrawPath(*path)};
  }
  return {true, fmt::format("{}: the next collection will free it.",
                            pending_kill ? "is PendingKill, and nothing keeps it" : "has no path from a root")};
}

ExitStatus Execute(const WhyRequest& request, const Console& console) {
  Input input(request.input, console, request.run.max_file_size);
  const scenario::Scenario scenario = Vary(input.ReadScenario(), input, request.run.variation);
  if (request.step > scenario.CountSteps()) {
    throw InputError({input.GetName()}, fmt::format("there is no step {}: it has {}.", request.step.value_or(0),
                                                    detail::CountOf(scenario.CountSteps(), "step")));
  }

  // A bare level's own last step, with --pie, is the `stop` that frees what it is asked about.
  const bool ends_by_stopping = input.GetKind() == InputKind::Level && request.run.variation.pie;
  const std::optional<std::uint64_t> asked =
      ends_by_stopping ? request.step.value_or(scenario.CountSteps() - 1) : request.step;

  WhyAnswer answer;
  scenario::RunOptions options = ToRunOptions(request.run);
  StreamOutWatch watch;
  options.sinks = {&watch};
  options.judge = false;
  options.remember_all_names = true;
  if (asked) {
    options.after_step = [&](scenario::RunView& run, std::size_t step) {
      if (step != asked) return;
      answer = Ask(run, request.object, watch.has_seen_one);
      throw Answered();
    };
  } else {
    options.before_quit = [&](scenario::RunView& run) { answer = Ask(run, request.object, watch.has_seen_one); };
  }
  try {
    Warn(console, RunSeeded(scenario, request.run, options).warnings);
  } catch (const Answered&) {  // NOLINT(bugprone-empty-catch): the answer is in.
  }

  const std::string when = request.step ? "step " + std::to_string(*request.step) : "the last step";
  if (!answer.found) {
    throw InputError({input.GetName()},
                     fmt::format("after {} there is no object '{}'.{}", when, request.object, answer.text));
  }
  Say(console.out, fmt::format("After {}, {} {}", when, request.object, answer.text));
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineWhy() {
  CommandBuilder command("why", "Show what keeps an object in memory",
                         "  actorlife why world-leak Player\n"
                         "  actorlife why cycle Hen --step 4");
  auto& request = command.Executes<WhyRequest>(Execute);
  command.ScenarioInput(request.input);
  command.Text("OBJECT", "", request.object, "A name, a label, or a path such as Door.Hinge").Required();
  command.Count("--step", request.step, 1, "Answer after this step, counting from 1 (the last, before quitting)");
  command.Game(request.run.variation);
  command.Pie(request.run.variation);
  command.NoPools(request.run.variation);
  command.Seed(request.run.variation);
  command.Running(request.run);
  return command.Finish();
}

}  // namespace actorlife::cli
