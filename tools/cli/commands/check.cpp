#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/problems.hpp"
#include "scenario/marking_key.hpp"
#include "scenario/model/model.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>

namespace actorlife::cli {
namespace {

struct CheckRequest {
  std::vector<std::string> paths{};
  std::string format{};
  bool strict = false;
  std::optional<std::uint64_t> max_file_size{};
};

/// Throws what is wrong with a marking key, and gives nothing for a sound one.
std::optional<scenario::Scenario> ReadUnlessAKey(Input& input) {
  try {
    return input.ReadScenario();
  } catch (const scenario::KeyIsNoScenario& key) {
    std::ignore = scenario::ParseKey(key.GetText(), input.GetName());
    return std::nullopt;
  }
}

ExitStatus CheckOne(const FoundInput& found, const CheckRequest& request, const Console& console,
                    std::vector<Problem>& problems) {
  std::string name = found.name;
  try {
    if (!found.fault.empty()) throw InputError({name}, found.fault);
    Input input(name, console, request.max_file_size);
    name = input.GetName();
    const std::optional<scenario::Scenario> scenario = ReadUnlessAKey(input);
    if (!scenario) return ExitStatus::Ok;
    const std::vector<std::string> warnings = scenario::Check(*scenario);
    for (const std::string& warning : warnings) problems.push_back(Locate(name, "warning", warning));
    return !warnings.empty() && (request.strict || scenario->GetModel().strict) ? ExitStatus::Failed : ExitStatus::Ok;
  } catch (const Error& error) {
    for (Problem& problem : ListProblems(name, error)) problems.push_back(std::move(problem));
    return ExitStatus::Refused;
  }
}

std::string ProblemsAsJson(const std::vector<Problem>& problems) {
  std::vector<std::string> rows;
  rows.reserve(problems.size());
  for (const Problem& problem : problems) {
    const auto& [file, line, column] = problem.position;
    rows.push_back(fmt::format(R"({{"file": {}, "line": {}, "column": {}, "severity": "{}", "message": {}}})",
                               JsonString(file), line, column, problem.severity, JsonString(problem.message)));
  }
  return JsonArray(rows) + '\n';
}

ExitStatus Execute(const CheckRequest& request, const Console& console) {
  std::vector<FoundInput> inputs = ExpandFolders(request.paths);
  std::erase_if(inputs, [](const FoundInput& input) { return !input.passed_over.empty(); });
  std::vector<Problem> problems;
  ExitStatus worst = ExitStatus::Ok;
  for (const FoundInput& input : inputs) worst = std::max(worst, CheckOne(input, request, console, problems));
  // What has no place is put at the file's start, so that an editor can show it.
  for (Problem& problem : problems) {
    problem.position.line = std::max<std::size_t>(problem.position.line, 1);
    problem.position.column = std::max<std::size_t>(problem.position.column, 1);
  }

  if (request.format == "json") {
    console.out << ProblemsAsJson(problems);
    return worst;
  }
  std::size_t errors = 0;
  for (const Problem& problem : problems) {
    Say(console.out, fmt::format("{}: {}: {}", ToString(problem.position), problem.severity, problem.message));
    if (problem.severity == "error") ++errors;
  }
  console.out.flush();
  Say(console.err, fmt::format("Checked {}: {}, {}.", detail::CountOf(inputs.size(), "file"),
                               detail::CountOf(errors, "error"), detail::CountOf(problems.size() - errors, "warning")));
  return worst;
}

}  // namespace

CommandDefinition DefineCheck() {
  static constexpr auto kFormats = std::to_array<std::string_view>({"text", "json"});
  CommandBuilder command("check", "Find the mistakes in scenarios and levels, without running them",
                         "  actorlife check door.yaml\n"
                         "  actorlife check scenarios --format json");
  auto& request = command.Executes<CheckRequest>(Execute);
  command
      .Texts("PATH", "", request.paths, "Scenarios, levels, folders to search for .yaml files, or - for standard input")
      .Required()
      .Repeated()
      .OfferFiles();
  command.Format(request.format, kFormats, "text");
  command.Strict(request.strict);
  command.MaxFileSize(request.max_file_size);
  return command.Finish();
}

}  // namespace actorlife::cli
