#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/exercises.hpp"
#include "cli/json.hpp"
#include "cli/marking.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

#include <algorithm>
#include <array>
#include <ostream>

namespace actorlife::cli {
namespace {

struct ExerciseRequest {
  std::optional<std::string> name{};
  std::optional<std::string> answer{};
  std::string output{};
  std::string format{};
};

/// What a student may know of a mark. The key's own message is left out, since it could give the answer away.
struct GoalStatus {
  std::string text{};
  bool is_met = false;
  std::optional<std::uint64_t> seed{};
};

void PrintExercises(const Console& console) {
  for (const Exercise& exercise : ListExercises()) {
    const std::string title = scenario::ParseScenario(exercise.start, exercise.folder).GetTitle();
    Say(console.out, fmt::format("{:>4}  {}", exercise.number, title));
  }
  Say(console.out,
      "\n`actorlife exercise N -o FILE` writes one out to mend, and `actorlife exercise N FILE` checks it.");
}

Exercise FindExercise(const std::string& name) {
  const std::vector<Exercise> exercises = ListExercises();
  for (const Exercise& exercise : exercises) {
    if (name == exercise.number || name == exercise.folder) return exercise;
  }
  throw Error(fmt::format("there is no exercise '{}'. Give a number from 1 to {} first, as in `actorlife exercise 1`.",
                          name, exercises.size()));
}

/// The evidence goes in a comment, so that the student has one file.
void WriteStart(const Exercise& exercise, const std::string& output, const Console& console) {
  std::string text;
  detail::LineReader lines(exercise.evidence, exercise.folder);
  while (const auto line = lines.Next()) text += line->empty() ? "#\n" : fmt::format("# {}\n", *line);
  text += fmt::format("{}{}", text.empty() ? "" : "\n", exercise.start);
  if (output.empty() || output == "-") {
    console.out << text;
    return;
  }
  WriteNewFile(PathOf(output), text);
  Say(console.out, fmt::format("Wrote {0}\nRun it with: actorlife run {1}\nCheck it with: actorlife exercise {2} {1}",
                               output, SpellArgument(output), exercise.number));
}

std::vector<GoalStatus> CheckGoals(const Exercise& exercise, Input& answer) {
  const scenario::MarkingKey key = scenario::ParseKey(exercise.key, exercise.folder + "/key.yaml");
  const Marks marks = MarkAnswer(answer, key, {});
  std::vector<GoalStatus> goals;
  goals.reserve(key.goals.size());
  for (std::size_t index = 0; index < key.goals.size(); ++index) {
    goals.push_back({key.goals[index], marks.goals[index].failure.empty(), marks.goals[index].seed});
  }
  if (!marks.clean_run.failure.empty()) goals.push_back({"The run raises no diagnostic.", false, marks.clean_run.seed});
  return goals;
}

void PrintGoalsAsJson(const std::vector<GoalStatus>& goals, const Console& console) {
  std::vector<std::string> rows;
  rows.reserve(goals.size());
  for (const auto& [text, is_met, seed] : goals) {
    rows.push_back(fmt::format(R"({{"goal": {}, "met": {}, "seed": {}}})", JsonString(text), is_met, JsonNumber(seed)));
  }
  console.out << JsonArray(rows) << '\n';
}

void PrintGoals(const std::vector<GoalStatus>& goals, const Console& console) {
  for (const auto& [text, is_met, seed] : goals) {
    Say(console.out, (is_met ? "met      " : "not yet  ") + text);
    if (seed) Say(console.out, fmt::format("         That holds in the default order, but not with --seed {}.", *seed));
  }
}

ExitStatus Execute(const ExerciseRequest& request, const Console& console) {
  if (request.answer && !request.output.empty())
    throw Error("-o writes an exercise's start, so give no ANSWER with it.");
  if (!request.answer && !request.format.empty()) throw Error("--format is for a check, so it needs N and ANSWER.");
  if (!request.name) {
    if (!request.output.empty())
      throw Error("-o needs the number of an exercise, as in `actorlife exercise 1 -o FILE`.");
    PrintExercises(console);
    return ExitStatus::Ok;
  }
  const Exercise exercise = FindExercise(*request.name);
  if (!request.answer) {
    WriteStart(exercise, request.output, console);
    return ExitStatus::Ok;
  }

  Input answer(*request.answer, console, std::nullopt);
  const std::vector<GoalStatus> goals = CheckGoals(exercise, answer);
  const bool is_solved = std::all_of(goals.begin(), goals.end(), [](const GoalStatus& goal) { return goal.is_met; });
  if (request.format == "json") {
    PrintGoalsAsJson(goals, console);
  } else {
    PrintGoals(goals, console);
    Say(console.out, is_solved ? fmt::format("\nExercise {} is solved.", exercise.number)
                               : "\n`actorlife run " + SpellArgument(*request.answer) + "` shows what happens.");
  }
  return is_solved ? ExitStatus::Ok : ExitStatus::Failed;
}

}  // namespace

CommandDefinition DefineExercise() {
  static constexpr auto kFormats = std::to_array<std::string_view>({"text", "json"});
  CommandBuilder command("exercise", "List the exercises, write one out, or check your answer to it",
                         "  actorlife exercise\n"
                         "  actorlife exercise 6 -o mine.yaml            the scenario to mend\n"
                         "  actorlife exercise 6 mine.yaml               which of its goals you have met");
  auto& request = command.Executes<ExerciseRequest>(Execute);
  command.Text("N", "", request.name, "The exercise's number");
  command.Text("ANSWER", "", request.answer, "Your scenario, or - for standard input").OfferFiles();
  command.OutputFile("-o,--output", request.output, "Write the start to this new file");
  command.Format(request.format, kFormats, "text");
  return command.Finish();
}

}  // namespace actorlife::cli
