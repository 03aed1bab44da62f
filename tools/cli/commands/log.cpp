#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/result_file.hpp"
#include "cli/trace_output.hpp"

#include <actorlife/base/scan.hpp>

namespace actorlife::cli {
namespace {

struct LogRequest {
  std::string file{};
  std::string result{};
  std::vector<std::string> patterns{};
  std::optional<std::uint64_t> max_file_size{};
  bool strict = false;
  TraceFlags trace{};
};

ExitStatus ShowLog(const LogRequest& request, const Console& console) {
  RefuseToReplace(request.file, request.trace.output);
  Input input(request.file, console, request.max_file_size);
  // A page gets passed on, so its heading leaves out the folders of this machine.
  TraceOutput output(request.trace, console, std::string(detail::scan::AfterLast(input.GetName(), "/\\")));
  const unreal_log::LogSummary summary = input.ReadLog(output, request.patterns);
  std::vector<report::Remark> remarks;
  for (const auto& [kind, line, text] : unreal_log::ListRemarks(summary)) remarks.push_back({kind, line, text});
  output.SetRemarks(remarks);
  output.Finish("\n");
  unreal_log::WriteSummary(summary, output.OwnsStandardOutput() ? console.err : console.out);
  if (request.strict && output.FailOnWarnings()) return ExitStatus::Failed;
  if (summary.refusal) throw InputError(*summary.refusal);
  return summary.violation_count == 0 ? ExitStatus::Ok : ExitStatus::Failed;
}

ExitStatus Execute(const LogRequest& request, const Console& console) {
  return ResultFile(request.file)
      .WriteAfter([&] { return ShowLog(request, console); }, request.result, request.trace.output, console);
}

}  // namespace

CommandDefinition DefineLog() {
  CommandBuilder command("log", "Read the callbacks out of an Unreal log, and check their order",
                         "  actorlife log MyGame.log\n"
                         "  actorlife log MyGame.log -o log.html\n"
                         "  actorlife log MyGame.log --pattern 'who=(?P<object>\\S+) did=(?P<event>\\w+)'");
  auto& request = command.Executes<LogRequest>(Execute);
  command.Text("FILE", "", request.file, "The log, or - for standard input").Required().OfferFiles();
  command.Patterns(request.patterns);
  command.Trace(request.trace);
  command.Result(request.result);
  command.Strict(request.strict);
  command.MaxFileSize(request.max_file_size);
  return command.Finish();
}

}  // namespace actorlife::cli
