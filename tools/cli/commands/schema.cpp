#include "scenario/schema.hpp"

#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace actorlife::cli {
namespace {

struct SchemaRequest {
  std::string output{};
};

ExitStatus Execute(const SchemaRequest& request, const Console& console) {
  Output output(request.output, console);
  output.Stream() << scenario::MakeSchema();
  output.Commit();
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineSchema() {
  CommandBuilder command("schema", "Print the JSON Schema of scenarios, for an editor",
                         "  actorlife schema -o actorlife.schema.json");
  auto& request = command.Executes<SchemaRequest>(Execute);
  command.Output(request.output);
  return command.Finish();
}

}  // namespace actorlife::cli
