#include "cli/command_builder.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

#include <fmt/format.h>

namespace actorlife::cli {
namespace {

struct ManRequest {
  std::string output{};
};

/// Keeps roff from reading text as a request, and from curling the dashes and quotes that people will type.
std::string EscapeRoff(std::string_view text) {
  std::string roff;
  for (const char character : text) {
    if (character == '.' && (roff.empty() || roff.back() == '\n')) roff += "\\&";
    switch (character) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '\'': roff += "\\(aq"; break;
      case '`': roff += "\\(ga"; break;
      default: roff += character;
    }
  }
  return roff;
}

std::string ManSection(const CommandDefinition& command) {
  std::string roff = EscapeRoff(command.help) + '\n';
  for (const OptionDefinition& option : command.options) {
    roff += fmt::format(".TP\n\\fB{}\\fR\n{}\n", EscapeRoff(LabelOf(option)), EscapeRoff(option.help));
  }
  return roff + fmt::format(".PP\n.nf\n{}\n.fi\n", EscapeRoff(command.footer));
}

ExitStatus Execute(const ManRequest& request, const Console& console) {
  const CommandDefinition program = DefineProgram();
  Output output(request.output, console);
  std::ostream& page = output.Stream();
  page << ".TH ACTORLIFE 1 \"\" \"actorlife " ACTORLIFE_VERSION "\"\n"
       << fmt::format(".SH NAME\nactorlife \\- {}\n", EscapeRoff(program.help))
       << fmt::format(".SH SYNOPSIS\n{}\n.SH DESCRIPTION\n{}.SH COMMANDS\n", UsageOf(program), ManSection(program));
  for (const CommandDefinition& command : program.commands) {
    page << fmt::format(".SS \"{}\"\n{}", UsageOf(command), ManSection(command));
  }
  output.Commit();
  return ExitStatus::Ok;
}

}  // namespace

CommandDefinition DefineMan() {
  CommandBuilder command("man", "Print the man page", "  actorlife man | man -l -");
  auto& request = command.Executes<ManRequest>(Execute);
  command.Output(request.output);
  return command.Finish();
}

}  // namespace actorlife::cli
