#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/game_source.hpp"
#include "cli/lint_formats.hpp"
#include "cli/platform.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

#include <algorithm>
#include <array>

namespace actorlife::cli {
namespace {

struct LintRequest {
  std::vector<std::string> paths{};
  std::string format{};
  bool strict = false;
  std::optional<std::uint64_t> max_file_size{};
};

struct LintTally {
  std::size_t files = 0;
  std::size_t classes = 0;
  std::size_t functions = 0;
  std::size_t unparsed = 0;
  std::size_t silenced = 0;

  void Add(const unreal_source::Project& project) {
    files += project.files.size();
    for (const auto& [name, type] : project.classes) classes += type.built_in ? 1U : 0U;
    functions += project.functions.size();
    for (const unreal_source::Function& function : project.functions) unparsed += function.is_parsed ? 0U : 1U;
  }
};

std::string SumUpLint(const LintTally& tally, std::size_t errors, std::size_t warnings) {
  std::string text =
      fmt::format("Read {}, with {} Unreal {} and {}", detail::CountOf(tally.files, "file"), tally.classes,
                  tally.classes == 1 ? "class" : "classes", detail::CountOf(tally.functions, "function"));
  if (tally.unparsed != 0) text += fmt::format(", of which {} did not parse", tally.unparsed);
  text += fmt::format(": {}, {}", detail::CountOf(errors, "error"), detail::CountOf(warnings, "warning"));
  if (tally.silenced != 0) text += fmt::format(", {} silenced", tally.silenced);
  if (tally.classes == 0) return text + ".\nNothing here extends one of Unreal's classes, so nothing was checked.";
  if (tally.functions == 0)
    return text + ".\nNo function has its body here, so nothing was checked. Name the .cpp files too.";
  return text +
         (errors + warnings == 0 ? ".\nOnly a few kinds of mistake are looked for, so there may be others." : ".");
}

ExitStatus Execute(const LintRequest& request, const Console& console) {
  std::vector<LintFinding> findings;
  std::size_t games = 0;
  std::vector<std::string> folders;
  LintTally tally;
  ForEachGame(request.paths, console, request.max_file_size, [&](const unreal_source::Project& project) {
    unreal_source::LintResult result = unreal_source::Lint(project);
    for (unreal_source::Mistake& mistake : result.mistakes) findings.push_back({std::move(mistake)});
    for (const std::string& unread : project.unread) Say(console.err, unread);
    tally.Add(project);
    tally.silenced += result.silenced.size();
    folders.resize(findings.size(), detail::FileNameOf(project.folder));
    ++games;
  });

  std::string paths;
  for (const std::string& path : request.paths) paths += ' ' + SpellArgument(path);
  for (std::size_t index = 0; index < findings.size(); ++index) {
    // `run` takes one game. A long list of files is said shorter by its folder too.
    const bool by_folder = (games > 1 || request.paths.size() > 4) && !folders[index].empty();
    const unreal_source::Mistake& mistake = findings[index].mistake;
    findings[index].command = fmt::format("actorlife run{} --class {} --situation {}",
                                          by_folder ? ' ' + SpellArgument(folders[index]) : paths, mistake.class_name,
                                          ToString(mistake.situation));
    for (const std::string& call : mistake.calls) findings[index].command += " --call " + call;
  }
  console.out << FormatFindings(findings, request.format);
  console.out.flush();

  const auto errors = static_cast<std::size_t>(
      std::count_if(findings.begin(), findings.end(), [](const LintFinding& each) { return each.mistake.is_error; }));
  Say(console.err, SumUpLint(tally, errors, findings.size() - errors));
  return (request.strict ? findings.size() : errors) != 0 ? ExitStatus::Failed : ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineLint() {
  static constexpr auto kFormats = std::to_array<std::string_view>({"text", "json", "sarif"});
  CommandBuilder command("lint", "Find lifecycle mistakes in a game's own C++",
                         "  actorlife lint MyGame/Source\n"
                         "  actorlife lint Source --format sarif > lifecycle.sarif\n\n"
                         "To silence a finding, end its line with `// actorlife: ignore CODE`.");
  auto& request = command.Executes<LintRequest>(Execute);
  command.SourcePaths(request.paths);
  command.Format(request.format, kFormats, "text");
  command.Strict(request.strict);
  command.MaxFileSize(request.max_file_size);
  return command.Finish();
}

}  // namespace actorlife::cli
