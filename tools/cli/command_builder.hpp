#pragma once

#include "cli/definition.hpp"
#include "cli/flag_values.hpp"
#include "cli/flags.hpp"
#include "unreal_source/import.hpp"

#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace actorlife::cli {

/// Declares one command and its arguments. A help is one line, which ends with the default in parentheses.
class CommandBuilder {
 public:
  CommandBuilder(const std::string& name, const std::string& help, const std::string& examples)
      : command_{name, help, "Examples:\n" + examples, {HelpFlag()}} {}

  /// Gives the request that `execute` will get, for the arguments to be read into.
  template <class Request>
  Request& Executes(ExitStatus (*execute)(const Request&, const Console&)) {
    const auto request = std::make_shared<Request>();
    command_.execute = [request, execute](const Console& console) { return execute(*request, console); };
    return *request;
  }
  [[nodiscard]] CommandDefinition Finish() { return std::move(command_); }

  /// Heads the flags that follow in --help.
  void StartGroup(std::string heading) { group_ = std::move(heading); }

  /// `read` is called for each time that the flag is given.
  CommandBuilder& Value(const std::string& name, const std::string& placeholder, const std::string& help,
                        std::function<void(const std::string&)> read);
  void Flag(const std::string& name, bool& value, const std::string& help);

  template <class Target>
  CommandBuilder& Text(const std::string& name, const std::string& placeholder, Target& target,
                       const std::string& help) {
    return Value(name, placeholder, help, [&target](const std::string& text) { target = text; });
  }
  CommandBuilder& Texts(const std::string& name, const std::string& placeholder, std::vector<std::string>& target,
                        const std::string& help);

  template <class Number = std::uint64_t, class Target>
  void Count(const std::string& name, Target& target, std::uint64_t least, const std::string& help) {
    Value(name, "N", help, [name, least, &target](const std::string& text) {
      target = static_cast<Number>(ParseCount(name, text, least, std::numeric_limits<Number>::max()));
    });
  }
  void OutputFile(const std::string& name, std::string& file, const std::string& help);

  // These say more of the value that was declared last. What is offered is for a shell's completion.
  CommandBuilder& Required();
  CommandBuilder& Repeated();
  CommandBuilder& Offer(std::vector<std::string> choices);
  CommandBuilder& OfferFiles();
  CommandBuilder& OfferInputs();

  // The arguments that several commands share.
  void ScenarioInput(std::string& input);
  void SourcePaths(std::vector<std::string>& paths);
  void Format(std::string& format, std::span<const std::string_view> names,
              std::string_view by_default = "text, or by the extension of -o");
  void Output(std::string& file);
  void Result(std::string& file);
  void Selection(TraceFlags& flags);
  void Trace(TraceFlags& flags);
  void Patterns(std::vector<std::string>& patterns);
  void Import(unreal_source::ImportOptions& options);
  void Game(Variation& variation);
  void Network(Variation& variation);
  void Pie(Variation& variation);
  void NoPools(Variation& variation);
  void Seed(Variation& variation);
  void ShuffleComponents(RunFlags& flags);
  void Strict(bool& strict);
  void MaxFileSize(std::optional<std::uint64_t>& size);
  /// What every command that runs something takes.
  void Running(RunFlags& flags);

 private:
  CommandDefinition command_;
  std::string group_ = "Options";
};

}  // namespace actorlife::cli
