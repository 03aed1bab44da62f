#pragma once

#include "cli/definition.hpp"

#include <string>
#include <vector>

namespace actorlife::cli {

/// Reads a call of one of the program's commands, and executes it or prints the help that it asks for. `arguments`
/// leaves out the program's name. Throws an Error that says what is wrong with the call.
[[nodiscard]] ExitStatus ParseAndExecute(const CommandDefinition& program, const std::vector<std::string>& arguments,
                                         const Console& console);

}  // namespace actorlife::cli
