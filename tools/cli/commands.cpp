#include "cli/commands.hpp"

#include "cli/arguments.hpp"
#include "cli/trace_output.hpp"

#include <fmt/format.h>
#include <actorlife/base/output.hpp>
#include <actorlife/base/text.hpp>
#include <actorlife/base/text_file.hpp>

namespace actorlife::cli {
namespace {

constexpr const char* kProgramFooter = R"(Examples:
  actorlife run                                a short tour
  actorlife run deferred-spawn --explain       a sample, with a line on each callback
  actorlife explain E3                         a rule, its evidence and its place in the source
  actorlife run Hall.t3d --pie                 your own level, played in the editor
  actorlife new door.yaml --from spawn         a scenario to edit
  actorlife explore editor-vs-packaged         find code that counts on an order
  actorlife lint MyGame/Source                 find lifecycle mistakes in a game's C++
  actorlife log MyGame.log                     check a log from the real engine

`actorlife COMMAND --help` describes a command.
Exit status: 0 all is well; 1 an expectation failed, an unexpected diagnostic was raised, a warning was
raised under --strict, the runs differ, or log or lint found a mistake; 2 the input or the call is
wrong, or past a limit.)";

/// Such a message starts with the place that it is about, which editors can jump to.
bool StartsWithAPlace(const std::exception& error) {
  return dynamic_cast<const InputError*>(&error) != nullptr || dynamic_cast<const RunAborted*>(&error) != nullptr;
}

}  // namespace

CommandDefinition DefineProgram() {
  return {.name = "actorlife",
          .help = "Traces, teaches and tests a model of Unreal's actor lifecycle.",
          .footer = kProgramFooter,
          .options = {HelpFlag(), {"--version", "", "Show the version", "Options"}},
          .commands = {DefineList(), DefineRun(), DefineNew(), DefineTest(), DefineCheck(), DefineExplore(),
                       DefineWhy(), DefineSize(), DefineDiff(), DefineLog(), DefineLint(), DefineImport(),
                       DefineExplain(), DefineExercise(), DefineSchema(), DefineCompletion(), DefineMan()}};
}

std::string DescribeError(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "there is not enough memory for this run.";
  const bool too_large = dynamic_cast<const detail::FileTooLargeError*>(&error) != nullptr;
  return fmt::format("{}{}", error.what(), too_large ? " Raise the limit with --max-file-size." : "");
}

void ReportError(const std::exception& error, const Console& console) {
  Say(console.err, (StartsWithAPlace(error) ? "" : "actorlife: ") + DescribeError(error));
}

ExitStatus RunProgram(const std::vector<std::string>& arguments, const Console& console) {
  try {
    const ExitStatus status = ParseAndExecute(DefineProgram(), arguments, console);
    detail::FlushOrThrow(console.out);
    return status;
  } catch (const ReaderLeft&) {
    return ExitStatus::Ok;
  } catch (const std::exception& error) {
    console.out.exceptions(std::ios::goodbit);  // The stream may be what failed.
    console.out.flush();
    ReportError(error, console);
    return ExitStatus::Refused;
  }
}

}  // namespace actorlife::cli
