#pragma once

#include "cli/console.hpp"

#include <functional>
#include <string>
#include <vector>

// The command line as data. The parser, the help, the man page, the completions and the manual's tables come from it.
namespace actorlife::cli {

struct OptionDefinition {
  std::string names{};        ///< "-o,--output" for a flag, or "FILE" for an argument.
  std::string placeholder{};  ///< Empty for a flag that takes no value.
  std::string help{};
  std::string group{};
  bool required = false;
  bool repeats = false;
  std::vector<std::string> choices{};  ///< Words that a shell can offer for its value.
  bool takes_a_file = false;
  /// Called with each value that is given or, for a flag that takes none, with no text.
  std::function<void(const std::string&)> read{};

  [[nodiscard]] bool IsFlag() const { return names.starts_with('-'); }
};

struct CommandDefinition {
  std::string name{};
  std::string help{};
  std::string footer{};
  std::vector<OptionDefinition> options{};
  std::vector<CommandDefinition> commands{};  ///< Only the program itself has any.
  /// Does what the options have read. It refuses by throwing an Error.
  std::function<ExitStatus(const Console&)> execute{};
};

[[nodiscard]] inline OptionDefinition HelpFlag() { return {"-h,--help", "", "Show this help", "Options"}; }

/// "actorlife diff [OPTIONS] A [B]".
[[nodiscard]] std::string UsageOf(const CommandDefinition& command);
/// "--seed N", or "PATH ...".
[[nodiscard]] std::string LabelOf(const OptionDefinition& option);
/// CLI11 could write this, but its versions differ in layout, and from 2.5 on it reflows the examples.
[[nodiscard]] std::string HelpOf(const CommandDefinition& command);

}  // namespace actorlife::cli
