#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/samples.hpp"

#include <algorithm>

namespace actorlife::cli {
namespace {

struct ListRequest {};

ExitStatus Execute(const ListRequest& /*request*/, const Console& console) {
  std::size_t width = 0;
  for (const std::string& name : GetSampleNames()) width = std::max(width, name.size());
  for (const SampleGroup& group : GetSampleGroups()) {
    Say(console.out, group.heading);
    for (const std::string& name : group.names) {
      Say(console.out, name + std::string(width + 2 - name.size(), ' ') + LoadSample(name).GetTitle(), "  ");
    }
    Say(console.out, "");
  }
  Say(console.out, "`actorlife run NAME` runs one, and `actorlife new FILE --from NAME` writes it out to edit.");
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineList() {
  CommandBuilder command("list", "List the samples", "  actorlife list");
  command.Executes<ListRequest>(Execute);
  return command.Finish();
}

}  // namespace actorlife::cli
