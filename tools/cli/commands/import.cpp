#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/game_source.hpp"
#include "cli/output.hpp"

namespace actorlife::cli {
namespace {

struct ImportRequest {
  std::vector<std::string> paths{};
  unreal_source::ImportOptions options{};
  std::string output{};
  std::optional<std::uint64_t> max_file_size{};
};

ExitStatus Execute(const ImportRequest& request, const Console& console) {
  for (const std::string& path : request.paths) RefuseToReplace(path, request.output);
  Output output(request.output, console);
  output.Stream() << unreal_source::Import(ReadOneGame(request.paths, console, request.max_file_size), request.options);
  output.Commit();
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineImport() {
  CommandBuilder command("import", "Write a game's own C++ as a scenario, to edit and run",
                         "  actorlife import MyGame/Source -o game.yaml\n"
                         "  actorlife import Source --class AHero --situation respawned");
  auto& request = command.Executes<ImportRequest>(Execute);
  command.SourcePaths(request.paths);
  command.Import(request.options);
  command.Output(request.output);
  command.MaxFileSize(request.max_file_size);
  return command.Finish();
}

}  // namespace actorlife::cli
