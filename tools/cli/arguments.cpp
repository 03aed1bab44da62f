// The one file that includes CLI11, which is slow to compile.

#include "cli/arguments.hpp"

#include "cli/samples.hpp"

#include <fmt/format.h>
#include <actorlife/base/text.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <ostream>

namespace actorlife::cli {
namespace {

/// Values stay text until the option reads them, since CLI11 would take "-1" for a huge count and "010" for eight.
void AddOption(CLI::App& parser, const OptionDefinition& option) {
  if (option.IsFlag() && option.placeholder.empty()) {
    parser.add_flag_callback(option.names, [&option] { option.read({}); });
    return;
  }
  const auto read_all = [&option](const CLI::results_t& values) {
    for (const std::string& value : values) option.read(value);
    return true;
  };
  CLI::Option* added = parser.add_option(option.names, read_all, option.help)->required(option.required);
  if (option.IsFlag()) added->take_all();
  if (option.repeats) added->expected(1, -1)->allow_extra_args();
}

std::string SuggestFlag(const CommandDefinition& command, std::string_view misspelt) {
  std::vector<std::string> flags;
  for (const OptionDefinition& option : command.options) {
    if (option.IsFlag()) flags.push_back(option.names.substr(option.names.find("--")));
  }
  return detail::DidYouMean(misspelt.substr(0, misspelt.find('=')), flags);
}

[[noreturn]] void RefuseCommand(const CommandDefinition& program, const std::string& word) {
  std::vector<std::string> names;
  names.reserve(program.commands.size());
  for (const CommandDefinition& command : program.commands) names.push_back(command.name);
  std::string advice = word.starts_with('-') ? SuggestFlag(program, word) : detail::DidYouMean(word, names);
  if (IsSample(word) || word.find('.') != std::string::npos) advice = " Did you mean `actorlife run " + word + "`?";
  throw Error(fmt::format("there is no command '{}'.{} The commands are {}.", word, advice, detail::Join(names, ", ")));
}

std::string PointToHelp(const CommandDefinition& command) { return " See `actorlife " + command.name + " --help`."; }

void RefuseLeftovers(const CLI::App& parser, const CommandDefinition& command) {
  for (const std::string& word : parser.remaining()) {
    if (word == "--") continue;
    if (word.size() < 2 || !word.starts_with('-')) {
      throw Error(fmt::format("'{}' is one argument too many.{}", word, PointToHelp(command)));
    }
    throw Error(
        fmt::format("{} has no flag '{}'.{}{}", command.name, word, SuggestFlag(command, word), PointToHelp(command)));
  }
}

/// `arguments` starts with the command's name. Returns false if the call asks for help.
bool ReadOptions(const CommandDefinition& command, const std::vector<std::string>& arguments) {
  CLI::App parser;
  // On Windows, CLI11 would otherwise take a path that starts with a slash for a flag.
  parser.allow_extras()->allow_windows_style_options(false);
  for (const OptionDefinition& option : command.options) {
    if (option.read) AddOption(parser, option);
  }
  try {
    parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - 1));
  } catch (const CLI::CallForHelp&) {
    return false;
  } catch (const CLI::ArgumentMismatch&) {
    throw Error(fmt::format("{} needs a value.{}", arguments.back(), PointToHelp(command)));
  } catch (const CLI::ParseError& error) {
    RefuseLeftovers(parser, command);  // A misspelt flag is the likelier cause.
    throw Error(fmt::format("{}.{}", error.what(), PointToHelp(command)));
  }
  RefuseLeftovers(parser, command);
  return true;
}

}  // namespace

ExitStatus ParseAndExecute(const CommandDefinition& program, const std::vector<std::string>& arguments,
                           const Console& console) {
  const auto print = [&](const std::string& text) {
    console.out << text;
    return ExitStatus::Ok;
  };
  const std::string first = arguments.empty() ? "--help" : arguments.front();
  if (first == "help" && arguments.size() > 1) return ParseAndExecute(program, {arguments[1], "--help"}, console);
  if (first == "help" || first == "--help" || first == "-h") return print(HelpOf(program));
  if (first == "--version") return print("actorlife " ACTORLIFE_VERSION "\n");
  for (const CommandDefinition& command : program.commands) {
    if (command.name != first) continue;
    return ReadOptions(command, arguments) ? command.execute(console) : print(HelpOf(command));
  }
  RefuseCommand(program, first);
}

}  // namespace actorlife::cli
